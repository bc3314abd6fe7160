package dev.resident.lang;

import dev.resident.model.Container;
import dev.resident.model.MemberDef;

/** Takes what an extractor finds: for the index, or for a function's local scopes. */
public interface DeclarationSink {
  /** Takes a namespace or class, and returns what its contents give as {@link Header#owner}. */
  int container(Container container);

  void member(MemberDef member);
}
