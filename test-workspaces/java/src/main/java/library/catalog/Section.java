package library.catalog;

/** A part of the library, with its own lending period. */
public enum Section {
  FICTION(21),
  SCIENCE(14),
  /** Dictionaries and atlases, which never leave the building. */
  REFERENCE(0) {
    @Override
    public boolean lends() {
      return false;
    }
  };

  private final int loanDays;

  Section(int loanDays) {
    this.loanDays = loanDays;
  }

  /** How many days a reader may keep a book. */
  public int loanDays() {
    return loanDays;
  }

  /** Whether books of this section can be taken home. */
  public boolean lends() {
    return true;
  }
}
