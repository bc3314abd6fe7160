package dev.resident.syntax;

import io.github.treesitter.jtreesitter.Language;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** A grammar's node types and field names, read once so that nodes need no native call. */
final class Vocabulary {
  private final MemorySegment grammar;
  private final String[] types;
  private final boolean[] named;
  private final String[] fields;

  /** Takes the name of the grammar's C function. */
  Vocabulary(String function) {
    grammar = NativeSyntax.SYMBOLS.findOrThrow(function);
    Language language = Language.load(NativeSyntax.SYMBOLS, function);
    types = new String[language.getSymbolCount()];
    named = new boolean[types.length];
    for (int symbol = 0; symbol < types.length; symbol++) {
      types[symbol] = Objects.requireNonNull(language.getSymbolName((short) symbol)).intern();
      named[symbol] = language.isNamed((short) symbol);
    }
    fields = new String[language.getFieldCount() + 1];
    fields[0] = "";
    for (int field = 1; field < fields.length; field++) {
      fields[field] = Objects.requireNonNull(language.getFieldNameForId((short) field)).intern();
    }
  }

  MemorySegment grammar() {
    return grammar;
  }

  /** Tree-sitter numbers its error node past the grammar's own symbols. */
  String type(int symbol) {
    return symbol < types.length ? types[symbol] : "ERROR";
  }

  boolean isNamed(int symbol) {
    return symbol >= named.length || named[symbol];
  }

  String field(int id) {
    return fields[id];
  }
}
