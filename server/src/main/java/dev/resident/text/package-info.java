/** Offsets, spans and lines of source text. It knows no language. */
@NullMarked
package dev.resident.text;

import org.jspecify.annotations.NullMarked;
