/** C#: its mask, declarations, lowering and lookup rules, with a stub of the base library. */
@NullMarked
package dev.resident.lang.csharp;

import org.jspecify.annotations.NullMarked;
