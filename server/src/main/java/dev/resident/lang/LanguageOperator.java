package dev.resident.lang;

import dev.resident.model.Expr;
import dev.resident.model.TypeRef;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A constant of a language's enum of the operations that it leaves to its own rules. */
public interface LanguageOperator {
  String name();

  default Expr of(Expr... operands) {
    return new Expr.Operation(name(), operands);
  }

  default Expr of(List<Expr> operands) {
    return new Expr.Operation(name(), operands);
  }

  /** An operation on a value and a label, such as a key or a parameter's name. */
  default Expr labelled(Expr operand, String label) {
    return of(operand, literal(label));
  }

  /** An operation on a value and some numbers, such as a position in it. */
  default Expr at(Expr operand, int... numbers) {
    Stream<Expr> literals = IntStream.of(numbers).mapToObj(each -> literal(Integer.toString(each)));
    return of(Stream.concat(Stream.of(operand), literals).toList());
  }

  /** The label of an operation that {@link #labelled} made. */
  static String labelIn(Expr.Operation operation) {
    return textOf(operation.operands().getLast());
  }

  /** One of the numbers of an operation that {@link #at} made, counted from 0. */
  static int numberIn(Expr.Operation operation, int index) {
    return Integer.parseInt(textOf(operation.operands().get(index + 1)));
  }

  private static Expr literal(String text) {
    return new Expr.Value(new TypeRef.Primitive(text));
  }

  private static String textOf(Expr literal) {
    return literal instanceof Expr.Value(TypeRef.Primitive(String text)) ? text : "";
  }
}
