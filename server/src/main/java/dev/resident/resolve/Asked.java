package dev.resident.resolve;

import com.google.common.base.Equivalence;
import dev.resident.model.Expr;

/** The key of a question about one expression. An expression stands in one scope only. */
record Asked(Equivalence.Wrapper<Expr> expression, Substitution substitution) {
  Asked(Expr expression, Context context) {
    this(Memo.same(expression), context.substitution());
  }
}
