/**
 * The definition hierarchy, and the shared form of types, expressions and scopes. Plain data: no
 * I/O, no lookups, no language.
 */
@NullMarked
package dev.resident.model;

import org.jspecify.annotations.NullMarked;
