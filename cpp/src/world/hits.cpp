#include "world/hits.h"

#include "world/world.h"

namespace graze::core {
namespace {

using Meetings = std::span<const BoxMeeting>;

/// Takes a pair's off the front, with those of earlier pairs.
Meetings take_those_of(Pair pair, Meetings& all) {
  while (!all.empty() && all.front().pair < pair) all = all.subspan(1);
  std::size_t count = 0;
  while (count < all.size() && all[count].pair == pair) ++count;
  return std::exchange(all, all.subspan(count)).first(count);
}

bool has_met(Meetings meetings, Name a, Name b) {
  return std::ranges::any_of(meetings, [=](const BoxMeeting& met) { return matches(a, met.a) && matches(b, met.b); });
}

void tell(World& world, const Listener& listener, std::uint32_t index, Meetings now, Meetings before) {
  const SpriteStore& sprites = world.state.sprites;
  const Pair pair = world.state.contacts.pairs[index];
  const bool is_even = listener.first == listener.second && listener.boxes[0] == listener.boxes[1];
  for (const bool flipped : {false, true}) {
    if ((flipped && is_even) || !listener.active || !both_alive(sprites, pair) || world.unhandled.any()) return;
    const Slot first = flipped ? pair.b : pair.a;
    const Slot second = flipped ? pair.a : pair.b;
    const Name of_a = listener.boxes[flipped ? 1 : 0];
    const Name of_b = listener.boxes[flipped ? 0 : 1];
    if (matches(listener.first, sprites[first].tag) && matches(listener.second, sprites[second].tag) &&
        has_met(now, of_a, of_b) && !has_met(before, of_a, of_b)) {
      listener.callback({first, second, index, flipped});
    }
  }
}

}  // namespace

void find_hits(World& world) {
  if (!world.listeners.any(Occasion::hit)) return;
  for (const Pair pair : world.state.contacts.pairs) {
    const ToldTags tags = tags_of(world.state.sprites, pair);
    if (world.listeners.any(Occasion::hit, tags.a, tags.b))
      world.unhandled.report(note_boxes_met(world.contact_parts, world.names, pair));
  }
}

void report_hits(World& world) {
  const ContactState& contacts = world.state.contacts;
  Meetings all = contacts.boxes_met;
  Meetings all_before = world.contact_cache.boxes_met_before;
  for (std::uint32_t index = 0; !all.empty(); ++index) {
    const Pair pair = contacts.pairs[index];
    const Meetings now = take_those_of(pair, all);
    if (now.empty()) continue;
    const Meetings before = take_those_of(pair, all_before);
    const ToldTags tags = tags_of(world.state.sprites, pair);
    world.listeners.each(Occasion::hit, tags.a, tags.b, [&](const Listener& listener) {
      tell(world, listener, index, now, before);
      return true;
    });
  }
}

}  // namespace graze::core
