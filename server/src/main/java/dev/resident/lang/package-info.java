/**
 * The interface of a language, and what extractors share. It knows no particular language, and
 * neither the store nor the workspace.
 */
@NullMarked
package dev.resident.lang;

import org.jspecify.annotations.NullMarked;
