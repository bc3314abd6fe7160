package dev.resident.doc;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the markers off a comment or a docstring. */
public final class CommentText {
  private static final Pattern BLOCK = Pattern.compile("(?s)/\\*+[!<]*(.*?)(?:\\*+/)?");
  private static final Pattern DOCSTRING =
      Pattern.compile("(?s)[a-zA-Z]{0,2}(\"\"\"|'''|\"|')(.*?)\\1?");
  private static final Pattern STAR = Pattern.compile("^\\s*\\*+");
  private static final Pattern LINE_MARKER = Pattern.compile("^\\s*(?://+[!<]*|#:?)");

  private CommentText() {}

  public static String of(String raw) {
    Matcher block = BLOCK.matcher(raw);
    Matcher docstring = DOCSTRING.matcher(raw);
    Stream<String> lines;
    if (block.matches()) {
      lines = block.group(1).lines().map(line -> STAR.matcher(line).replaceFirst(""));
    } else if (docstring.matches()) {
      lines = docstring.group(2).lines();
    } else {
      lines = raw.lines().map(line -> LINE_MARKER.matcher(line).replaceFirst(""));
    }
    return lines.map(String::strip).collect(Collectors.joining("\n")).strip();
  }
}
