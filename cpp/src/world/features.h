// The phases of a step that a game may never need. Each is null until the game first does what calls for it, so that
// a C++ game links only those that it uses. Leaving one out must be the same as running it with nothing to do.
#pragma once

#include <graze/sprite.h>

#include "world/slot.h"

namespace graze::core {

struct Features {
  using Phase = void (*)(World& world);

  Phase update_drag = nullptr;
  Phase run_timers = nullptr;
  Phase run_tweens = nullptr;
  Phase advance_clips = nullptr;
  Phase report_touches = nullptr;
  Phase expire_bursts = nullptr;
  Phase enter_next_scene = nullptr;

  // These are not phases. Spawning needs the first for an image, and set_prop() the second for terrain.
  Status (*play_clip)(World& world, SpriteRecord& sprite, std::string_view clip, const PlayOptions& options) = nullptr;
  void (*pin_contacts_of)(World& world, Slot slot) = nullptr;
};

/// For a script, or a saved state: either may hold anything.
void use_every_feature(World& world);

}  // namespace graze::core
