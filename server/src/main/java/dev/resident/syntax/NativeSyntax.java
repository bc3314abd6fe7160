package dev.resident.syntax;

import io.github.treesitter.jtreesitter.NativeLibraryLookup;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;

/** Loads the native library from {@code java.library.path}, for jtreesitter and for flatten.c. */
@SuppressWarnings("restricted")
public final class NativeSyntax implements NativeLibraryLookup {
  static final SymbolLookup SYMBOLS = load();

  private static final MethodHandle NODE_COUNT =
      function("resident_node_count", ValueLayout.ADDRESS);
  private static final MethodHandle FLATTEN =
      function("resident_flatten", ValueLayout.ADDRESS, ValueLayout.ADDRESS, ValueLayout.JAVA_INT);

  @Override
  public SymbolLookup get(Arena arena) {
    return SYMBOLS;
  }

  /** The nodes under a root as {@link SyntaxTree} lays them out. */
  static int[] flatten(long rootId, int maxDepth) {
    MemorySegment root = MemorySegment.ofAddress(rootId);
    int[] nodes;
    int depth;
    try (Arena arena = Arena.ofConfined()) {
      int count = (int) NODE_COUNT.invokeExact(root);
      MemorySegment out = arena.allocate(ValueLayout.JAVA_INT, (long) count * SyntaxTree.WIDTH);
      depth = (int) FLATTEN.invokeExact(root, out, count);
      nodes = out.toArray(ValueLayout.JAVA_INT);
    } catch (Throwable failure) {
      com.google.common.base.Throwables.throwIfUnchecked(failure);
      throw new IllegalStateException(failure);
    }
    if (depth > maxDepth) {
      throw new RefusedException("its syntax nests more than " + maxDepth + " levels deep");
    }
    return nodes;
  }

  private static SymbolLookup load() {
    System.loadLibrary("resident-syntax");
    return SymbolLookup.loaderLookup().or(Linker.nativeLinker().defaultLookup());
  }

  private static MethodHandle function(String name, ValueLayout... parameters) {
    return Linker.nativeLinker()
        .downcallHandle(
            SYMBOLS.findOrThrow(name), FunctionDescriptor.of(ValueLayout.JAVA_INT, parameters));
  }
}
