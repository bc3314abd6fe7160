package dev.resident.syntax;

import com.google.common.base.Suppliers;
import io.github.treesitter.jtreesitter.Language;
import io.github.treesitter.jtreesitter.Parser;
import io.github.treesitter.jtreesitter.Tree;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Parses masks with one tree-sitter grammar, which is loaded at its first use. Thread-safe. */
public final class Grammar {
  private static final int MAX_DEPTH = 30_000;
  private static final Duration MAX_PARSE_TIME = Duration.ofSeconds(10);

  /** A tree costs up to 100 times its text, so all threads together parse only this much. */
  private static final int LIVE_BYTES_IN_FLIGHT = 2 * Mask.PIECE_SIZE;

  private static final Semaphore IN_FLIGHT = new Semaphore(LIVE_BYTES_IN_FLIGHT);

  private final Supplier<Vocabulary> vocabulary;

  /** Names a grammar as its C function does: {@code cpp} for {@code tree_sitter_cpp}. */
  public Grammar(String name) {
    vocabulary =
        Suppliers.memoize(
            () -> new Vocabulary(Language.load(NativeSyntax.SYMBOLS, "tree_sitter_" + name)));
  }

  /**
   * Parses everything but the bodies. A large file comes as several trees, each of which repeats
   * whatever encloses its items.
   */
  public void parseDeclarations(Mask mask, Consumer<Node> eachRoot) {
    mask.declarations(piece -> eachRoot.accept(parse(piece)));
  }

  /** Parses only the items and bodies that hold one of the ascending offsets. */
  public void parseAround(Mask mask, int[] offsets, Consumer<Node> eachRoot) {
    mask.around(offsets, piece -> eachRoot.accept(parse(piece)));
  }

  // The timeout's replacement keeps every chunk of text until its parser closes.
  @SuppressWarnings("deprecation")
  private Node parse(Piece piece) {
    Vocabulary names = vocabulary.get();
    int permits = Math.min(piece.length(), LIVE_BYTES_IN_FLIGHT);
    IN_FLIGHT.acquireUninterruptibly(permits);
    try (Parser parser = new Parser(names.language())) {
      parser.setTimeoutMicros(TimeUnit.MICROSECONDS.convert(MAX_PARSE_TIME));
      try (Tree tree = parser.parse(piece.text()).orElseThrow(Grammar::tooSlow)) {
        int[] nodes = NativeSyntax.flatten(tree.getRootNode().getId(), MAX_DEPTH);
        return new SyntaxTree(nodes, names, piece).root();
      }
    } finally {
      IN_FLIGHT.release(permits);
    }
  }

  private static RefusedException tooSlow() {
    return new RefusedException("parsing it took more than " + MAX_PARSE_TIME.toSeconds() + " s");
  }
}
