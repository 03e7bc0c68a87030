// Which fields a saved sprite can have, and the quick writer and reader of those that nearly every sprite has.
#pragma once

#include <array>

#include "base/archive.h"
#include "sprites/properties.h"
#include "sprites/sprite_store.h"

namespace graze::core {

/// Steps can carry a sprite past what a game may set, though never this far.
inline constexpr double max_pose = 1e30;

/// Bits of a mask, each set if the sprite has such a part. The table of properties has the other bits. Files depend on
/// them all.
enum class SpritePart : std::uint8_t {
  image = 12,
  tag = 13,
  shape = 14,
  frame = prop_info(Prop::frame).bit,
  playback = 16,
  body = prop_info(Prop::mass).bit,
  mover = 18,
  filter = 19,
  parent = 21,
  text = 31,
  terrain = 32,
  parallax = prop_info(Prop::parallax).bit,
  data = 34,
  light = 44,
  stretch = 45,
  shader = 46,
  label = 47,
  color_runs = 48,
};

/// Writes a slot's id, its mask and its numbers, as an Archive would. Returns the fields that remain to be written.
std::uint64_t write_sprite_head(Bytes& out, const SpriteRecord& sprite);
/// Occupies the slot, unless it was saved as vacant. The sprite gets its id as its ticket.
std::uint64_t read_sprite_head(Archive& archive, SpriteStore& sprites, Slot slot);

}  // namespace graze::core
