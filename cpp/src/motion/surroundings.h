// The solids round a moving hull, gathered as it goes.
#pragma once

#include "motion/obstacles.h"

namespace graze::core {

class Surroundings {
 public:
  /// Starts anew, for the present `hull`. All its traces together take at most this many legs.
  void look_again(int legs);

  /// Moves the position to the target, or to the first impact. It stops short, in the clear, when the legs run out.
  std::optional<Impact> trace(Vec2& position, Vec2 target, const Sieve& sieve);
  std::optional<Impact> trace(Vec2& position, Vec2 target);
  bool embedded(Vec2 position);
  /// The nearest place where the hull is clear, but none towards `barred`; or the same place, if there is none near.
  Vec2 way_out(Vec2 position, Vec2 barred);

  Hull hull;
  Obstacles obstacles;

 protected:
  ~Surroundings() = default;
  /// Adds the solids that may reach the area to `obstacles`; or only tells whether there may be any.
  virtual bool gather(const Bounds& area, Gathering gathering) = 0;

 private:
  void cover(const Bounds& area);
  Embedding embedding(Vec2 position, Vec2 direction);

  int legs_left_ = 0;
  Bounds covered_;
};

}  // namespace graze::core
