// Making images from pixels, changing them, and letting go of them.
#pragma once

#include <graze/assets.h>

#include "sprites/library.h"

namespace graze::core {

struct World;

/// Frees those that nothing needs. Call it between steps.
void sweep_images(World& world);
/// It is an image of its own, even if another has the same pixels.
ImageRecord* add_made_image(World& world, SheetRef sheet, Origin origin);
Status update_image(World& world, ImageRecord& image, const PixelUpdate& update);
/// It is no part of the state, so a step that is run again only checks.
Status free_image(World& world, ImageRecord& image);

}  // namespace graze::core
