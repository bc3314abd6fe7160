/** PHP: its mask, its declarations and doc-block types, its variables and its lookup rules. */
@NullMarked
package dev.resident.lang.php;

import org.jspecify.annotations.NullMarked;
