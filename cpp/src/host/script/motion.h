// Reading movers and the words for solids from JavaScript.
#pragma once

#include "host/runtime/value.h"
#include "world/mover.h"

namespace graze::core {

/// `{ type, ...parameters, keys }`, the name of a type, or null.
void read_mover(const Value& value, MoverSettings& out);
void read(const Value& value, Solid& out);
void read(const Value& value, Response& out);

}  // namespace graze::core
