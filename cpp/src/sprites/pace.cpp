#include "sprites/pace.h"

namespace graze::core {

double pace_under(const SpriteStore& sprites, const SpriteRecord& sprite, double game_pace) {
  double pace = 1;
  for (const SpriteRecord* link = &sprite;; link = &sprites[link->parent]) {
    if (link->extras) pace = std::min(pace * link->extras->time_scale, max_number);
    if (!link->pausable) game_pace = 1;
    if (link->parent == no_slot) return std::min(pace * game_pace, max_pace);
  }
}

std::uint32_t take_whole(double& left_over, double amount) {
  // Ten tenths fall short of 1 by a rounding.
  constexpr double slack = 1e-9;
  left_over += amount;
  if (left_over + slack < 1) return 0;
  const auto whole = static_cast<std::uint32_t>(left_over + slack);
  left_over = left_over - whole < slack ? 0 : left_over - whole;
  return whole;
}

}  // namespace graze::core
