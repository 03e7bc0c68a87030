// Which fields a saved sprite can have, and the quick writer and reader of those that nearly every sprite has.
#pragma once

#include <array>

#include "base/archive.h"
#include "world/sprite_store.h"

namespace graze::core {

/// Steps can carry a sprite past what a game may set, though never this far.
inline constexpr double max_pose = 1e30;

/// Bits of a mask, set for what differs from a new sprite. Files depend on their order: add new ones last.
enum class SpriteField : std::uint8_t {
  // Bits 0 to 11 are those of `sprite_numbers`.
  image = 12,
  tag,
  shape,
  frame,
  playback,
  body,
  mover,
  filter,
  color,
  parent,
  solid,
  response,
  tint,
  blend,
  alpha_threshold,
  hidden,
  fixed,
  swept,
  draggable,
  text,
  terrain,
  parallax,
  data,
  count,
};

inline constexpr std::array<double SpriteRecord::*, 12> sprite_numbers{
    &SpriteRecord::x,        &SpriteRecord::y,        &SpriteRecord::angle,   &SpriteRecord::vx,
    &SpriteRecord::vy,       &SpriteRecord::spin,     &SpriteRecord::scale_x, &SpriteRecord::scale_y,
    &SpriteRecord::origin_x, &SpriteRecord::origin_y, &SpriteRecord::alpha,   &SpriteRecord::z};
inline constexpr unsigned origin_x_bit = 8;
inline constexpr unsigned origin_y_bit = 9;

constexpr std::uint64_t bit_of(SpriteField field) { return std::uint64_t{1} << static_cast<unsigned>(field); }

/// Writes a slot's id, its mask and its numbers, as an Archive would. Returns the fields that remain to be written.
std::uint64_t write_sprite_head(Bytes& out, const SpriteRecord& sprite);
/// Occupies the slot, unless it was saved as vacant. The sprite gets its id as its ticket.
std::uint64_t read_sprite_head(Archive& archive, SpriteStore& sprites, Slot slot);

}  // namespace graze::core
