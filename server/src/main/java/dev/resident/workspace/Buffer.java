package dev.resident.workspace;

import com.google.common.base.Suppliers;
import dev.resident.store.EncodedFile;
import dev.resident.store.FileVersion;
import dev.resident.store.StoredFile;
import dev.resident.store.Unit;
import dev.resident.syntax.RefusedException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One text of an open file. It is hashed and summarised only when a request needs that. */
final class Buffer {
  private final String text;
  private final FileType type;
  private final Supplier<Long> hash;
  private final Supplier<Optional<EncodedFile>> summary;
  private final Supplier<Optional<Unit>> unit;

  Buffer(String path, String text, FileType type, Consumer<String> log) {
    this.text = text;
    this.type = type;
    this.hash = Suppliers.memoize(() -> SourceText.hash(text));
    this.summary = Suppliers.memoize(() -> summarize(path, log));
    this.unit = Suppliers.memoize(() -> summary().map(EncodedFile::unit));
  }

  String text() {
    return text;
  }

  long hash() {
    return hash.get();
  }

  /** Whether the stored records say all that this buffer would. */
  boolean matches(StoredFile stored) {
    return !stored.isSkipped()
        && stored.version().hasSameContent(new FileVersion(0, hash(), type.dialect()));
  }

  /** Empty if the language refuses the text. */
  Optional<EncodedFile> summary() {
    return summary.get();
  }

  Optional<Unit> unit() {
    return unit.get();
  }

  private Optional<EncodedFile> summarize(String path, Consumer<String> log) {
    try {
      return Optional.of(type.summarize(path, text, hash()));
    } catch (RefusedException e) {
      log.accept("Skipped " + path + ": " + e.getMessage());
      return Optional.empty();
    }
  }
}
