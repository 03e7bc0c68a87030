// The game's callbacks. They are code, not state: a snapshot neither holds nor changes them.
#pragma once

#include <graze/error.h>

#include <functional>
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
  std::uint32_t id = 0;
  bool active = true;
};

inline bool matches(Name wanted, Name tag) { return wanted == any_name || wanted == tag; }

class Listeners {
 public:
  /// Returns an id, for remove().
  std::uint32_t add(Listener listener);
  /// Safe from inside a callback.
  void remove(std::uint32_t id);
  /// Frees what was removed. Never call it from inside a callback.
  void sweep();

  /// In the order that they were added. Callbacks may add more, so walk it by index.
  [[nodiscard]] const std::vector<std::unique_ptr<Listener>>& all() const { return listeners_; }
  [[nodiscard]] bool any(Occasion occasion, Name first = any_name) const;

 private:
  std::vector<std::unique_ptr<Listener>> listeners_;
  std::uint32_t last_id_ = 0;
};

/// Refuses while a scene is being entered, since each restart would then add the callback again.
Result<std::uint32_t> listen(World& world, Occasion occasion, std::string_view first, std::string_view second,
                             std::function<void(const Notice&)> callback);
/// Calls the listeners whose `first` is this name or any. It stops at an unhandled error, or if sprite `a` is removed.
void notify(World& world, Occasion occasion, Name first, const Notice& notice = {});

}  // namespace graze::core
