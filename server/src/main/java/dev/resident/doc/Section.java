package dev.resident.doc;

/** What follows a description, in the order in which it is shown. */
enum Section {
  /** A remark whose name is its title. */
  NOTE(""),
  TYPE_PARAMETER("Type parameters"),
  PARAMETER("Parameters"),
  MEMBER("Members"),
  RETURNS("Returns"),
  YIELDS("Yields"),
  THROWS("Throws"),
  DEPRECATED("Deprecated"),
  SINCE("Since"),
  SEE("See also");

  private final String title;

  Section(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  boolean namesDeclarations() {
    return this == TYPE_PARAMETER || this == PARAMETER || this == MEMBER;
  }
}
