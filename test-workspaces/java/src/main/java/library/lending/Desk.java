package library.lending;

import static java.time.temporal.ChronoUnit.DAYS;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import library.catalog.Book;
import library.catalog.Catalog;

/** Lends books and takes them back. */
public final class Desk {
  private final Catalog catalog;
  private final FinePolicy policy;
  private final List<Loan> loans = new ArrayList<>();

  public Desk(Catalog catalog, FinePolicy policy) {
    this.catalog = catalog;
    this.policy = policy;
  }

  /**
   * Lends a book for its section's period.
   *
   * @throws IllegalStateException if the book may not leave the building
   */
  public Loan lend(String isbn, String reader, LocalDate today) {
    Book book = catalog.find(isbn).orElseThrow();
    if (!book.section().lends()) {
      throw new IllegalStateException(book.label() + " is for reading here");
    }
    var loan = new Loan(book, reader, today.plusDays(book.section().loanDays()));
    loans.add(loan);
    return loan;
  }

  /** Ends a loan and returns its fine in cents. */
  public int takeBack(Loan loan, LocalDate today) {
    loans.remove(loan);
    return policy.fine(Math.max(0, DAYS.between(loan.due(), today)));
  }

  /** One line for each loan that is overdue. */
  public List<String> reminders(LocalDate today) {
    return loans.stream().filter(loan -> loan.due().isBefore(today)).map(Loan::label).toList();
  }
}
