#include "world/listeners.h"

#include <algorithm>

#include "world/world.h"

namespace graze::core {
namespace {

/// Up to this many, trying each is quicker than looking them up.
constexpr std::size_t few_listeners = 12;

/// Begins and contacts are told in one order.
Occasion filed_under(Occasion occasion) { return occasion == Occasion::contact_begin ? Occasion::contact : occasion; }

std::uint64_t key_of(Occasion occasion, Name a, Name b) {
  return (((static_cast<std::uint64_t>(occasion) * max_names) + std::min(a, b)) * max_names) + std::max(a, b);
}

}  // namespace

void Listeners::file(std::uint32_t index) {
  const Listener& listener = *listeners_[index];
  const Occasion occasion = filed_under(listener.occasion);
  by_occasion_[static_cast<std::size_t>(occasion)].push_back(index);
  const std::size_t place =
      places_.try_emplace(key_of(occasion, listener.first, listener.second), named_.size()).first->second;
  if (place == named_.size()) named_.emplace_back();
  named_[place].push_back(index);
}

std::uint32_t Listeners::add(Listener listener) {
  listener.id = ++last_id_;
  ++counts_[static_cast<std::size_t>(listener.occasion)];
  listeners_.push_back(std::make_unique<Listener>(std::move(listener)));
  file(static_cast<std::uint32_t>(listeners_.size() - 1));
  return last_id_;
}

void Listeners::remove(std::uint32_t id) {
  const auto found = std::ranges::partition_point(listeners_, [=](const auto& listener) { return listener->id < id; });
  if (found == listeners_.end() || (*found)->id != id || !std::exchange((*found)->active, false)) return;
  --counts_[static_cast<std::size_t>((*found)->occasion)];
  ++removed_;
}

void Listeners::sweep() {
  if (removed_ * 2 <= listeners_.size()) return;
  removed_ = 0;
  std::erase_if(listeners_, [](const auto& listener) { return !listener->active; });
  for (Indices& indices : by_occasion_) indices.clear();
  places_.clear();
  named_.clear();
  for (std::uint32_t index = 0; index < listeners_.size(); ++index) file(index);
}

void Listeners::find(Occasion occasion, Name a, Name b) {
  const Indices& all = by_occasion_[static_cast<std::size_t>(occasion)];
  if (all.size() <= few_listeners) {
    for (const std::uint32_t index : all) {
      if (matches(*listeners_[index], a, b)) found_.push_back(index);
    }
    return;
  }
  const auto first = static_cast<std::ptrdiff_t>(found_.size());
  const std::array keys{key_of(occasion, any_name, any_name), key_of(occasion, a, any_name),
                        key_of(occasion, any_name, b), key_of(occasion, a, b)};
  for (const auto* key = keys.data(); key != keys.data() + keys.size(); ++key) {
    const auto place = std::find(keys.data(), key, *key) == key ? places_.find(*key) : places_.end();
    if (place == places_.end()) continue;
    for (const std::uint32_t index : named_[place->second]) found_.push_back(index);
  }
  std::ranges::sort(found_.begin() + first, found_.end(), Order(std::less()));
}

Result<std::uint32_t> listen(World& world, Occasion occasion, std::string_view first, std::string_view second,
                             std::function<void(const Notice&)> callback, BoxNames boxes) {
  if (world.entering) {
    return fail(ErrorCode::bad_state, {"a scene's enter cannot register callbacks, as each restart would add them "
                                       "again: register them while setting up"});
  }
  const std::array texts{first, second, boxes[0], boxes[1]};
  std::array<Name, texts.size()> names{};
  for (std::size_t i = 0; i < texts.size(); ++i) {
    Result<Name> name = world.names.intern(texts[i]);
    if (!name) return name.status();
    names[i] = *name;
  }
  return world.listeners.add({occasion, names[0], names[1], std::move(callback), {names[2], names[3]}});
}

void notify(World& world, Occasion occasion, Name first, const Notice& notice) {
  const SpriteStore& sprites = world.state.sprites;
  const SpriteLink about = notice.a == no_slot ? SpriteLink() : link_to(sprites[notice.a]);
  world.listeners.each(occasion, first, any_name, [&](const Listener& listener) {
    if (world.unhandled.any() || (notice.a != no_slot && sprites.find(about) == nullptr)) return false;
    listener.callback(notice);
    return true;
  });
}

}  // namespace graze::core
