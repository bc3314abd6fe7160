package dev.resident.resolve;

import dev.resident.model.Header;
import dev.resident.model.MemberDef;
import dev.resident.model.Scope;
import dev.resident.model.SourceUnit;
import dev.resident.model.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a name stands: its local scopes, then the stored containers around them, then its file.
 *
 * @param substitution what the type parameters in reach stand for
 */
public record Context(SourceUnit file, int container, Scope scope, Substitution substitution) {
  public static Context of(SourceUnit file, Use use) {
    return new Context(
        file, file.def().containerAt(use.span().start()), use.scope(), Substitution.EMPTY);
  }

  /** The top level of a file. */
  public static Context of(SourceUnit file) {
    return new Context(file, Header.FILE, Scope.root(), Substitution.EMPTY);
  }

  public Context in(Scope other) {
    return new Context(file, container, other, substitution);
  }

  public Context with(Substitution other) {
    return new Context(file, container, scope, other);
  }

  /** The local scopes, innermost first. */
  public List<Scope> scopes() {
    List<Scope> scopes = new ArrayList<>();
    for (Scope at = scope; at != null; at = at.parent()) {
      scopes.add(at);
    }
    return scopes;
  }

  /** The innermost function or other member whose signature or body this is. */
  public Optional<MemberDef> member() {
    for (Scope at = scope; at != null; at = at.parent()) {
      if (at.owner() instanceof MemberDef member) {
        return Optional.of(member);
      }
    }
    return Optional.empty();
  }
}
