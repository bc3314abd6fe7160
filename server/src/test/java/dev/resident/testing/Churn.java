package dev.resident.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Writes small sources that refer to each other, and changes them at random. */
public final class Churn {
  private static final List<String> ENDINGS = List.of(".c", ".java", ".py");

  private final Path root;
  private final Random random;
  private final int size;

  public Churn(Path root, int size, long seed) throws IOException {
    this.root = root;
    this.random = new Random(seed);
    this.size = size;
    for (int i = 0; i < size; i++) {
      write(file(i));
    }
  }

  public Path anyFile() {
    return file(random.nextInt(size));
  }

  /** Saves, deletes or renames a file, or renames a folder. */
  public void change() throws IOException {
    Path file = anyFile();
    Path folder = file.getParent();
    Path other = root.resolve("d" + random.nextInt(6));
    int choice = random.nextInt(10);
    if (choice == 0) {
      Files.deleteIfExists(file);
    } else if (choice == 1
        && Files.exists(file)
        && Files.notExists(other.resolve(file.getFileName()))) {
      Files.move(file, Files.createDirectories(other).resolve(file.getFileName()));
    } else if (choice == 2 && Files.exists(folder) && Files.notExists(other)) {
      Files.move(folder, other);
    } else {
      write(file);
    }
  }

  public void write(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text(file));
  }

  /** Texts of one file all have one length, as an edit within a clock's tick may. */
  public String text(Path file) {
    String name = file.getFileName().toString();
    int own = Integer.parseInt(name.replaceAll("\\D", ""));
    int used = own % 3 + 3 * random.nextInt(size / 3);
    String template =
        switch (own % 3) {
          case 0 -> "/** %3$s */\nint part%1$03d(void) { return part%2$03d(); }\n";
          case 1 -> "/** %3$s */\nclass Part%1$03d extends Part%2$03d { Part%2$03d next; }\n";
          default ->
              "from part%2$03d import *\ndef run%1$03d():\n    '%3$s'\n    return run%2$03d()\n";
        };
    String doc =
        random.ints(400, 'a', 'z').mapToObj(Character::toString).collect(Collectors.joining());
    return template.formatted(own, used, doc);
  }

  private Path file(int number) {
    return root.resolve("d" + number % 4)
        .resolve("part%03d%s".formatted(number, ENDINGS.get(number % 3)));
  }
}
