// What has stopped a body in a step.
#pragma once

#include "motion/motion_parts.h"

namespace graze::core {

/// False for the touch of a sprite that has been removed since.
bool still_there(const SpriteStore& sprites, const BodyTouch& touch);

BodyTouch touch_of(const MotionParts& parts, const SolidSource& source, Vec2 normal);
/// For a solid that has turned the body aside.
void add_touch(Body& body, const BodyTouch& touch);
/// For one that it met at the same moment as that.
void add_tied_touch(Body& body, const BodyTouch& touch);
void clear_touches(Body& body);

}  // namespace graze::core
