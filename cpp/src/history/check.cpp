#include "history/check.h"

#include "history/difference.h"
#include "history/snapshot.h"

namespace graze::core {
namespace {

Status step_twice(World& world) {
  SavedState before;
  SavedState first;
  GRAZE_TRY(save_state(world, before));
  {
    const Silence silence(world);
    GRAZE_TRY(step(world));
  }
  GRAZE_TRY(save_state(world, first));
  GRAZE_TRY(load_state(world, before.bytes, before.memento.get()));
  constexpr const char* advice = ": keep what changes in game.state, and take chance from game.random()";
  if (const Status again = step(world); !again.ok()) {
    return fail(ErrorCode::diverged,
                {"step ", world.state.step, " ran twice and failed the second time (", again.message(), ")", advice});
  }
  SavedState& second = before;
  GRAZE_TRY(save_state(world, second));
  if (hash_of(first.bytes) == hash_of(second.bytes)) return {};
  return fail(ErrorCode::diverged, {"step ", world.state.step, " ran twice and differed in ",
                                    first_difference(world, second.bytes, first.bytes), advice});
}

}  // namespace

Status checked_step(World& world) {
  world.checking = true;
  Status stepped = step_twice(world);
  world.checking = false;
  return stepped;
}

}  // namespace graze::core
