package dev.resident.ide;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The results of a search.
 *
 * @param complete false if it stopped at {@link #LIMIT}
 */
public record Found<T>(List<T> items, boolean complete) {
  public static final int LIMIT = 10_000;

  /** What to tell a user whose search is not complete. */
  public static final String STOPPED = "The search stopped at 10,000 places. There are more.";

  static <T> Found<T> none() {
    return new Found<>(List.of(), true);
  }

  static <T> Found<T> all(Stream<Found<T>> several) {
    List<Found<T>> each = several.toList();
    List<T> items = each.stream().flatMap(one -> one.items().stream()).distinct().toList();
    return new Found<>(
        items.subList(0, Math.min(items.size(), LIMIT)),
        items.size() <= LIMIT && each.stream().allMatch(Found::complete));
  }

  public <R> Found<R> map(Function<T, R> convert) {
    return transform(all -> all.map(convert));
  }

  <R> Found<R> transform(Function<Stream<T>, Stream<R>> change) {
    return new Found<>(change.apply(items.stream()).toList(), complete);
  }
}
