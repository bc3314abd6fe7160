#pragma once

#include <iosfwd>
#include <string>

namespace canvas {

/// A place on the canvas, in cells from its top left corner.
struct Point {
  int x = 0;  ///< Grows to the right.
  int y = 0;  ///< Grows downwards.
};

/// Anything that can be put on a canvas.
class Widget {
 public:
  explicit Widget(Point origin) : origin_(origin) {}
  virtual ~Widget() = default;

  /// Paints the widget at its origin.
  /// @param out receives one line of text
  void draw(std::ostream& out) const;

  /// Moves the widget to a place.
  void move(Point origin);

  /// Moves the widget by a distance.
  void move(int right, int down);

 protected:
  /// What the widget shows.
  virtual std::string content() const = 0;

 private:
  Point origin_;
};

/// A widget that shows a fixed text.
class Label : public Widget {
 public:
  Label(Point origin, std::string text);

 protected:
  std::string content() const override { return text_; }

 private:
  std::string text_;
};

}  // namespace canvas
