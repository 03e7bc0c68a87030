// The timeline without the overlay's panels, for the tests and the benchmark to drive.
#include "api/engine.h"
#include "history/ghost.h"
#include "host/runtime/call.h"

namespace graze::core {

/// It also starts the timeline.
GRAZE_EXPORT(timeline_bytes) std::size_t timeline_bytes() { return the_engine().history.timeline().bytes(); }
GRAZE_EXPORT(timeline_first) double timeline_first() {
  return static_cast<double>(the_engine().history.timeline().first());
}

GRAZE_EXPORT_STATUS(timeline_seek) timeline_seek(std::uint32_t step) {
  return the_engine().history.timeline().seek(step);
}

/// Works out a whole ghost path, in slices of so many steps. Gives its length, or 0 after an error.
GRAZE_EXPORT(timeline_ghost) std::size_t timeline_ghost(Slot slot, std::uint32_t steps, std::uint32_t slice) {
  World& world = the_world();
  if (slot >= world.state.sprites.size() || slice == 0) return 0;
  const SpriteLink sprite = link_to(world.state.sprites[slot]);
  Ghost ghost(world, the_engine().history.timeline());
  std::uint32_t taken = 0;
  do {
    if (!ghost.look_ahead(sprite, steps, [&] { return ++taken % slice != 0; }).ok()) return 0;
  } while (!ghost.done());
  return ghost.path().size();
}

}  // namespace graze::core
