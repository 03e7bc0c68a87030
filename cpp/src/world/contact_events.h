// Telling a game which contacts ended, began and stayed, and what stopped its bodies.
#pragma once

namespace graze::core {

struct World;

/// For each solid that a body touched in this step. Notice::contact counts among the touches that are still there.
void report_touches(World& world);
void report_contacts(World& world);
/// Returns whether there were any.
bool report_crushes(World& world);

}  // namespace graze::core
