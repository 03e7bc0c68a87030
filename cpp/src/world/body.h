// What a sprite needs to fall, to be pushed and to be stopped by solids.
#pragma once

#include <graze/error.h>
#include <graze/shape.h>

#include "world/slot.h"

namespace graze::core {

struct Body {
  double gravity = 0;
  double mass = 1;
  double restitution = 1;
};

/// Made when first asked for.
Body& body_of(SpriteRecord& sprite);
void set_solid(World& world, SpriteRecord& sprite, Solid solid);
void set_response(World& world, SpriteRecord& sprite, Response response);

void archive(StateArchive& archive, Body& body);

}  // namespace graze::core
