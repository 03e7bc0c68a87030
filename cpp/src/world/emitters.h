// Particles that a sprite gives off. Each step's keep only where and when they began, as a burst does.
#pragma once

#include <vector>

#include "world/bursts.h"

namespace graze::core {

inline constexpr std::size_t max_emissions = 4096;

/// The particles of one step.
struct Puff {
  Vec2 place;
  /// Of the sprite in that step, which they are spread along.
  Vec2 travel;
  double angle = 0;
  /// By its emission's clock.
  double born = 0;
  std::uint32_t count = 0;
};

/// What an emitter has given off. It lasts until its last particle has ended.
struct Emission {
  /// Empty once that has another emitter, or none.
  SpriteLink sprite;
  /// Its `image` is not used.
  Emitter emitter;
  ImageRef image;
  /// Of the oldest particle in `puffs`. The others count up from it.
  std::uint32_t seed = 0;
  double clock = 0;
  /// The part of a particle that is still to come.
  double owed = 0;
  // As they were in its last step.
  double pace = 0;
  double z = 0;
  bool fixed = false;
  /// Oldest first.
  std::vector<Puff> puffs{};
};

/// Null if it has none.
Emission* emission_of(World& world, const SpriteRecord& sprite);
Status set_emitter(World& world, const SpriteRecord& sprite, const Emitter* emitter, ImageRecord* image);
/// Once the sprites have moved.
void run_emitters(World& world);

void archive(StateArchive& archive, Emission& emission);

}  // namespace graze::core
