// Telling a game when two named boxes begin to meet.
#pragma once

namespace graze::core {

struct World;

/// Notes the boxes that meet, before any callback can change a shape.
void find_hits(World& world);
void report_hits(World& world);

}  // namespace graze::core
