package dev.resident.ide;

import static dev.resident.ide.EveryLanguageTest.completions;
import static dev.resident.ide.EveryLanguageTest.names;
import static dev.resident.ide.EveryLanguageTest.signatures;
import static dev.resident.testing.Checks.ask;
import static dev.resident.testing.Checks.checkPlaces;
import static dev.resident.testing.Checks.cursor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.resident.doc.Markup;
import dev.resident.testing.Checks;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to one language, or to none. */
class SearchTest {
  private static final String NAMES =
      """
      === names.c
      int ext4_file_read_iter(void);
      int ext4_file_read_iter(void) { return 0; }
      int reader, read, thread, RoughEdgeAndDent;
      struct URLReader { int ready; };
      """;

  private static final String OBJC =
      """
      === shapes.m
      @interface Shape
      - (int)area;
      @end
      @interface Square : Shape
      @end
      @interface Field
      - (int)area;
      - (void)sow;
      @end
      @implementation Square
      - (int)area { return 1; }
      @end
      int total(Shape *shape, Field *field) {
        [field area];
        return [shape area];
      }
      """;

  private static void checkReferences(String fixture) {
    checkPlaces(fixture, (request, at) -> new References(request).references(at, false).items());
  }

  private static void checkImplementations(String fixture) {
    checkPlaces(fixture, (request, at) -> new Implementations(request).implementations(at).items());
  }

  private static List<String> symbols(String fixture, String query) {
    return ask(
        fixture,
        asking ->
            new SymbolSearch(asking.request()).search(query).stream().map(Item::name).toList());
  }

  @Test
  void aPrototypeAndItsBodyAreOneSymbolAndAStaticTwinIsNot() {
    checkReferences(
        """
        === bus.h
        void ‸stop(void);
        === bus.c
        #include "bus.h"
        void ‸stop(void) {}
        === main.c
        #include "bus.h"
        void run(void) { «‸stop»(); /* stop */ }
        === tram.c
        static void stop(void) {}
        void halt(void) { stop(); }
        """);
  }

  @Test
  void aFunctionPointerIsImplementedByWhatIsAssignedToIt() {
    checkImplementations(
        """
        === ops.c
        struct ops { int (*‸read)(void); int (*write)(void); };
        struct pipe { int (*read)(void); };
        int «disk_read»(void) { return 0; }
        int «net_read»(void) { return 0; }
        int other(void) { return 0; }
        struct ops disk = { .read = disk_read, .write = other };
        struct pipe pipe = { .read = other };
        void init(struct ops *o) { o->read = &net_read; if (o->read == other) o->‸read(); }
        """);
  }

  @Test
  void cHasTheOtherFeaturesToo() {
    String program =
        """
        === box.c
        typedef struct { int lid; union { int side; }; } box_t;
        struct jar { int label; };
        int shut(box_t *box, int force) { return 0; }
        int pack(box_t *box) {
          %s
        }
        """;
    assertThat(completions(program.formatted("box->‸"))).containsExactlyInAnyOrder("lid", "side");
    assertThat(signatures(program.formatted("shut(box, ‸")).parameter()).isOne();
    assertThat(
            names(
                program.formatted("‸shut(box, 1);"),
                (request, at) ->
                    new CallHierarchy(request)
                        .incoming(at)
                        .map(CallHierarchy.Calls::other)
                        .items()))
        .containsExactly("pack");
    checkPlaces(
        program.formatted("‸box->lid;").replace("} box_t", "} «box_t»"),
        (request, at) -> new TypeHierarchy(request).typeDefinition(at));
  }

  @Test
  void objectiveCMessagesAreSearchedByTheirReceiver() {
    String asked = OBJC.replace("Shape\n- (int)area", "Shape\n- (int)‸area");
    checkReferences(asked.replace("[shape area]", "[shape «area»]"));
    checkImplementations(asked.replace("area { return", "«area» { return"));
    assertThat(
            names(
                asked,
                (request, at) ->
                    new CallHierarchy(request)
                        .incoming(at)
                        .map(CallHierarchy.Calls::other)
                        .items()))
        .containsExactly("total");
    assertThat(
            names(
                OBJC.replace("(Shape *", "(‸Shape *"),
                (request, at) -> new TypeHierarchy(request).subtypes(at).items()))
        .containsExactly("Square");
    assertThat(
            names(
                OBJC.replace("interface Square", "interface ‸Square"),
                (request, at) -> new TypeHierarchy(request).supertypes(at)))
        .containsExactly("Shape");
    checkPlaces(
        OBJC.replace("[field", "[‸field").replace("interface Field", "interface «Field»"),
        (request, at) -> new TypeHierarchy(request).typeDefinition(at));
    assertThat(symbols(OBJC, "Field.so")).singleElement().asString().endsWith("sow");
    assertThat(completions(OBJC.replace("[field area];", "shape.‸"))).containsExactly("area");
    assertThat(completions(OBJC.replace("[field area];", "[field s‸"))).containsExactly("sow");
  }

