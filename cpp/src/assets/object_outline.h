// The shapes that a level designer draws, as convex pieces.
#pragma once

#include <graze/map_object.h>
#include <graze/shape.h>

#include "math/polygon.h"

namespace graze::core {

/// Before it is turned and placed. Empty for what has no extent, and for texts and tiles.
Outline outline_of(const MapObject& object);
/// Appends it, placed and then scaled. A line, or a polygon that cannot be cut up, gives its edges.
void add_pieces(const MapObject& object, Vec2 scale, std::vector<Outline>& pieces);

/// A tile's collision shapes as one shape of a sprite. Where none would do, it is `pixels`: the importer has then drawn
/// them as the frame's stencil.
Shape shape_of(std::span<const MapObject> shapes);

}  // namespace graze::core
