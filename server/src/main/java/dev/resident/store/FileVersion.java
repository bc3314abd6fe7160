package dev.resident.store;

/**
 * Which state of a source file the index has read.
 *
 * @param stamp changes when the file may have changed, and is known without reading it
 * @param dialect as the file's ending suggested
 */
public record FileVersion(long stamp, long textHash, String dialect) {
  /** Whether the same summary would come of both. */
  public boolean hasSameContent(FileVersion other) {
    return textHash == other.textHash && dialect.equals(other.dialect);
  }
}
