// What a designer has changed between steps, kept apart from time so that no seek undoes it.
#pragma once

#include <optional>
#include <vector>

#include "world/world.h"

namespace graze::core {

class Retuning {
 public:
  /// Takes the world's tuning as nobody's change.
  void accept(const World& world);
  /// Keeps what has changed since the last call as the designer's. Returns whether anything has.
  bool notice(const World& world);
  /// Puts the designer's changes on top of the world's tuning.
  void apply(World& world);
  /// After a step of play: a parameter that the game has set itself is no longer the designer's.
  void yield_to_game(const World& world);

 private:
  Tuning seen_;
  /// For each of World::params.
  std::vector<std::optional<double>> params_;
  /// For its movers and boxes, which a game never changes.
  std::optional<Tuning> rest_;
};

}  // namespace graze::core
