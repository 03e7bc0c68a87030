// An .aseprite file as the image of a tile set, a sheet or a font.
#pragma once

#include "formats/budget.h"

namespace graze::core {

/// Errors do not name the file.
Result<PictureRef> paint_first_frame(ByteView bytes, Budget& budget);

}  // namespace graze::core
