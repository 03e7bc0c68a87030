// The game's callbacks. They are code, not state: a snapshot neither holds nor changes them.
#pragma once

#include <graze/error.h>

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "base/names.h"
#include "sprites/slot.h"

namespace graze::core {

struct World;

enum class Occasion : std::uint8_t {
  step,
  draw,
  contact,
  contact_begin,
  contact_end,
  clip_end,
  event,
  enter,
  touch,
  hit,
  press,
  crush
};

/// What a callback is told. Each occasion uses only some of it.
struct Notice {
  Slot a = no_slot;
  Slot b = no_slot;
  std::uint32_t contact = 0;
  /// Whether a and b are the contact's b and a.
  bool flipped = false;
  std::string_view clip;
};

struct Listener {
  Occasion occasion = Occasion::step;
  /// Two tags, one tag, an event, or the scene that it belongs to.
  Name first = any_name;
  Name second = any_name;
  std::function<void(const Notice&)> callback;
  /// Of one for hits.
  std::array<Name, 2> boxes{any_name, any_name};
  std::uint32_t id = 0;
  bool active = true;
  /// Working memory of one for touches: the bodies that it is about to be told of.
  std::vector<SpriteLink> due{};
};

inline bool matches(Name wanted, Name tag) { return wanted == any_name || wanted == tag; }

/// In either order.
inline bool matches(const Listener& listener, Name a, Name b) {
  return (matches(listener.first, a) && matches(listener.second, b)) ||
         (matches(listener.first, b) && matches(listener.second, a));
}

class Listeners {
 public:
  /// Returns an id, for remove().
  std::uint32_t add(Listener listener);
  /// Safe from inside a callback.
  void remove(std::uint32_t id);
  /// Frees what was removed, once that is much. Never call it from inside a callback.
  void sweep();

  [[nodiscard]] bool any(Occasion occasion) const { return counts_[static_cast<std::size_t>(occasion)] > 0; }

  /// Whether any of an occasion matches two names.
  bool any(Occasion occasion, Name a, Name b) {
    bool found = false;
    each(occasion, a, b, [&](const Listener&) { return !(found = true); });
    return found;
  }

  /// Visits those of an occasion that match two names, in the order that they were added, until `visit` returns false.
  /// Those of Occasion::contact_begin count as of Occasion::contact. One that is added on the way waits for the next
  /// time.
  template <class Visit>
  void each(Occasion occasion, Name a, Name b, Visit visit) {
    const std::size_t first = found_.size();
    find(occasion, a, b);
    const std::size_t end = found_.size();
    for (std::size_t at = first; at < end; ++at) {
      Listener& listener = *listeners_[found_[at]];
      if (listener.active && !visit(listener)) break;
    }
    found_.resize(first);
  }

  /// The same, whatever their names.
  template <class Visit>
  void each(Occasion occasion, Visit visit) {
    const Indices& all = by_occasion_[static_cast<std::size_t>(occasion)];
    for (std::size_t at = 0, end = all.size(); at < end; ++at) visit(*listeners_[all[at]]);
  }

 private:
  using Indices = std::vector<std::uint32_t>;
  static constexpr std::size_t occasion_count = static_cast<std::size_t>(Occasion::crush) + 1;

  void file(std::uint32_t index);
  /// Appends to `found_`.
  void find(Occasion occasion, Name a, Name b);

  /// In the order of their ids.
  std::vector<std::unique_ptr<Listener>> listeners_;
  std::array<Indices, occasion_count> by_occasion_;
  /// From an occasion and two names to a place in `named_`.
  std::map<std::uint64_t, std::size_t> places_;
  std::vector<Indices> named_;
  /// Of the active ones.
  std::array<std::size_t, occasion_count> counts_{};
  std::size_t removed_ = 0;
  /// A stack, as a callback may enter a scene.
  Indices found_;
  std::uint32_t last_id_ = 0;
};

using BoxNames = std::array<std::string_view, 2>;

/// Refuses while a scene is being entered, since each restart would then add the callback again.
Result<std::uint32_t> listen(World& world, Occasion occasion, std::string_view first, std::string_view second,
                             std::function<void(const Notice&)> callback, BoxNames boxes = {"*", "*"});
/// Calls the listeners whose `first` is this name or any. It stops at an unhandled error, or if sprite `a` is removed.
void notify(World& world, Occasion occasion, Name first, const Notice& notice = {});

}  // namespace graze::core
