// Running a game's draw callbacks, for whoever draws it.
#pragma once

#include "api/engine.h"
#include "render/sketch.h"

namespace graze::core {

/// What the pen draws is left in the engine's sketch.
Status run_draw_callbacks(Engine& engine);
/// Fails outside a draw callback.
Result<InputDevice> device_in_use(const Engine& engine);

}  // namespace graze::core
