// Shapes and overlaps, to and from JavaScript.
#pragma once

#include "host/runtime/call.h"

namespace graze::core {

void reply_shape(Call& call, const Shape& shape);
void reply_boxes(Call& call, const Overlap& overlap);
void reply_overlap(Call& call, const Overlap& overlap);

}  // namespace graze::core
