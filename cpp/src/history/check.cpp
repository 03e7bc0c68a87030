#include "history/check.h"

#include <algorithm>

#include "history/sections.h"
#include "history/snapshot.h"
#include "sprites/properties.h"

namespace graze::core {
namespace {

Section first_difference(ByteView a, ByteView b) {
  while (true) {
    const ByteView of_a = first_section(a);
    const ByteView of_b = first_section(b);
    if (of_a.empty() || !std::ranges::equal(of_a, of_b)) {
      return Section{std::min(a.empty() ? b[0] : a[0], b.empty() ? a[0] : b[0])};
    }
    a = a.subspan(of_a.size());
    b = b.subspan(of_a.size());
  }
}

/// The first property of a sprite that is not as in the saved state, or else the section.
std::string describe(World& world, ByteView saved, Section section) {
  LooseState other;
  if (section != Section::sprites || !read_state(world, saved, other).ok()) return section_name(section);
  for (Slot slot = 0; slot < std::min(world.state.sprites.size(), other.state.sprites.size()); ++slot) {
    const SpriteRecord& sprite = world.state.sprites[slot];
    for (std::uint8_t index = 0; sprite.alive() && index < prop_count; ++index) {
      const Prop prop{index};
      // An origin that follows a pivot has not been worked out in the other state.
      if (prop == Prop::origin_x || prop == Prop::origin_y || !other.state.sprites[slot].alive()) continue;
      if (get_prop(sprite, prop) == get_prop(other.state.sprites[slot], prop)) continue;
      return join({"the ", prop_info(prop).name, " of a sprite tagged '", world.names.text(sprite.tag), "'"});
    }
  }
  return section_name(section);
}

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
                                    describe(world, first.bytes, first_difference(first.bytes, second.bytes)), advice});
}

}  // namespace

Status checked_step(World& world) {
  world.checking = true;
  Status stepped = step_twice(world);
  world.checking = false;
  return stepped;
}

}  // namespace graze::core
