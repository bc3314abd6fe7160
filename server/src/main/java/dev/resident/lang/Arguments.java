package dev.resident.lang;

import dev.resident.model.Expr;
import dev.resident.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Lowers an argument list, in which each argument refers to the call that is yet to be built. */
public final class Arguments {
  private Arguments() {}

  /**
   * Returns what {@code build} makes of the arguments.
   *
   * @param lower takes an argument's node and the parameter that it is passed to
   */
  public static <E extends Expr> E lower(
      List<Node> nodes,
      BiFunction<Node, Expr, Expr.Argument> lower,
      Function<List<Expr.Argument>, E> build) {
    Expr.Deferred call = new Expr.Deferred();
    List<Expr.Argument> arguments = new ArrayList<>(nodes.size());
    for (Node node : nodes) {
      arguments.add(lower.apply(node, new Expr.ParameterOf(call, arguments.size())));
    }
    E built = build.apply(arguments);
    call.set(built);
    return built;
  }
}
