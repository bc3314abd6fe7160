package dev.resident.store;

/** How much of a data file and its index file is valid. */
record Extent(long dataBytes, long records) {
  static final Extent EMPTY = new Extent(MemberFiles.HEADER_BYTES, 0);

  long indexBytes() {
    return MemberFiles.entryOffset(records);
  }
}
