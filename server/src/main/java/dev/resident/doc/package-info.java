/**
 * Turns doc comments into Markdown or plain text. It knows no declarations, only their comments.
 */
@NullMarked
package dev.resident.doc;

import org.jspecify.annotations.NullMarked;
