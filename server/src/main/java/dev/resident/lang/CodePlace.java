package dev.resident.lang;

import dev.resident.model.Expr;
import dev.resident.model.Scope;
import dev.resident.model.Use;
import java.util.ArrayList;
import java.util.List;

/** Where some code stands: its scope, and where the values that it returns or yields go. */
public record CodePlace(Scope scope, Exit returns, Exit yields) {
  /** Collects the values that leave a function or a switch, which expects a type of them. */
  public record Exit(Expr expected, List<Use> values) {
    public static Exit to(Expr expected) {
      return new Exit(expected, new ArrayList<>());
    }

    public static Exit none() {
      return to(Expr.UNKNOWN);
    }
  }

  public static CodePlace root() {
    return new CodePlace(Scope.root(), Exit.none(), Exit.none());
  }

  public CodePlace in(Scope inner) {
    return new CodePlace(inner, returns, yields);
  }

  public CodePlace block() {
    return in(scope.block());
  }
}
