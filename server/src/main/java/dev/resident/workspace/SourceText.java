package dev.resident.workspace;

import dev.resident.syntax.RefusedException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads source files, and hashes their text. */
final class SourceText {
  static final int MAX_BYTES = 32 << 20;

  private static final int CHUNK = 16_384;
  private static final int BINARY_SAMPLE = 8_000;

  private SourceText() {}

  /** Throws {@link RefusedException} for what is too large, or is no text. */
  static String read(Path file, Charset encoding) throws IOException {
    // Reading a pipe would never return.
    if (!Files.isRegularFile(file) && Files.exists(file)) {
      throw new RefusedException("not a regular file");
    }
    long size = Files.size(file);
    checkSize(size);
    String text = String.join("", decode(file, size, encoding));
    if (isBinary(text)) {
      throw new RefusedException("binary content");
    }
    return text;
  }

  static void checkSize(long size) {
    if (size > MAX_BYTES) {
      throw new RefusedException("larger than " + (MAX_BYTES >> 20) + " MB");
    }
  }

  /** In parts, since decoding at once takes five times the size of a file that is not Latin-1. */
  private static List<String> decode(Path file, long size, Charset encoding) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(new BufferedInputStream(Files.newInputStream(file)))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      ByteOrderMark mark = in.getBOM();
      Charset charset = mark == null ? encoding : Charset.forName(mark.getCharsetName());
      Reader reader = new InputStreamReader(in, charset);
      List<String> parts = new ArrayList<>();
      char[] part = new char[Math.clamp(size, 2, CHUNK)];
      for (int length = reader.read(part); length >= 0; length = reader.read(part)) {
        parts.add(new String(part, 0, length));
      }
      return parts;
    }
  }

  /** Two checksums that the processor computes, side by side. */
  static long hash(String text) {
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    int from = 0;
    while (from < text.length()) {
      int to = Math.min(text.length(), from + CHUNK);
      to += to < text.length() && Character.isLowSurrogate(text.charAt(to)) ? 1 : 0;
      byte[] chunk = text.substring(from, to).getBytes(StandardCharsets.UTF_8);
      high.update(chunk);
      low.update(chunk);
      from = to;
    }
    return (high.getValue() << Integer.SIZE) | low.getValue();
  }

  /** A stray NUL leaves a file text. Among many other control characters, it does not. */
  private static boolean isBinary(String text) {
    int sample = Math.min(text.length(), BINARY_SAMPLE);
    if (text.indexOf('\0', 0, sample) < 0) {
      return false;
    }
    long controls =
        text.chars().limit(sample).filter(c -> c < '\t' || (c > '\r' && c < ' ')).count();
    return controls > 1 && controls * 32 > sample;
  }
}
