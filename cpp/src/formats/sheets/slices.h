// Aseprite's slices, from its own files or its exports, as boxes, pivots and nine-patches.
#pragma once

#include "assets/sheet.h"
#include "formats/budget.h"

namespace graze::core {

/// It holds from its frame up to that of the next key. Without an area, it hides the slice.
struct SliceKey {
  std::uint32_t frame = 0;
  Rect bounds;
  // From the top left of its bounds.
  std::optional<Vec2> pivot;
  std::optional<Rect> center;
};

struct Slice {
  std::string name;
  /// In the order of their frames.
  std::vector<SliceKey> keys;
};

/// Which part of a sprite a frame of a sheet shows.
struct FrameSource {
  std::uint32_t number = 0;
  Vec2 corner;
};

/// Gives each frame what the slices say of its source, having first cut it down to the slice `only`, if that has a
/// name.
Status apply_slices(std::span<Frame> frames, std::span<const FrameSource> sources, std::span<const Slice> slices,
                    std::string_view only, Budget& budget);

}  // namespace graze::core
