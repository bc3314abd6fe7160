package dev.resident.workspace;

import dev.resident.lang.Language;
import dev.resident.store.Caches;
import java.nio.file.Path;
import java.util.List;

/** What a workspace lends to each of its snapshots. */
record Services(
    Host host,
    List<Root> roots,
    Caches caches,
    Sources sources,
    Libraries libraries,
    LooseFiles looseFiles,
    Extracts extracts) {

  /** The name of a file that an editor or a user gives, whether it exists or not. */
  String pathOf(Path file) {
    Path real = PathNames.real(file);
    return extracts.originOf(real).orElseGet(() -> sources.canonical(file, real));
  }

  Language language(String id) {
    for (Language language : host.languages()) {
      if (language.id().equals(id)) {
        return language;
      }
    }
    throw new IllegalArgumentException("no language has the id " + id);
  }
}
