package library.catalog;

/**
 * One title in the catalogue.
 *
 * @param isbn the thirteen digits, without hyphens
 * @param title the title as printed on the cover
 * @param section where its copies stand
 */
public record Book(String isbn, String title, Section section) {
  public Book {
    if (isbn.length() != 13) {
      throw new IllegalArgumentException("not an ISBN: " + isbn);
    }
  }

  /** The text for a shelf label, such as {@code FICTION/Emma}. */
  public String label() {
    return String.format("%s/%s", section, title);
  }
}
