/** Python: its lexer, its declarations, its code in the shared form and its lookup rules. */
@NullMarked
package dev.resident.lang.python;

import org.jspecify.annotations.NullMarked;
