package dev.resident.store;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32C;

/** Builds one checksummed record at a time out of variable-length numbers and strings. */
final class RecordWriter {
  private byte[] bytes = new byte[256];
  private int length;

  void unsigned(long value) {
    reserve(10);
    long rest = value;
    while ((rest & ~0x7FL) != 0) {
      bytes[length++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[length++] = (byte) rest;
  }

  void signed(int value) {
    unsigned(Integer.toUnsignedLong((value << 1) ^ (value >> 31)));
  }

  void string(String text) {
    if (text.isEmpty()) {
      unsigned(0);
      return;
    }
    byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
    unsigned(utf8.length);
    reserve(utf8.length);
    System.arraycopy(utf8, 0, bytes, length, utf8.length);
    length += utf8.length;
  }

  <T> void list(List<T> items, Consumer<T> write) {
    unsigned(items.size());
    for (int i = 0; i < items.size(); i++) {
      write.accept(items.get(i));
    }
  }

  /** Ends the record with its checksum, and starts the next. */
  byte[] finish() {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes, 0, length);
    byte[] sealed = Arrays.copyOf(bytes, length + Integer.BYTES);
    ByteBuffer.wrap(sealed).putInt(length, (int) checksum.getValue());
    length = 0;
    return sealed;
  }

  private void reserve(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, (length + more) / 2 * 3);
    }
  }
}
