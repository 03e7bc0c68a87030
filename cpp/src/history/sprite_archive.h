// Every slot of the sprite store, as saved state.
#pragma once

#include "history/world_archive.h"

namespace graze::core {

/// `out` is what the archive writes to.
void write_sprites(WorldArchive& archive, Bytes& out);
/// Into a state that has none. Each gets its id as its ticket.
void read_sprites(WorldArchive& archive);

}  // namespace graze::core
