// The one game of this wasm instance.
#pragma once

#include "api/engine.h"
#include "host/boundary.h"

namespace graze::core {

/// Null until the call `create`, which comes before any other.
extern Game* instance;

inline Game& the_game() { return *instance; }
inline Engine& the_engine() { return Access::engine(*instance); }
inline World& the_world() { return the_engine().world; }

}  // namespace graze::core
