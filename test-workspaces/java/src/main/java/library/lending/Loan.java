package library.lending;

import java.time.LocalDate;
import library.catalog.Book;

/** A book that a reader has taken home. */
public record Loan(Book book, String reader, LocalDate due) {
  /** The text for a reminder. */
  public String label() {
    return book.title() + ", due " + due;
  }
}
