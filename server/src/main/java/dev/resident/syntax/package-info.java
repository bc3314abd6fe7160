/**
 * Masks, and the parser behind them. Alone in knowing tree-sitter; no native tree leaves this
 * package. It knows no language's rules.
 */
@NullMarked
package dev.resident.syntax;

import org.jspecify.annotations.NullMarked;
