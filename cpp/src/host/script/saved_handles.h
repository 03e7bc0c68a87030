// A script's state knows an image by its content. Which of the images that are alike it is, is saved apart, since no
// hash takes that in.
#pragma once

#include "base/archive.h"

namespace graze::core {

/// Before a save.
void forget_image_copies();
/// After it: a zero and a table, or nothing if every image was the first of its content.
void append_image_copies(Bytes& out);
Status read_image_copies(ByteView appended);

}  // namespace graze::core
