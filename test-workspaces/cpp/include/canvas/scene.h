#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "canvas/widget.h"

namespace canvas {

/// Owns widgets, and paints them in the order in which they were added.
class Scene {
 public:
  /// Builds a widget in place.
  /// @return the new widget, which lives as long as the scene
  template <class Kind, class... Arguments>
  Kind& add(Arguments&&... arguments) {
    auto widget = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
    Kind& added = *widget;
    widgets_.push_back(std::move(widget));
    return added;
  }

  /// Paints every widget.
  void draw(std::ostream& out) const;

 private:
  std::vector<std::unique_ptr<Widget>> widgets_;
};

}  // namespace canvas
