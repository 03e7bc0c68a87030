// The frames of images that the game has given other pixels. They are kept as terrain is, but for every sprite.
#pragma once

#include <memory>
#include <vector>

#include "sprites/sprite_cache.h"

namespace graze::core {

struct Repaint {
  /// It keeps no image from being freed.
  std::weak_ptr<ImageRecord> image;
  /// Holds the original.
  SheetRef sheet;
  std::uint32_t frame = 0;
  Terrain terrain;
};

/// In the order that they were first changed.
using Repaints = std::vector<Repaint>;

/// `before_change` runs for each sprite whose mask is about to change in place.
Status repaint(Repaints& repaints, const SpriteParts& sprites, ImageRecord& image, const PixelUpdate& update,
               const std::function<void(Slot)>& before_change);
/// Gives the image its own pixels back. Returns whether it had others.
bool drop_repaints(Repaints& repaints, const SpriteParts& sprites, ImageRecord& image);
/// Has the images show these in place of those. Their sprites need refresh_shape().
void show_repaints(const Repaints& before, Repaints& now);

Result<Pixels> read_pixels(const ImageRecord& image, int frame);
/// Its sheet, with the pixels that it has now.
SheetRef present_sheet(const ImageRecord& image);

/// Of the images that last, or that the state has mentioned so far. `live` are the world's own.
void archive(StateArchive& archive, Repaints& repaints, Repaints& live);

}  // namespace graze::core
