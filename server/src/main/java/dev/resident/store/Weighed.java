package dev.resident.store;

/** A value with an estimate of the heap that it takes, in bytes. */
record Weighed<V>(V value, int bytes) {}
