package dev.resident.doc;

import java.util.List;

/**
 * A language's convention for documentation. The comment's own markers choose among its dialects.
 */
public enum DocStyle {
  /** Doxygen, HeaderDoc, GSDoc and kernel-doc. */
  DOXYGEN,
  /** HTML in block comments, and Markdown after three slashes. */
  JAVADOC,
  /** The reST, Google and NumPy styles. */
  DOCSTRING,
  XML,
  PHPDOC;

  /** Parses a comment or a docstring as it is written, with its markers. Any text is accepted. */
  public Doc parse(String comment) {
    if (comment.isEmpty()) {
      return Doc.EMPTY;
    }
    String text = CommentText.of(comment);
    boolean isBlock = comment.startsWith("/**");
    boolean isLines = comment.startsWith("///");
    return switch (this) {
      case DOXYGEN -> {
        if (comment.startsWith("/*") && KernelDoc.recognises(text)) {
          yield KernelDoc.parse(text);
        }
        boolean isMarked = isBlock || isLines || comment.startsWith("!", 2);
        yield isMarked ? Doxygen.parse(text) : Doxygen.plain(text);
      }
      case JAVADOC ->
          isBlock ? Javadoc.html(text) : isLines ? Javadoc.markdown(text) : Doxygen.plain(text);
      case DOCSTRING ->
          CommentText.isString(comment) || comment.startsWith("#:")
              ? Docstring.parse(text)
              : Doxygen.plain(text);
      case XML ->
          isBlock || isLines
              ? Cursor.parse(text, List.of(Layout.flowing(), new Elements(text, true)))
              : Doxygen.plain(text);
      case PHPDOC -> isBlock ? PhpDoc.parse(text) : Doxygen.plain(text);
    };
  }
}
