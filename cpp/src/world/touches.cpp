#include "world/touches.h"

#include "world/world.h"

namespace graze::core {
namespace {

void report(World& world, const Listener& listener, SpriteLink link) {
  const SpriteStore& sprites = world.state.sprites;
  // A callback may remove either sprite, or empty the list.
  for (std::size_t next = 0; listener.active && !world.unhandled.any(); ++next) {
    const SpriteRecord* sprite = sprites.find(link);
    if (sprite == nullptr || next >= sprite->body->touches.size() || !matches(listener.first, sprite->tag)) return;
    const std::vector<BodyTouch>& touches = sprite->body->touches;
    const SpriteRecord* solid = sprites.find(touches[next].sprite);
    if (!still_there(world.state, touches[next]) || !matches(listener.second, solid ? solid->tag : any_name)) continue;
    std::uint32_t index = 0;
    for (std::size_t before = 0; before < next; ++before) index += still_there(world.state, touches[before]) ? 1 : 0;
    listener.callback({.a = link.slot, .contact = index});
  }
}

}  // namespace

void report_touches(World& world) {
  const auto& listeners = world.listeners.all();
  for (std::size_t i = 0, count = listeners.size(); i < count; ++i) {
    if (listeners[i]->occasion != Occasion::touch) continue;
    for (const SpriteRecord* sprite : world.motion_cache.bodies) {
      if (sprite->body) report(world, *listeners[i], link_to(*sprite));
    }
  }
}

}  // namespace graze::core
