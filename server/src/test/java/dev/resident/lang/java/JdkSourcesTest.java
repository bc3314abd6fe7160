package dev.resident.lang.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.resident.lang.LibrarySearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JdkSourcesTest {
  @TempDir Path home;

  /** Treats the folder {@code unpacked} as the inside of the archive in {@code JAVA_HOME}. */
  private List<Path> roots() {
    return roots(home.toString());
  }

  private List<Path> roots(String javaHome) {
    return JdkSources.roots(
        new LibrarySearch() {
          @Override
          public List<Path> workspaceRoots() {
            return List.of();
          }

          @Override
          public Map<String, String> environment() {
            return Map.of("JAVA_HOME", javaHome);
          }

          @Override
          public Optional<Path> openArchive(Path file) {
            return Optional.of(home.resolve("unpacked"))
                .filter(top -> file.equals(home.resolve("lib/src.zip")) && Files.exists(top));
          }
        });
  }

  @Test
  void eachModuleIsARootAndTheBaseComesFirst() throws IOException {
    Path other = Files.createDirectories(home.resolve("unpacked/java.activation"));
    Path base = Files.createDirectories(home.resolve("unpacked/java.base"));
    assertThat(roots()).containsExactly(base, other);
  }

  @Test
  void anArchiveWithoutModulesIsOneRoot() throws IOException {
    Files.createDirectories(home.resolve("unpacked/java/lang"));
    assertThat(roots()).containsExactly(home.resolve("unpacked"));
  }

  @Test
  void aHomeThatIsNoPathIsPassedOver() {
    assertThat(roots("no\0path")).isEmpty();
  }

  @Test
  void noArchiveMeansNoRoots() {
    assertThat(roots()).isEmpty();
  }
}
