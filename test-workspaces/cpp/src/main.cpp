#include <iostream>

#include "canvas/scene.h"

int main() {
  canvas::Scene scene;
  auto& title = scene.add<canvas::Label>(canvas::Point{2, 1}, "Resident");
  title.move(4, 0);
  scene.draw(std::cout);
}
