#include "history/difference.h"

#include <algorithm>

#include "history/snapshot.h"
#include "sprites/properties.h"

namespace graze::core {
namespace {

Section first_section_that_differs(ByteView a, ByteView b) {
  while (!a.empty() || !b.empty()) {
    const ByteView of_a = first_section(a);
    if (of_a.empty() || !std::ranges::equal(of_a, first_section(b))) {
      return Section{std::min(a.empty() ? b[0] : a[0], b.empty() ? a[0] : b[0])};
    }
    a = a.subspan(of_a.size());
    b = b.subspan(of_a.size());
  }
  return Section::tickets;
}

std::string difference_of_sprites(const World& world, const SpriteStore& others) {
  for (Slot slot = 0; slot < std::min(world.state.sprites.size(), others.size()); ++slot) {
    const SpriteRecord& sprite = world.state.sprites[slot];
    for (std::uint8_t index = 0; sprite.alive() && others[slot].alive() && index < prop_count; ++index) {
      const Prop prop{index};
      // An origin that follows a pivot has not been worked out in the other state.
      if (prop == Prop::origin_x || prop == Prop::origin_y) continue;
      if (get_prop(sprite, prop) == get_prop(others[slot], prop)) continue;
      return join({"the ", prop_info(prop).name, " of a sprite tagged '", world.names.text(sprite.tag), "'"});
    }
  }
  return {};
}

}  // namespace

std::string first_difference(World& world, ByteView own, ByteView other) {
  const Section section = first_section_that_differs(own, other);
  LooseState loose;
  std::string field;
  if (section == Section::sprites && read_state(world, other, loose).ok()) {
    field = difference_of_sprites(world, loose.state.sprites);
  } else if (Bytes data; section == Section::game_data && read_state(world, other, loose).ok() &&
                         world.data != nullptr && save_game_data(world, data).ok()) {
    field = world.data->difference(data, loose.game_data);
  }
  return field.empty() ? section_name(section) : field;
}

}  // namespace graze::core
