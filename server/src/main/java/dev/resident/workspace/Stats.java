package dev.resident.workspace;

/** The member cache's counters, and the size of the index. */
public record Stats(
    long slots, long resident, long hits, long misses, long evictions, long files, long members) {}
