#include "world/listeners.h"

#include <algorithm>

#include "world/world.h"

namespace graze::core {

std::uint32_t Listeners::add(Listener listener) {
  listener.id = ++last_id_;
  listeners_.push_back(std::make_unique<Listener>(std::move(listener)));
  return last_id_;
}

void Listeners::remove(std::uint32_t id) {
  for (const auto& listener : listeners_) {
    if (listener->id == id) listener->active = false;
  }
}

void Listeners::sweep() {
  std::erase_if(listeners_, [](const auto& listener) { return !listener->active; });
}

bool Listeners::any(Occasion occasion, Name first) const {
  return std::ranges::any_of(listeners_, [=](const auto& listener) {
    return listener->occasion == occasion && listener->active && matches(first, listener->first);
  });
}

Result<std::uint32_t> listen(World& world, Occasion occasion, std::string_view first, std::string_view second,
                             std::function<void(const Notice&)> callback) {
  if (world.entering) {
    return fail(ErrorCode::bad_state, {"a scene's enter cannot register callbacks, as each restart would add them "
                                       "again: register them while setting up"});
  }
  Result<Name> first_name = world.names.intern(first);
  if (!first_name) return first_name.status();
  Result<Name> second_name = world.names.intern(second);
  if (!second_name) return second_name.status();
  return world.listeners.add({occasion, *first_name, *second_name, std::move(callback)});
}

void notify(World& world, Occasion occasion, Name first, const Notice& notice) {
  const SpriteStore& sprites = world.state.sprites;
  const SpriteLink about = notice.a == no_slot ? SpriteLink() : link_to(sprites[notice.a]);
  const auto& listeners = world.listeners.all();
  for (std::size_t i = 0, count = listeners.size(); i < count && !world.unhandled.any(); ++i) {
    if (notice.a != no_slot && sprites.find(about) == nullptr) return;
    const Listener& listener = *listeners[i];
    if (listener.occasion == occasion && listener.active && matches(listener.first, first)) {
      listener.callback(notice);
    }
  }
}

}  // namespace graze::core
