// Every slot of the sprite store, as saved state.
#pragma once

#include "world/state_archive.h"

namespace graze::core {

/// `out` is what the archive writes to.
void write_sprites(StateArchive& archive, Bytes& out);
/// Into a state that has none. Each gets its id as its ticket.
void read_sprites(StateArchive& archive);

}  // namespace graze::core
