#include "canvas/scene.h"

namespace canvas {

void Scene::draw(std::ostream& out) const {
  for (const auto& widget : widgets_) {
    widget->draw(out);
  }
}

}  // namespace canvas
