/**
 * Turns C and C++ text into a mask that parses without a preprocessor. It reads tokens only, and
 * knows no syntax tree and no other file.
 */
@NullMarked
package dev.resident.lang.cfamily.scan;

import org.jspecify.annotations.NullMarked;
