package library.lending;

/** Decides what a late return costs. */
public interface FinePolicy {
  /** No fine exceeds this many cents. */
  int MAX_CENTS = 1_500;

  /**
   * Works out a fine.
   *
   * @param daysLate zero for a book that came back in time
   * @return the fine in cents, at most {@link #MAX_CENTS}
   */
  int fine(long daysLate);

  /** A policy that charges the same for each day. */
  static FinePolicy perDay(int cents) {
    return daysLate -> (int) Math.min(MAX_CENTS, daysLate * cents);
  }
}