  @Test
  void aPropertyIsUsedThroughItsAccessorsAndItsVariable() {
    checkReferences(
        """
        === Lamp.h
        @interface Lamp
        @property int ‸level;
        @end
        @interface Tank
        @property int level;
        @end
        === Lamp.m
        #import "Lamp.h"
        @implementation Lamp
        - (void)dim { «‸_level» = 0; }
        @end
        === main.m
        #import "Lamp.h"
        void f(Lamp *lamp, Tank *tank) { [lamp «‸setLevel»:1]; [tank setLevel:2]; }
        === read.m
        #import "Lamp.h"
        int g(Lamp *lamp) { return lamp.«level» + [lamp «level»]; }
        """);
  }

  @Test
  void aSetterIsUsedByAnAssignmentAfterADot() {
    checkReferences(
        """
        === Lamp.h
        @interface Lamp
        - (void)‸setLevel:(int)amount;
        @end
        === main.m
        #import "Lamp.h"
        void f(Lamp *lamp, int level) { lamp.«level» = level; }
        """);
  }

  @Test
  void aMessageIsOneCallHoweverManyWordsItHas() {
    checkPlaces(
        """
        === pen.m
        @interface Pen
        - (void)moveTo:(int)x by:(int)y;
        - (void)lift;
        @end
        @implementation Pen
        - (void)‸draw { [self «moveTo»:1 by:2]; [self «lift»]; }
        @end
        """,
        (request, at) ->
            new CallHierarchy(request)
                .outgoing(at).stream().flatMap(calls -> calls.sites().stream()).toList());
  }

  @Test
  void objectiveCHasSignatureHelpForFunctionsButNotForMessages() {
    String typing = OBJC.replace("[field area];", "%s");
    assertThat(signatures(typing.formatted("total([shape copyTo:1, 2], ‸")).parameter()).isOne();
    // A half-typed selector names no method yet, and editors ask only after a parenthesis or comma.
    boolean helps =
        ask(
            typing.formatted("[field sow:‸"),
            asking ->
                new Signatures(asking.request(), Markup.PLAIN_TEXT)
                    .help(cursor(asking))
                    .isPresent());
    assertThat(helps).isFalse();
  }

  @Test
  void aSearchKeepsEachOverloadThatHasNoBody() {
    checkPlaces(
        """
        === visitor.h
        struct ‸Walker {
          virtual void «visit»(int number) = 0;
          virtual void «visit»(const char *text) = 0;
          };
        void «visited»(int number);
        === walk.h
        void visited(int);
        """,
        (request, _) -> new SymbolSearch(request).places(new Subject.Named("visit")));
  }

  @Test
  void aMethodThatIsNotVirtualIsOnlyHidden() {
    checkImplementations(
        """
        === a.cpp
        struct Base { void ‸run(); };
        struct Derived : Base { void run() {} };
        """);
  }

  @Test
  void anonymousClassesImplementAndOverloadsDoNot() {
    checkImplementations(
        """
        === Task.java
        interface Task<T> { void ‸run(T input); }
        === Use.java
        class Use {
          Task<String> make() {
            return new Task<String>() { public void «run»(String s) {} void run(int n) {} };
          }
        }
        """);
  }

  @Test
  void aConstructorIsUsedByTheOnesThatChainToIt() {
    checkReferences(
        """
        === Base.java
        class Base { ‸Base(int n) {} Base() { «this»(1); } }
        === Sub.java
        class Sub extends Base { Sub() { «super»(2); } Sub(int n) { super(); } }
        """);
  }

  @Test
  void commasInStringsAndTypeArgumentsPartNoParameters() {
    Signatures.Help python =
        signatures("=== a.py\ndef join(n, sep=\", \", end=''): pass\njoin(7 // 2, ‸\n");
    assertThat(python.signatures().getFirst().parameters()).hasSize(3);
    assertThat(python.parameter()).isOne();
    String java =
        "=== A.java\nclass A<K, V> { void f(Object a, int b, int c) { f(new A<K, V>(), ‸); } }\n";
    assertThat(signatures(java).parameter()).isOne();
  }

