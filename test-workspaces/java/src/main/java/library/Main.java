package library;

import java.time.LocalDate;
import library.catalog.Book;
import library.catalog.Catalog;
import library.catalog.Section;
import library.lending.Desk;
import library.lending.FinePolicy;

/** Lends one book and takes it back late. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Catalog catalog = new Catalog();
    catalog.add(new Book("9780000000002", "Emma", Section.FICTION));
    Desk desk = new Desk(catalog, FinePolicy.perDay(20));

    LocalDate today = LocalDate.now();
    var loan = desk.lend("9780000000002", "card 17", today);
    LocalDate later = today.plusDays(30);
    desk.reminders(later).forEach(System.out::println);
    System.out.println("Fine in cents: " + desk.takeBack(loan, later));
  }
}
