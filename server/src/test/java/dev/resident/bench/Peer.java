package dev.resident.bench;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The programs that Resident is measured beside. */
enum Peer {
  CTAGS("ctags"),
  DOXYGEN("doxygen"),
  CLANGD("clangd"),
  JDTLS("jdtls"),
  PYRIGHT("pyright-langserver");

  final String program;

  Peer(String program) {
    this.program = program;
  }

  /** Where it is on the path, since a machine may have several versions. */
  Optional<Path> location() {
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv("PATH"))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
