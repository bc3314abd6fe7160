package dev.resident.workspace;

import dev.resident.syntax.RefusedException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.jspecify.annotations.Nullable;

/** What git ignores in one folder: its own rules, then those of the folders above it. */
final class IgnoreRules {
  /** Outside a repository, a {@code .gitignore} means nothing. */
  static final IgnoreRules OUTSIDE = new IgnoreRules(null, "", new IgnoreNode());

  static final String GIT = ".git";
  static final String GITIGNORE = ".gitignore";

  private final @Nullable IgnoreRules above;
  private final String prefix;
  private final IgnoreNode rules;

  private IgnoreRules(@Nullable IgnoreRules above, String prefix, IgnoreNode rules) {
    this.above = above;
    this.prefix = prefix;
    this.rules = rules;
  }

  /**
   * The rules that reach a root from the folders above it. A root that is itself ignored was still
   * asked for, and is no part of that repository.
   */
  static IgnoreRules above(Path root) {
    Path parent = root.getParent();
    if (parent == null) {
      return OUTSIDE;
    }
    IgnoreRules rules = above(parent).inside(parent, name -> Files.exists(parent.resolve(name)));
    return rules.ignores(PathNames.of(root), true) ? OUTSIDE : rules;
  }

  /** The rules inside a folder that these rules apply to. A nested repository starts afresh. */
  IgnoreRules inside(Path folder, Predicate<String> holds) {
    IgnoreRules rules =
        holds.test(GIT) ? OUTSIDE.plus(folder, folder.resolve(GIT + "/info/exclude")) : this;
    return rules.above != null && holds.test(GITIGNORE)
        ? rules.plus(folder, folder.resolve(GITIGNORE))
        : rules;
  }

  boolean ignores(String path, boolean isFolder) {
    if (above == null) {
      return false;
    }
    Boolean ignored = rules.checkIgnored(path.substring(prefix.length()), isFolder);
    return ignored != null ? ignored : above.ignores(path, isFolder);
  }

  private IgnoreRules plus(Path folder, Path file) {
    IgnoreNode node = new IgnoreNode();
    try {
      String text = SourceText.read(file, StandardCharsets.UTF_8);
      node.parse(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    } catch (IOException | RefusedException _) {
      // As with git, rules that cannot be read ignore nothing.
    }
    String path = PathNames.of(folder);
    return new IgnoreRules(this, path.endsWith("/") ? path : path + "/", node);
  }
}
