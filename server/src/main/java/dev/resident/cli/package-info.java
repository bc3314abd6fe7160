/** The entry point, the wiring and the one-shot commands. Alone in touching standard output. */
@NullMarked
package dev.resident.cli;

import org.jspecify.annotations.NullMarked;
