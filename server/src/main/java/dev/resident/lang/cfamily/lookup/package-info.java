/**
 * What a name means in C and C++: what a file can see through its includes, and how operators,
 * conversions and prototypes work. It knows no syntax tree.
 */
@NullMarked
package dev.resident.lang.cfamily.lookup;

import org.jspecify.annotations.NullMarked;
