package dev.resident.ide;

import com.google.common.base.CharMatcher;
import dev.resident.model.Header;
import dev.resident.model.SourceUnit;
import dev.resident.resolve.Symbol;
import dev.resident.text.Lines;
import dev.resident.text.Position;
import dev.resident.text.Range;

/**
 * Somewhere to go.
 *
 * @param whole the declaration or use, around {@code name}
 * @param label one line that says what stands there
 */
public record Place(String path, Range whole, Range name, String label) {
  private static final Range TOP = new Range(new Position(0, 0), new Position(0, 0));

  static Place of(Symbol symbol) {
    Header header = symbol.header();
    Lines lines = symbol.file().lines();
    String label = header.signature().isEmpty() ? header.name() : header.signature();
    return new Place(
        symbol.file().path(),
        lines.range(header.span()),
        lines.range(header.nameSpan()),
        CharMatcher.whitespace().trimAndCollapseFrom(label, ' '));
  }

  static Place of(SourceUnit file) {
    return new Place(file.path(), TOP, TOP, file.def().name());
  }
}
