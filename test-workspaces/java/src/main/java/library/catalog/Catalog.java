package library.catalog;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every book that the library owns, by ISBN. */
public final class Catalog {
  private final Map<String, Book> books = new HashMap<>();

  /** Adds a book, replacing any with the same ISBN. */
  public void add(Book book) {
    books.put(book.isbn(), book);
  }

  /**
   * Looks up one book.
   *
   * @param isbn the thirteen digits, without hyphens
   * @return the book, or nothing if the library does not own it
   */
  public Optional<Book> find(String isbn) {
    return Optional.ofNullable(books.get(isbn));
  }

  /** Lists the books of a section, in no particular order. */
  public List<Book> find(Section section) {
    return books.values().stream().filter(book -> book.section() == section).toList();
  }
}
