package dev.resident.resolve;

import dev.resident.model.Expr;
import dev.resident.model.Flag;
import dev.resident.model.Kind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Functions as values: the types that lambdas and method references take from their place. */
public final class Lambdas {
  private final Resolver resolver;

  Lambdas(Resolver resolver) {
    this.resolver = resolver;
  }

  /** The signature of a function type, a pointer to one, or whatever the language treats as one. */
  public Optional<Type.Function> signature(Type type) {
    return switch (type.withoutConst()) {
      case Type.Function function -> Optional.of(function);
      case Type.Pointer(Type target) -> signature(target);
      case Type.Union(List<Type> options) ->
          options.stream().flatMap(option -> signature(option).stream()).findFirst();
      default -> resolver.rules().functionType(type.withoutConst());
    };
  }

  /** What calling a function value gives; unknown for any other value. */
  public Type result(Type value) {
    return switch (value) {
      case Type.Lambda(Expr.Lambda lambda, Context context) ->
          Type.either(
              lambda.results().stream()
                  .map(result -> resolver.typeOf(result.expression(), context.in(result.scope())))
                  .toList());
      case Type.Function function -> function.returns();
      case Type.Meta(Type created) -> created;
      case Type.Overloaded(List<Symbol> functions) when !functions.isEmpty() -> {
        Symbol first = functions.getFirst();
        yield first.kind() == Kind.CONSTRUCTOR
            ? first.substitution().self()
            : resolver.rules().returned(first, resolver.types().declaredType(first));
      }
      default -> Type.UNKNOWN;
    };
  }

  Type typeOf(Expr.LambdaParameter parameter, Context from) {
    int index = parameter.index();
    return signature(resolver.typeOf(parameter.expected(), from))
        .filter(function -> index < function.parameters().size())
        .map(function -> index < 0 ? function.returns() : function.parameters().get(index))
        .orElse(Type.UNKNOWN);
  }

  /** The cost of passing a function value, judged by its arity alone. */
  int cost(Type value, Type expected) {
    Optional<Type.Function> signature = signature(expected);
    if (signature.isEmpty()) {
      return expected instanceof Type.Missing ? Conversions.UNSURE : Conversions.IMPOSSIBLE;
    }
    boolean fits =
        !(value instanceof Type.Lambda(Expr.Lambda lambda, Context _))
            || lambda.arity() == signature.get().parameters().size();
    return fits ? Conversions.EXACT : Conversions.IMPOSSIBLE;
  }

  Resolution resolve(Expr.MethodReference reference, Context from) {
    Resolution named = resolver.resolve(reference.method(), from);
    List<Symbol> methods = named.symbols();
    if (!(named instanceof Resolution.Bound) || methods.size() < 2) {
      return named;
    }
    int arity =
        signature(resolver.typeOf(reference.expected(), from))
            .map(function -> function.parameters().size())
            .orElse(-1);
    List<Expr.Argument> arguments =
        IntStream.range(0, arity)
            .mapToObj(i -> new Expr.Argument(new Expr.LambdaParameter(reference.expected(), i)))
            .toList();
    // `Type::method` passes its first argument as the receiver.
    List<Symbol> unbound =
        methods.stream()
            .filter(m -> m.substitution().self() instanceof Type.Meta && !m.is(Flag.STATIC))
            .toList();
    List<Symbol> direct = methods.stream().filter(method -> !unbound.contains(method)).toList();
    Overloads overloads = resolver.overloads();
    if (arity > 0 && !overloads.fitting(unbound, arguments.subList(1, arity)).isEmpty()) {
      return Resolution.of(overloads.choose(unbound, arguments.subList(1, arity), from));
    }
    return arity < 0 || direct.isEmpty()
        ? named
        : Resolution.of(overloads.choose(direct, arguments, from));
  }
}
