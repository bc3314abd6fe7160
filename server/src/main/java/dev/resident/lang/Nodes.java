package dev.resident.lang;

import dev.resident.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads parts of a tree that half-typed code may lack. */
public final class Nodes {
  private Nodes() {}

  /** The named children of a node; none if there is no node. */
  public static List<Node> children(@Nullable Node node) {
    return node == null ? List.of() : node.children();
  }

  /** The named children of the node in a field; none if the field is empty. */
  public static List<Node> childrenOf(Node parent, String field) {
    return children(parent.field(field));
  }

  public static String textOf(Node parent, String field) {
    Node child = parent.field(field);
    return child == null ? "" : child.text();
  }

  /** The token of a unary or binary expression; empty for any other node. */
  public static String operatorOf(Node node) {
    Node operator = node.field("operator");
    return operator == null ? "" : operator.type();
  }

  /**
   * A binary expression after those of its type down its left side, in the order of evaluation. A
   * sum can have more terms than recursion would bear.
   */
  public static List<Node> leftChain(Node binary) {
    List<Node> chain = new ArrayList<>();
    for (Node link = binary; link != null && link.is(binary.type()); link = link.field("left")) {
      chain.add(link);
    }
    return chain.reversed();
  }
}
