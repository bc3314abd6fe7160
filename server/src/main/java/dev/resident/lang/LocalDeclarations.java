package dev.resident.lang;

import dev.resident.model.ClassDef;
import dev.resident.model.Container;
import dev.resident.model.Header;
import dev.resident.model.MemberDef;
import dev.resident.model.Scope;
import dev.resident.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts what an extractor finds inside a function into that function's scopes. */
public final class LocalDeclarations implements DeclarationSink {
  private final Scope scope;
  private final Span visible;
  private final List<Scope> classBodies = new ArrayList<>();

  /** Whatever is reported as owned by {@link Header#FILE} goes into {@code scope}. */
  public LocalDeclarations(Scope scope, Span visible) {
    this.scope = scope;
    this.visible = visible;
  }

  @Override
  public int container(Container container) {
    int owner = container.header().owner();
    Scope outer = scopeOf(owner);
    classBodies.add(
        container instanceof ClassDef local ? outer.declareClass(local, visibleIn(owner)) : outer);
    return classBodies.size() - 1;
  }

  @Override
  public void member(MemberDef member) {
    int owner = member.header().owner();
    scopeOf(owner).declare(member, visibleIn(owner));
  }

  /** The body of the local class whose name span starts at an offset. */
  public Optional<Scope> bodyOf(int nameStart) {
    return classBodies.stream()
        .filter(
            body ->
                body.owner() instanceof ClassDef local
                    && local.header().nameSpan().start() == nameStart)
        .findFirst();
  }

  private Scope scopeOf(int owner) {
    return owner == Header.FILE ? scope : classBodies.get(owner);
  }

  private Span visibleIn(int owner) {
    return owner == Header.FILE ? visible : Span.EVERYWHERE;
  }
}
