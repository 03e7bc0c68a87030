// The solver knows only steps. So while it runs, each sprite's speeds are those of a step, and not of its own time.
#pragma once

#include <vector>

#include "sprites/pace.h"

namespace graze::core {

class Paced {
 public:
  void enter(const SpriteParts& sprites);
  /// What the solver has left as it was gets its very bits back.
  void leave();

 private:
  struct Scaled {
    double* number;
    double before;
    double factor;
  };

  void scale(double& number, double factor);
  void scale(SpriteRecord& sprite, double pace);

  std::vector<Scaled> numbers_;
  std::vector<SpriteRecord*> steered_;
};

}  // namespace graze::core
