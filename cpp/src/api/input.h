// Reading and giving input for game code, in either language.
#pragma once

#include "api/engine.h"

namespace graze::core {

/// In place of a player, for the machine's own pointer.
inline constexpr int no_player = -1;

// These also note what the game uses. An error stops the game, as a getter has no Status to return.
Signal ask_control(Engine& engine, Control control);
Signal ask_action(Engine& engine, Source action, int player);
const ControlFrame& ask_pointer(Engine& engine, int player);
Signal ask_button(Engine& engine, Control button, int player);
Vec2 ask_wheel(Engine& engine, int player);
Vec2 pointer_in_world(Engine& engine, int player);

/// Where a script's input for a player goes. Online that is refused for another's, but for the steps that all run.
Result<ControlFrame*> frame_to_set(Engine& engine, int player);

}  // namespace graze::core
