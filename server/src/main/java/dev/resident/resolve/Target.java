package dev.resident.resolve;

import dev.resident.model.SourceUnit;
import java.util.List;
import java.util.stream.Stream;

/** What a name can mean. */
public sealed interface Target permits Symbol, Target.Namespace, Target.Module {
  /** A namespace or package, which may be opened in any number of files or in none. */
  record Namespace(List<String> name) implements Target {
    public Namespace child(String part) {
      return new Namespace(Stream.concat(name.stream(), Stream.of(part)).toList());
    }
  }

  /** A whole file, as an include or a module's name means it. */
  record Module(SourceUnit file) implements Target {}
}
