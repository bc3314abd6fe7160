/** Java: its lexer, declarations, lowering and lookup rules. */
@NullMarked
package dev.resident.lang.java;

import org.jspecify.annotations.NullMarked;
