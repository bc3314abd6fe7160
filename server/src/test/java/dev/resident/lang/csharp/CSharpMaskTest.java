package dev.resident.lang.csharp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.resident.lang.Source;
import dev.resident.lang.Summary;
import dev.resident.model.Declared;
import dev.resident.model.FileDef;
import dev.resident.model.Flag;
import dev.resident.model.Header;
import dev.resident.model.Lowered;
import dev.resident.model.MemberDef;
import dev.resident.syntax.Grammar;
import dev.resident.syntax.Mask;
import dev.resident.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CSharpMaskTest {
  private static final String AWKWARD =
      """
      global using System; // class Decoy {
      using Map = System.Collections.Generic.Dictionary<int, string>;
      [assembly: Tag("}", Size = 1)]
      namespace Shop.Till {
        using Inner = Shop.Till;
        [Tag(typeof(int), Sizes = new[] { 1, 2 })]
        public sealed partial class Till<T>(int seed = 1) : Base(seed), IValue where T : class, new() {
          #region don't "close
          const char Open = '{', Quote = '\\'', Slash = '\\\\';
          string path = @"c:\\", quoted = @"a ""{"" b", hole = $"{{{Open}:{(1 > 2 ? "}" : "{"),3:x}";
          string raw = \"""
            } "quoted" class No {
            \""", after = "/*", both = $$\"""{ {{Open}} \""";
          #endregion
          int[,] grid = new int[Open, Quote], other;
          Func<int, bool> test = x => x == 1, @class = null;
          public int Size { get; private set; } = 3;
          public int Twice => Size switch { 1 => 2, _ => throw new Exception() };
          int IValue.Cents { get { return 1; } }
          public T this[int at, int by = 2] => default;
          public event Action Rang, Shut;
          event Action Slow { add {} remove {} }
          [Obsolete] (int a, int b) Both(int record = 0, params int[] rest) => (1, 2);
          void Limit<U, V>() where U : class where V : struct { int local; }
          public static bool operator ==(Till<T> a, Till<T> b) => true;
          public static bool operator >=(Till<T> a, Till<T> b) { return true; }
          public static implicit operator int(Till<T> till) => 0;
          Till() : this(seed: 2) {}
          ~Till() {}
          delegate void Ring<in U>(U what);
          enum Coin : byte { [Tag(Size = 1)] Penny = 1, Dime = (Penny << 1), Euro }
          readonly record struct Line(int Count, string Name = "");
          record Sum(int Total) : Base(Total) { public int größe; }
          interface IValue { int Cents { get; } void Show() {} }
        }
      }
      """;

  /** All that the extractor reports of one text. */
  private static final class Extracted implements Summary.Receiver {
    private final List<Declared> all = new ArrayList<>();
    private final Set<String> words = new HashSet<>();
    private final FileDef file;

    Extracted(String text) {
      this(text, new CSharpLanguage()::summarize);
    }

    Extracted(String text, BiConsumer<Source, Summary> extractor) {
      Summary summary = new Summary(source(text), "csharp", this);
      extractor.accept(source(text), summary);
      file = summary.finish();
      all.addAll(file.containers());
      all.sort(Comparator.comparingInt(each -> each.header().nameSpan().start()));
    }

    @Override
    public void member(MemberDef member, String ownerKey) {
      all.add(member);
    }

    @Override
    public void word(String text, int start, int end) {
      words.add(text.substring(start, end));
    }

    List<String> names() {
      return all.stream()
          .map(
              each ->
                  String.join(
                      ".", Iterables.concat(file.ownerName(each.header()), List.of(each.name()))))
          .toList();
    }

    List<String> places() {
      return all.stream()
          .map(
              each ->
                  each.kind()
                      + " "
                      + file.ownerName(each.header())
                      + each.header().nameSpan().end())
          .toList();
    }

    Header header(String name) {
      return all.stream()
          .filter(each -> each.name().equals(name))
          .findFirst()
          .orElseThrow()
          .header();
    }
  }

  @Test
  void losesNoDeclarationThatAFullParseFinds() {
    Extracted unmasked =
        new Extracted(
            AWKWARD,
            (source, summary) -> {
              Headers headers = new Headers(CSharpLexer.lex(AWKWARD, (_, _) -> {}, new int[0]));
              new Grammar("c_sharp")
                  .parseDeclarations(
                      new Mask(AWKWARD),
                      root -> new CSharpDeclarations(headers, summary).members(root, Header.FILE));
            });
    assertThat(new Extracted(AWKWARD).places()).hasSizeGreaterThan(50).isEqualTo(unmasked.places());
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r"})
  void lineEndingsChangeNothing(String ending) {
    assertThat(new Extracted(AWKWARD.replace("\n", ending)).names())
        .isEqualTo(new Extracted(AWKWARD).names());
  }

  @Test
  void wordsComeFromCodeAlone() {
    assertThat(new Extracted(AWKWARD + "class Z { string z = $\"text {inHole:format}\"; }").words)
        .contains("local", "größe", "inHole")
        .doesNotContain("Decoy", "No", "close", "text", "format");
  }

  @Test
  void signaturesLeaveOutAttributesAndBodies() {
    Extracted found = new Extracted(AWKWARD);
    assertThat(
            Stream.of("Size", "Twice", "Both", "Quote", "Dime")
                .map(name -> found.header(name).signature()))
        .containsExactly(
            "public int Size { get; private set; }",
            "public int Twice { get; }",
            "(int a, int b) Both(int record = 0, params int[] rest)",
            "const char Quote = '\\''",
            "Dime = (Penny << 1)");
    assertThat(found.header("Both").flags()).contains(Flag.DEPRECATED, Flag.PRIVATE);
  }

  @Test
  void branchesKeepTheirConditionsAndRivalHeadsMakeOneClass() {
    Extracted found =
        new Extracted(
            """
            /// <summary>One.</summary>
            #if WIDE
            class A : B {
            #else
            class A {
            #endif
            #if X // why
              int x;
            #elif Y
              int y;
            #endif
              int z;
            }
            """);
    assertThat(found.names()).containsExactly("A", "A.x", "A.y", "A.z");
    assertThat(Stream.of("x", "y", "z").map(name -> found.header(name).condition()))
        .containsExactly("X", "!X && Y", "");
    assertThat(found.header("A").doc()).isEqualTo("/// <summary>One.</summary>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void Typed() {\n    if (ready) {\n      Go();\n  }",
        "void Typed() {\n    while (a) {\n      if (b) {\n        Go(",
        "void Typed() {\n      Go();\n    }\n  }",
        "void Typed() {\n    Say($\"unclosed {a.);\n  }",
        "int Typed = other.",
        "int Typed => Sum(1,",
        "int Typed =>",
        "int Typed { get; } = other.",
        "int Typed { get {",
        "int Typed",
        "void Typed(int a,",
        "void Typed()",
        "Action Typed = () => {"
      })
  void halfTypedCodeKeepsTheRestOfTheFile(String member) {
    String text =
        "using System.\nclass A {\n  int before;\n  %s\n  int After() {\n  }\n}\nclass B {}\n";
    assertThat(new Extracted(text.formatted(member)).names())
        .containsExactly("A", "A.before", "A.Typed", "A.After", "B");
  }

  @Test
  void everyNameOfADeclarationHasAUse() {
    Lowered lowered =
        new CSharpLanguage().lower(source(AWKWARD), IntStream.range(0, AWKWARD.length()).toArray());
    Matcher names = Pattern.compile("\\b(?:[A-Z]\\w*|seed|rest|what)\\b").matcher(AWKWARD);
    assertThat(
            names
                .results()
                .filter(name -> lowered.at(name.start()).isEmpty())
                .map(name -> name.group()))
        .containsExactly("Decoy", "No");
  }

  @Test
  void damagedTextYieldsOnlyPlacesInsideIt() {
    Random random = new Random(5);
    for (int round = 0; round < 100; round++) {
      StringBuilder damaged = new StringBuilder(AWKWARD);
      for (int cut = 0; cut < 4; cut++) {
        int at = random.nextInt(damaged.length());
        int from = random.nextInt(AWKWARD.length() - 9);
        damaged.replace(
            at, at + random.nextInt(30), AWKWARD.substring(from, from + random.nextInt(9)));
      }
      String text = damaged.substring(0, 1 + random.nextInt(damaged.length()));
      Span whole = new Span(0, text.length());
      assertThat(new Extracted(text).all).allMatch(each -> whole.encloses(each.header().span()));
      for (int[] offsets :
          List.of(
              new int[] {random.nextInt(text.length())},
              IntStream.range(0, text.length()).toArray())) {
        assertThat(new CSharpLanguage().lower(source(text), offsets).uses())
            .allMatch(use -> whole.encloses(use.span()));
      }
    }
  }

  private static Source source(String text) {
    return new Source("/w/Sample.cs", "csharp", text);
  }
}
