#include "world/contact_events.h"

#include "motion/touches.h"
#include "world/world.h"

namespace graze::core {
namespace {

void tell(World& world, Pair pair, std::uint32_t index, Occasion occasion, Occasion also) {
  const SpriteRecord& a = world.state.sprites[pair.a];
  const SpriteRecord& b = world.state.sprites[pair.b];
  const auto& listeners = world.listeners.all();
  for (std::size_t i = 0, count = listeners.size(); i < count; ++i) {
    const Listener& listener = *listeners[i];
    if ((listener.occasion != occasion && listener.occasion != also) || !listener.active) continue;
    const bool in_order = matches(listener.first, a.tag) && matches(listener.second, b.tag);
    if (!in_order && !(matches(listener.first, b.tag) && matches(listener.second, a.tag))) continue;
    if (world.unhandled.any() || (occasion != Occasion::contact_end && !(a.alive() && b.alive()))) return;
    listener.callback({in_order ? pair.a : pair.b, in_order ? pair.b : pair.a, index, !in_order});
  }
}

/// Whether a sorted list holds the pair, for pairs that are asked about in rising order.
bool reaches(const std::vector<Pair>& sorted, std::size_t& cursor, Pair pair) {
  while (cursor < sorted.size() && sorted[cursor] < pair) ++cursor;
  return cursor < sorted.size() && sorted[cursor] == pair;
}

void tell_touches(World& world, const Listener& listener, SpriteLink link) {
  const SpriteStore& sprites = world.state.sprites;
  // A callback may remove either sprite, or empty the list.
  for (std::size_t next = 0; listener.active && !world.unhandled.any(); ++next) {
    const SpriteRecord* sprite = sprites.find(link);
    if (sprite == nullptr || next >= sprite->body->touches.size() || !matches(listener.first, sprite->tag)) return;
    const std::vector<BodyTouch>& touches = sprite->body->touches;
    const SpriteRecord* solid = sprites.find(touches[next].sprite);
    if (!still_there(world.state.sprites, touches[next]) || !matches(listener.second, solid ? solid->tag : any_name))
      continue;
    std::uint32_t index = 0;
    for (std::size_t before = 0; before < next; ++before)
      index += still_there(world.state.sprites, touches[before]) ? 1 : 0;
    listener.callback({.a = link.slot, .contact = index});
  }
}

}  // namespace

void report_touches(World& world) {
  const auto& listeners = world.listeners.all();
  for (std::size_t i = 0, count = listeners.size(); i < count; ++i) {
    if (listeners[i]->occasion != Occasion::touch) continue;
    for (const SpriteRecord* sprite : world.motion_cache.bodies) {
      if (sprite->body) tell_touches(world, *listeners[i], link_to(*sprite));
    }
  }
}

bool report_crushes(World& world) {
  if (!world.listeners.any(Occasion::crush)) return false;
  bool any = false;
  for (const SpriteRecord* sprite : world.motion_cache.bodies) {
    if (!sprite->body || !sprite->body->crushed) continue;
    notify(world, Occasion::crush, sprite->tag, {.a = sprite->slot});
    any = true;
  }
  return any;
}

void report_contacts(World& world) {
  const std::vector<Pair>& pairs = world.state.contacts.pairs;
  ContactCache& cache = world.contact_cache;
  if (world.listeners.any(Occasion::contact_end)) {
    std::size_t cursor = 0;
    for (const Pair pair : cache.previous) {
      if (!reaches(pairs, cursor, pair)) tell(world, pair, 0, Occasion::contact_end, Occasion::contact_end);
    }
  }
  for (const Slot slot : cache.ending) world.state.sprites.vacate(slot);
  cache.ending.clear();

  const bool any_begin = world.listeners.any(Occasion::contact_begin);
  if (!any_begin && !world.listeners.any(Occasion::contact)) return;
  std::size_t cursor = 0;
  for (std::uint32_t index = 0; index < pairs.size(); ++index) {
    const bool began = any_begin && !reaches(cache.previous, cursor, pairs[index]);
    tell(world, pairs[index], index, Occasion::contact, began ? Occasion::contact_begin : Occasion::contact);
  }
}

}  // namespace graze::core
