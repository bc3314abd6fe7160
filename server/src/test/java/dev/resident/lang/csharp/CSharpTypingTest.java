package dev.resident.lang.csharp;

import static dev.resident.testing.Checks.checkDefinition;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each piece of code must find {@code Door.Open}, where a guess would also offer the jar's. */
class CSharpTypingTest {
  private static final String FIXTURE =
      """
      === Door.cs
      class Jar { public void Open() {} }
      class Door {
        public void «Open»() {}
        public Door Next { get; set; }
        public static Door operator +(Jar a, Door b) => b;
      }
      === Things.cs
      class Box { public Jar Item; }
      class Box<T> { public T Item; public T this[int i] => Item; public Jar this[string s] => null; }
      class Crate : Box<Door> {}
      record Pair(Jar Left, Door Right);
      struct Hinge { public Door Door; public void Deconstruct(out int n, out Door d) {} }
      class Row { public Walker GetEnumerator() => null; }
      class Walker { public Door Current => null; }
      delegate Door Maker(Door model);
      === Hall.cs
      using System;
      using System.Collections.Generic;
      using System.Linq;
      using System.Threading.Tasks;
      using Doors = System.Collections.Generic.List<Door>;
      class Hall {
        event Action<Jar, Door> Moved;
        T Same<T>(T value) => value;
        bool Find(out Door found) => true;
        (Jar jar, Door door) Both() => default;
        async Task<Door> Later() => null;
        async Task Run(Door door, Jar jar, object any, List<Door> list, Door[] array,
            Dictionary<Jar, Door> map, Pair pair, Hinge? hinge, Maker maker) {
          %s
        }
      }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var d = door; d.Next.‸Open(); door?.Next?.‸Open(); door!.‸Open(); (door ?? null).‸Open();",
        "((Door) any).‸Open(); (any as Door).‸Open(); (true ? null : door).‸Open();",
        "default(Door).‸Open(); (jar + door).‸Open(); this.Same(door).‸Open();",
        "new Box<Door>().Item.‸Open(); new Crate()[0].‸Open(); Same<Door>(null).‸Open();",
        "list[0].‸Open(); array[0].‸Open(); map[jar].‸Open(); array[1..][0].‸Open();",
        "new[] { door }[0].‸Open(); new Doors()[0].‸Open(); hinge.Value.Door.‸Open();",
        "hinge?.Door.‸Open(); list?[0].‸Open(); Door? d = null; d.‸Open();",
        "foreach (var d in list) d.‸Open(); foreach (var d in new Row()) d.‸Open();",
        "foreach (var e in map) e.Value.‸Open(); foreach (var (j, d) in map) d.‸Open();",
        "(await Later()).‸Open(); var d = await Later().ConfigureAwait(false); d.‸Open();",
        "(await Task.Run(() => door)).‸Open(); (await Task.Run(async () => door)).‸Open();",
        "Find(out var a); a.‸Open(); map.TryGetValue(jar, out var b); b.‸Open();",
        "var (a, b) = pair; b.‸Open(); (var n, var d) = hinge.Value; d.‸Open();",
        "Both().door.‸Open(); Both().Item2.‸Open(); var t = (jar, door); t.door.‸Open();",
        "if (any is Door d && d.Next is { Next: var n }) { d.‸Open(); n.‸Open(); }",
        "if (any is not Door d) return; d.‸Open(); if (array is [var a, ..]) a.‸Open();",
        "switch (any) { case Jar x: break; case Door x when true: x.‸Open(); break; }",
        "(any switch { Pair(_, var r) => r, Door { Next: {} n } => n, _ => null }).‸Open();",
        "list.Where(d => d != null).Select(d => d.Next).First().‸Open();",
        "array.Select((d, i) => new { d, At = i }).ToList().ForEach(x => x.d.‸Open());",
        "list.GroupBy(d => jar).ToDictionary(g => 1, g => g.First())[1].‸Open();",
        "list.Count(d => { d.‸Open(); return true; }); array.Any(d => d.‸Open());",
        "(from d in list let n = d.Next where n.‸Open() select n).First().‸Open();",
        "var q = from d in list group d by jar into g select g.First(); q.Last().‸Open();",
        "maker(door).‸Open(); maker?.Invoke(door).‸Open(); Maker m = d => d.‸Open();",
        "Moved += (j, d) => d.‸Open(); Action a = door.‸Open; Moved += delegate { door.‸Open(); };",
        "Local().‸Open(); Door Local() => door; (pair with { Left = jar }).Right.‸Open();",
        "using (var d = door) d.‸Open(); try {} catch (Door e) { e.‸Open(); }",
        "var s = $\"{{ {door.‸Open(),3:x} {(true ? $\"{door.‸Open()}\" : \"}\")}\";",
        "var s = $@\"\"\"\\{door.‸Open()}\n\" + $$\"\"\"{ \"{{door.‸Open()}}\" \"\"\";",
        "Same(nameof(Door.‸Open)); var @class = door; @class.‸Open();",
        "door.Next.‸Open\n    jar.Open();",
        "var x = door.‸Open\n    Jar y = jar;",
        "Same(door.‸Open",
        "door.‸Open;",
        "if (true) { door.‸Open }",
        "\n#if A\n if (true) {\n#else\n if (door.‸Open()) {\n#endif\n door.‸Open(); }"
      })
  void theReceiversTypePicksTheMethod(String code) {
    checkDefinition(FIXTURE.formatted(code));
  }
}
