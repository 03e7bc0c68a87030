// Scenes: named ways to fill an emptied world. The game's own state, input, tuning and music carry over.
#pragma once

#include <graze/game.h>

#include "base/names.h"
#include "sprites/slot.h"

namespace graze::core {

struct World;

inline constexpr int max_fade_steps = 3600;

/// It counts every step, whatever the pause and the time scale.
struct Fade {
  /// The one that it is fading out to, if any.
  Name scene = no_name;
  /// How far the picture is covered, out of `steps`.
  std::uint32_t covered = 0;
  std::uint32_t steps = 0;
  Color color{0, 0};
};

Status check_new_scene(World& world, std::string_view scene);
/// At once or, while the world is busy, at the end of the step; or after a fade.
Status go_to_scene(World& world, std::string_view scene, const GoOptions& options = {});
void advance_fade(World& world);
/// Enters the scene that was asked for, if any. The world is busy by then.
void enter_next_scene(World& world);

void archive(StateArchive& archive, Fade& fade);

}  // namespace graze::core
