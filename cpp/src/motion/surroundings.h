// The solids round a moving hull, gathered as it goes.
#pragma once

#include <functional>

#include "motion/obstacles.h"

namespace graze::core {

/// Enough that one gathering mostly serves a body's whole step.
inline constexpr double gathering_margin = 6;

/// What a way out of solids must keep to.
struct Escape {
  /// It does not go this way.
  Vec2 barred{};
  double longest = std::numeric_limits<double>::infinity();
  /// Of the place where it ends. Without it, any will do.
  std::function<bool(Vec2)> allows{};
};

class Surroundings {
 public:
  /// Starts anew, for the present `hull`. All its traces together take at most this many legs.
  void look_again(int legs);

  /// Moves the position to the target, or to the first impact. It stops short, in the clear, when the legs run out.
  std::optional<Impact> trace(Vec2& position, Vec2 target, const Sieve& sieve);
  std::optional<Impact> trace(Vec2& position, Vec2 target);
  /// The same, for another hull.
  std::optional<Impact> trace(const Hull& other, Vec2& position, Vec2 target, const Sieve& sieve);
  /// Towards the target, along the first few things that it meets.
  void slide(const Hull& other, Vec2& position, Vec2 target);
  Embedding embedding(Vec2 position, Vec2 direction);
  bool embedded(Vec2 position);
  /// See Obstacles::parting().
  std::optional<Impact> parting(Vec2 position, const Witness& witness, const Sieve& sieve);
  /// The nearest place where the hull is clear, if one is near.
  std::optional<Vec2> way_out(Vec2 position, const Escape& escape);

  Hull hull;
  Obstacles obstacles;

 protected:
  ~Surroundings() = default;
  /// For when solids have moved.
  void forget_gathered() { covered_ = {}; }
  /// Adds the solids that may reach the area to `obstacles`; or only tells whether there may be any.
  virtual bool gather(const Bounds& area, Gathering gathering) = 0;

 private:
  void cover(const Bounds& area);

  int legs_left_ = 0;
  Bounds covered_;
};

}  // namespace graze::core
