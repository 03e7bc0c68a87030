// Where a sprite is kept, and the types that most of the world's parts only point at.
#pragma once

#include <cstdint>

namespace graze::core {

using Slot = std::uint32_t;
inline constexpr Slot no_slot = 0xffffffffU;

/// Refers to a sprite from saved state. It stays safe after the sprite is removed: see SpriteStore::find().
struct SpriteLink {
  Slot slot = no_slot;
  std::uint64_t id = 0;
  friend bool operator==(const SpriteLink&, const SpriteLink&) = default;
};

struct SpriteRecord;
class StateArchive;

}  // namespace graze::core
