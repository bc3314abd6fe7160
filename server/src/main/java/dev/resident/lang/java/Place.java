package dev.resident.lang.java;

import dev.resident.model.Expr;
import dev.resident.model.Scope;
import dev.resident.model.Use;
import java.util.ArrayList;
import java.util.List;

/** Where some code stands: its scope, and where the values that it returns or yields go. */
record Place(Scope scope, Exit returns, Exit yields) {
  /** Collects the values that leave a function or a switch, which expects a type of them. */
  record Exit(Expr expected, List<Use> values) {
    static Exit to(Expr expected) {
      return new Exit(expected, new ArrayList<>());
    }

    static Exit none() {
      return to(Expr.UNKNOWN);
    }
  }

  static Place root() {
    return new Place(Scope.root(), Exit.none(), Exit.none());
  }

  Place in(Scope inner) {
    return new Place(inner, returns, yields);
  }

  Place block() {
    return in(scope.block());
  }
}
