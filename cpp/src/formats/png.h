// PNG files.
#pragma once

#include "assets/picture.h"

namespace graze::core {

/// Gives the stored values, without gamma or colour profile; of 16 bits, the top 8. Errors do not name the file.
Result<PictureRef> decode_png(ByteView file);
/// What its header says, without decoding it; 0 if it has none.
double count_png_pixels(ByteView file);

}  // namespace graze::core
