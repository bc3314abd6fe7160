#include "canvas/widget.h"

#include <ostream>
#include <utility>

namespace canvas {

void Widget::draw(std::ostream& out) const {
  out << origin_.x << ',' << origin_.y << ": " << content() << '\n';
}

void Widget::move(Point origin) { origin_ = origin; }

void Widget::move(int right, int down) { move(Point{origin_.x + right, origin_.y + down}); }

Label::Label(Point origin, std::string text) : Widget(origin), text_(std::move(text)) {}

}  // namespace canvas
