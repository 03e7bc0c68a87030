// How much of a sprite's own time passes in a step.
#pragma once

#include "sprites/sprite_cache.h"

namespace graze::core {

/// Whether every sprite's pace is 1.
[[gnu::always_inline]] inline bool is_plain_time(const SpriteParts& sprites) {
  return !sprites.cache.any_own_time && sprites.tempo.pace == 1;
}

/// With the game's own pace given.
double pace_under(const SpriteStore& sprites, const SpriteRecord& sprite, double game_pace);

inline double pace_of(const SpriteParts& sprites, const SpriteRecord& sprite) {
  return sprites.cache.any_own_time ? pace_under(sprites.store, sprite, sprites.tempo.pace) : sprites.tempo.pace;
}

/// The game's, for no sprite.
inline double pace_of(const SpriteParts& sprites, const SpriteRecord* sprite) {
  return sprite != nullptr ? pace_of(sprites, *sprite) : sprites.tempo.pace;
}

inline bool has_own_time(const SpriteRecord& sprite) {
  return !sprite.pausable || (sprite.extras && sprite.extras->time_scale != 1);
}

/// Adds an amount to what is left over from earlier ones, and takes out the whole number that they make.
std::uint32_t take_whole(double& left_over, double amount);

}  // namespace graze::core
