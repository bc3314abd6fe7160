/**
 * Settings, finding files, indexing them, open buffers and libraries, seen through snapshots. It
 * knows no particular language and no protocol.
 */
@NullMarked
package dev.resident.workspace;

import org.jspecify.annotations.NullMarked;
