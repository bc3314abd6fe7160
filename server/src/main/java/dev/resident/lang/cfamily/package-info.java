/**
 * C and C++: their declarations, their expressions and their rules of lookup. It runs no
 * preprocessor and needs no build.
 */
@NullMarked
package dev.resident.lang.cfamily;

import org.jspecify.annotations.NullMarked;
