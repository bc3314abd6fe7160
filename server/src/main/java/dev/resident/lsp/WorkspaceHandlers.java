package dev.resident.lsp;

import dev.resident.workspace.Stats;
import dev.resident.workspace.Workspace;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Handles what concerns the workspace as a whole. */
final class WorkspaceHandlers {
  private final Session session;

  WorkspaceHandlers(Session session) {
    this.session = session;
  }

  /** Takes any parameters, since clients differ in how they send none. */
  @JsonRequest("resident/stats")
  public CompletableFuture<Stats> stats(@Nullable Object params) {
    Workspace workspace = session.workspace();
    return session.answer(_ -> workspace.stats());
  }
}
