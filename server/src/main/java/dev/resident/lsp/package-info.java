/** The Language Server Protocol: handlers and conversions. Alone in knowing protocol types. */
@NullMarked
package dev.resident.lsp;

import org.jspecify.annotations.NullMarked;
