/**
 * What a name means and what type an expression has, for every language. It reads the workspace
 * only through {@link dev.resident.resolve.Symbols}, and does no I/O.
 */
@NullMarked
package dev.resident.resolve;

import org.jspecify.annotations.NullMarked;
