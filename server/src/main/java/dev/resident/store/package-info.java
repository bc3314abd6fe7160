/**
 * Keeps summaries on disk and the recently used members in memory. It alone knows Lucene, and it
 * knows no language. The files are described in docs/index-format.md.
 */
@NullMarked
package dev.resident.store;

import org.jspecify.annotations.NullMarked;
