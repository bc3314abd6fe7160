package dev.resident.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The same small program in each language: Square and Cube extend Shape and override area, Field is
 * a decoy with the same names, and total calls area and scale.
 */
enum Shapes {
  CPP(
      "shapes.cpp",
      """
      struct Shape { virtual int area() { return 0; }
        /// Grows it.
        void scale(int width, int height) {} };
      struct Square : Shape { int area() override { return 1; } };
      struct Cube : Square { int area() override { return 6; } };
      struct Field { virtual int area() { return 2; } void sow() {} };
      int total(Shape& shape, Field& field) {
        shape.scale(2, 3);
        field.area();
        return shape.area();
      }
      """,
      "shape."),
  JAVA(
      "Shapes.java",
      """
      class Shape { int area() { return 0; }
        /** Grows it. */
        void scale(int width, int height) {} }
      class Square extends Shape { int area() { return 1; } }
      class Cube extends Square { int area() { return 6; } }
      class Field { int area() { return 2; } void sow() {} }
      class Sum { int total(Shape shape, Field field) {
        shape.scale(2, 3);
        field.area();
        return shape.area();
      } }
      """,
      "shape."),
  CSHARP(
      "Shapes.cs",
      """
      class Shape { public virtual int area() { return 0; }
        /// <summary>Grows it.</summary>
        public void scale(int width, int height) {} }
      class Square : Shape { public override int area() { return 1; } }
      class Cube : Square { public override int area() { return 6; } }
      class Field { public virtual int area() { return 2; } public void sow() {} }
      class Sum { int total(Shape shape, Field field) {
        shape.scale(2, 3);
        field.area();
        return shape.area();
      } }
      """,
      "shape."),
  PYTHON(
      "shapes.py",
      """
      class Shape:
          def area(self): return 0
          def scale(self, width, height): "Grows it."
      class Square(Shape):
          def area(self): return 1
      class Cube(Square):
          def area(self): return 6
      class Field:
          def area(self): return 2
          def sow(self): pass
      def total(shape: Shape, field: Field):
          shape.scale(2, 3)
          field.area()
          return shape.area()
      """,
      "shape."),
  PHP(
      "shapes.php",
      """
      <?php class Shape { function area() { return 0; }
        /** Grows it. */
        function scale($width, $height) {} }
      class Square extends Shape { function area() { return 1; } }
      class Cube extends Square { function area() { return 6; } }
      class Field { function area() { return 2; } function sow() {} }
      function total(Shape $shape, Field $field) {
        $shape->scale(2, 3);
        $field->area();
        return $shape->area();
      }
      """,
      "$shape->");

  private final String path;
  private final String text;
  final String receiver;

  Shapes(String path, String text, String receiver) {
    this.path = path;
    this.text = text;
    this.receiver = receiver;
  }

  /** The program with marks, each at the end of what a regular expression matches. */
  String marked(String cursor, String... targets) {
    String marked = text;
    for (String target : targets) {
      marked = mark(marked, target, "«");
    }
    return "=== " + path + "\n" + mark(marked, cursor, "‸");
  }

  /** The program with the line that calls scale replaced by a half-typed one. */
  String typing(String line) {
    return "=== "
        + path
        + "\n"
        + text.replaceFirst("\\S+scale\\(2, 3\\);?", Matcher.quoteReplacement(line));
  }

  private static String mark(String text, String place, String mark) {
    Matcher found = Pattern.compile(place.replace("(?=", "(?=«?"), Pattern.DOTALL).matcher(text);
    assertThat(found.find()).as(place).isTrue();
    return text.substring(0, found.end()) + mark + text.substring(found.end());
  }
}
