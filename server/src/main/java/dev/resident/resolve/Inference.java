package dev.resident.resolve;

import dev.resident.model.Expr;
import dev.resident.model.Flag;
import dev.resident.model.Kind;
import dev.resident.model.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Works out a generic function's type arguments from the arguments of a call. */
public final class Inference {
  private final Resolver resolver;

  Inference(Resolver resolver) {
    this.resolver = resolver;
  }

  /** The function, with the type parameters that the arguments settle. */
  public Symbol bind(Symbol function, List<Expr.Argument> arguments, Context from) {
    return before(arguments.size(), function, arguments, from);
  }

  /**
   * The same, without argument {@code limit} or any later lambda: their own types wait for this.
   */
  Symbol before(int limit, Symbol function, List<Expr.Argument> arguments, Context from) {
    Set<Symbol.Key> open = openParameters(function);
    if (open.isEmpty()) {
      return function;
    }
    Map<Symbol.Key, Type> found = new HashMap<>();
    Context inside = function.context();
    if (Overloads.explicitParameters(function).size() < function.parameters().size()) {
      Type receiver = resolver.types().evaluate(function.parameters().getFirst().type(), inside);
      unify(receiver, function.substitution().self(), open, found);
    }
    for (boolean lambdas : new boolean[] {false, true}) {
      for (int i = 0; i < (lambdas ? limit : arguments.size()); i++) {
        Expr value = arguments.get(i).value();
        Optional<Parameter> parameter = Overloads.parameterFor(function, arguments, i);
        if (i != limit && isFunctional(value) == lambdas && parameter.isPresent()) {
          Type expected = resolver.types().evaluate(parameter.get().type(), inside);
          unify(expected, typeOf(value, parameter.get(), from), open, found);
        }
      }
    }
    return function.with(function.substitution().with(found));
  }

  /** Matches a declared type against an actual one, and notes what the open variables must be. */
  public void unify(Type declared, Type actual, Set<Symbol.Key> open, Map<Symbol.Key, Type> found) {
    Type given = actual.withoutConst();
    if (given instanceof Type.Unknown) {
      return;
    }
    switch (declared.withoutConst()) {
      case Type.Variable(Symbol parameter) -> {
        if (open.contains(parameter.key())) {
          found.putIfAbsent(parameter.key(), given);
        }
      }
      case Type.Pointer _, Type.Array _ ->
          unify(Typing.pointee(declared), Typing.pointee(given), open, found);
      case Type.Meta(Type instance) when given instanceof Type.Meta(Type other) ->
          unify(instance, other, open, found);
      case Type.Union(List<Type> options) ->
          options.stream()
              .sorted(Comparator.comparing(option -> option instanceof Type.Variable))
              .forEach(option -> unify(option, given, open, found));
      case Type.Instance wanted
          when resolver.hierarchy().as(given, wanted.symbol()).isPresent() -> {
        Type.Instance seen = resolver.hierarchy().as(given, wanted.symbol()).orElseThrow();
        for (int i = 0; i < wanted.arguments().size(); i++) {
          unify(wanted.argument(i), seen.argument(i), open, found);
        }
      }
      default -> {
        Type result = resolver.lambdas().result(given);
        if (!(result instanceof Type.Unknown)) {
          resolver
              .lambdas()
              .signature(declared)
              .ifPresent(signature -> unify(signature.returns(), result, open, found));
        }
      }
    }
  }

  private Type typeOf(Expr value, Parameter parameter, Context from) {
    if (value instanceof Expr.MethodReference) {
      return new Type.Overloaded(resolver.resolve(value, from).symbols());
    }
    Type type = resolver.typeOf(value, from);
    return parameter.is(Flag.VARIADIC) && type instanceof Type.Array(Type element) ? element : type;
  }

  private static boolean isFunctional(Expr value) {
    return value instanceof Expr.Lambda || value instanceof Expr.MethodReference;
  }

  private static Set<Symbol.Key> openParameters(Symbol function) {
    List<Symbol> generics = new ArrayList<>(List.of(function));
    if (function.kind() == Kind.CONSTRUCTOR) {
      function.enclosingClass().ifPresent(generics::add);
    }
    Set<Symbol.Key> open = new HashSet<>();
    for (Symbol generic : generics) {
      generic.typeParameters().forEach(parameter -> open.add(Types.key(generic, parameter)));
    }
    open.removeAll(function.substitution().types().keySet());
    return open;
  }
}
