package dev.resident.store;

import java.util.List;

/**
 * The sums over a view's files.
 *
 * @param files those that are indexed, without the skipped
 * @param bytes of the data file that belong to them; the rest is garbage
 */
public record Totals(int files, long members, long bytes, List<StoredFile> skipped) {}
