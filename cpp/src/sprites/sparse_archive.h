// Saving what only some sprites, or some items of a list, have.
#pragma once

#include <optional>
#include <utility>

#include "sprites/sprite_store.h"
#include "sprites/state_archive.h"

namespace graze::core {

/// Some of the sprites, each with its slot. Reading refuses one that is not `eligible`.
template <class Eligible, class Wanted, class Each>
void archive_some(StateArchive& archive, Eligible eligible, Wanted wanted, Each each) {
  const SpriteStore& sprites = archive.sprites;
  // Each slot is one more than the number skipped since the last, and 0 ends the list.
  Slot next = 0;
  if (!archive.reading()) {
    sprites.each([&](SpriteRecord& sprite) {
      if (!eligible(sprite) || !wanted(sprite)) return;
      Slot stride = sprite.slot + 1 - std::exchange(next, sprite.slot + 1);
      archive.field(stride);
      each(sprite);
    });
  }
  while (archive.ok()) {
    Slot stride = 0;
    archive.field(stride);
    if (stride == 0) return;
    archive.require(stride <= sprites.size() - next && eligible(sprites[next + stride - 1]), "which sprite is meant");
    next += stride;
    if (archive.ok()) each(sprites[next - 1]);
  }
}

/// Whether it is there, and then what it holds.
template <class Part, class Each>
void archive_optional(StateArchive& archive, std::optional<Part>& part, Each each) {
  bool present = part.has_value();
  archive.field(present);
  if (present) each(part ? *part : part.emplace());
}

template <class Part>
void archive_optional(StateArchive& archive, std::optional<Part>& part) {
  archive_optional(archive, part, [&](Part& value) { archive.field(value); });
}

/// Some of the items of a list that has been read already, as for sprites.
template <class Items, class Wanted, class Each>
void archive_some_of(StateArchive& archive, Items& items, Wanted wanted, Each each) {
  for (std::size_t next = 0; archive.ok(); each(items[next - 1])) {
    std::size_t found = next;
    while (!archive.reading() && found < items.size() && !wanted(items[found])) ++found;
    std::uint64_t stride = found < items.size() ? found + 1 - next : 0;
    archive.varint(stride, items.size() - next);
    if (stride == 0 || !archive.ok()) return;
    next += static_cast<std::size_t>(stride);
  }
}

}  // namespace graze::core
