package dev.resident.bench;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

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

  boolean isInstalled() {
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv("PATH"))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
  }
}