  @Test
  void aNestedConditionKeepsItsGrouping() {
    assertThat(Checks.hover("=== a.c\n#if D\n#if (A && B) || C\nint ‸x;\n#endif\n#endif\n"))
        .contains("D && ((A && B) || C)");
  }

  @Test
  void anImportsAliasIsFollowed() {
    checkReferences(
        """
        === tools.py
        def ‸cut(): pass
        === shed.py
        from tools import «cut» as «snip»
        === main.py
        from shed import «snip»
        «snip»()
        """);
  }

  @Test
  void guessesComeAfterTheCertainUses() {
    List<String> places =
        ask(
            """
            === a.py
            def unknown(thing): thing.ring()
            === b.py
            class Bell:
                def ‸ring(self): pass
            class Oven: pass
            Oven().ring()
            Bell().ring()
            """,
            asking ->
                new References(asking.request())
                    .references(cursor(asking), false)
                    .map(asking::show)
                    .items());
    assertThat(places).containsExactly("b.py:5:8", "a.py:1:27");
  }

  @Test
  void aSearchStopsAtItsLimitAndSaysSo() {
    String fixture = "=== many.c\nint ‸n;\nvoid f(void) {\n" + "n;".repeat(Found.LIMIT + 5) + "}\n";
    List<Object> found =
        ask(
            fixture,
            asking -> {
              Found<Place> places =
                  new References(asking.request()).references(cursor(asking), false);
              return List.of(places.items().size(), places.complete());
            });
    assertThat(found).containsExactly(Found.LIMIT, false);
  }

  @Test
  void aCancelledSearchReadsNoFurtherFile() {
    String fixture =
        IntStream.range(0, 100)
            .mapToObj(i -> "=== f" + i + ".c\nint g(void) { return n; }\n")
            .collect(Collectors.joining());
    int visited =
        ask(
            "=== a.c\nint ‸n;\n" + fixture,
            asking -> {
              AtomicInteger files = new AtomicInteger();
              Runnable cancelAfterOneFile =
                  () -> {
                    if (files.get() > 0) {
                      throw new CancellationException();
                    }
                  };
              Request request =
                  new Request(
                      asking.request().snapshot(),
                      cancelAfterOneFile,
                      (_, _) -> files.incrementAndGet());
              assertThatThrownBy(() -> new References(request).references(cursor(asking), false))
                  .isInstanceOf(CancellationException.class);
              return Math.ceilDiv(files.get(), 4);
            });
    assertThat(visited).as("files for each of at most four threads").isOne();
  }

  @Test
  void symbolsAreRankedByHowTheyMatch() {
    assertThat(symbols(NAMES, "read"))
        .containsExactly(
            "read",
            "ready",
            "reader",
            "RoughEdgeAndDent",
            "thread",
            "URLReader",
            "ext4_file_read_iter");
    assertThat(symbols(NAMES, "hre")).containsExactly("thread");
    assertThat(symbols(NAMES, "hr")).isEmpty();
    assertThat(symbols(NAMES, "efri")).containsExactly("ext4_file_read_iter");
    assertThat(symbols(NAMES, "UR")).containsExactly("URLReader");
    assertThat(symbols(NAMES, "URLReader.")).containsExactly("ready");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rea*", "r?ad", "[r]ead", "(", "", "read OR thread"})
  void aQueryIsText(String query) {
    assertThat(symbols(NAMES, query)).isEmpty();
  }

  @Test
  void theBestSymbolsAreFoundPastManyPagesOfWorseOnes() {
    String many =
        IntStream.range(0, 5_000)
            .mapToObj(i -> "#define A_PIN_" + i + " 1\n")
            .collect(Collectors.joining());
    assertThat(symbols("=== a.h\n" + many + "int pinned, pin;\n", "pin"))
        .hasSize(200)
        .startsWith("pin", "pinned");
  }

  @Test
  void completionIsSilentInCommentsAndStrings() {
    assertThat(completions("=== a.c\nint total;\nvoid f(void) { /* to‸ */ }\n")).isEmpty();
    assertThat(completions("=== a.c\nint total;\nvoid f(void) { puts(\"to‸\"); }\n")).isEmpty();
  }

  @Test
  void completionOffersOnlyTheGlobalsThatAFileCanMean() {
    assertThat(
            completions(
                """
                === a/Use.java
                package a;
                class Use { void f() { Ti‸ } }
                === a/Ticket.java
                package a;
                class Ticket {}
                === b/Timer.java
                package b;
                class Timer {}
                """))
        .containsExactly("Ticket");
  }
}
