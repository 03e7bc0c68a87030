#include "overlay/transport.h"

#include <algorithm>
#include <cmath>

namespace graze::core::overlay {

void Transport::pause() {
  paused_ = true;
  replaying_ = false;
}

void Transport::play() {
  if (!in_past()) return play_on();
  timeline_.play_recorded();
  paused_ = false;
  replaying_ = true;
  shell_.request(Request::start);
}

void Transport::play_on() {
  timeline_.play_on();
  paused_ = replaying_ = false;
  shell_.request(Request::resync);
  shell_.request(Request::start);
}

Status Transport::seek(double step) {
  pause();
  timeline_.catch_up();
  const auto first = static_cast<double>(timeline_.first());
  const auto last = static_cast<double>(timeline_.last());
  return timeline_.seek(static_cast<std::uint64_t>(std::clamp(std::round(step), first, last)));
}

Status Transport::move_by(double steps) {
  const std::uint64_t from = timeline_.current();
  for (double to = static_cast<double>(from) + steps;; ++to) {
    GRAZE_TRY(seek(to));
    if (steps <= 0 || timeline_.current() != from || !timeline_.is_inherited()) return {};
  }
}

// Unlike a seek, this goes by the present tuning, so the sprite follows its ghost.
Status Transport::step_forward() {
  pause();
  timeline_.play_recorded();
  return game_.step();
}

void Transport::update() {
  if (replay_ended()) pause();
}

}  // namespace graze::core::overlay
