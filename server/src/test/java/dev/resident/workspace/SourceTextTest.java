package dev.resident.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTextTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileOfAnySizeIsReadAsItsMarkSays(String encoding) throws IOException {
    for (int lines : new int[] {0, 1, 50_000}) {
      String text = "größe 🥐\n".repeat(lines);
      Path file = Files.write(folder.resolve("a.c"), ("\uFEFF" + text).getBytes(encoding));
      assertThat(SourceText.read(file, StandardCharsets.ISO_8859_1)).isEqualTo(text);
    }
  }
}
