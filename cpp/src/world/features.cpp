#include "world/features.h"

#include "world/scenes.h"
#include "world/touches.h"
#include "world/world.h"

namespace graze::core {

void use_every_feature(World& world) {
  world.features = {update_drag,   run_timers,       run_tweens, advance_clips,  report_touches,
                    expire_bursts, enter_next_scene, play_clip,  pin_contacts_of};
}

}  // namespace graze::core
