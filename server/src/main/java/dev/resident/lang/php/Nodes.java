package dev.resident.lang.php;

import dev.resident.syntax.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads parts of a tree that half-typed code may lack. */
final class Nodes {
  private Nodes() {}

  static List<Node> children(@Nullable Node node) {
    return node == null ? List.of() : node.children();
  }
}
