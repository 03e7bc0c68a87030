#include "overlay/ghost_paths.h"

#include <algorithm>

namespace graze::core::overlay {
namespace {

// It looks to the end of the recording, within these.
constexpr std::uint64_t least_steps = 180;
constexpr std::uint64_t most_steps = 360;

}  // namespace

std::uint32_t GhostPaths::steps_ahead() const {
  return static_cast<std::uint32_t>(std::clamp(timeline_.last() - timeline_.current(), least_steps, most_steps));
}

bool GhostPaths::covers_present() const {
  return timeline_.current() >= first_ && timeline_.current() - first_ < went_.size();
}

bool GhostPaths::lacks_went() const {
  if (retuned_.path().empty()) return false;
  return !covers_present() || (!rewritten_ && timeline_.current() + steps_ahead() > last_);
}

void GhostPaths::add_went(const std::vector<Vec2>& path) {
  const std::uint64_t now = timeline_.current();
  if (rewritten_ && !went_.empty() && now < first_ && first_ - now < path.size()) {
    went_.insert(went_.begin(), path.begin(), path.begin() + static_cast<std::ptrdiff_t>(first_ - now));
  } else {
    went_ = path;
    last_ = now + steps_ahead();
    rewritten_ = false;
  }
  first_ = now;
}

Status GhostPaths::look_ahead(SpriteLink sprite, const std::function<bool()>& has_time) {
  if (std::exchange(sprite_, sprite) != sprite) forget();
  GRAZE_TRY(retuned_.look_ahead(sprite, steps_ahead(), has_time));
  if (!retuned_.done() || !lacks_went()) return {};
  // The steps of an earlier version cannot be run again, but the plot has followed the sprite through them.
  if (std::vector<Vec2> earlier = samples_.earlier_path(timeline_.current() + 1);
      !earlier.empty() || timeline_.is_inherited()) {
    const Sample* now = samples_.at(timeline_.current());
    earlier.insert(earlier.begin(), now != nullptr && now->is_earlier ? now->place : retuned_.path().front());
    add_went(earlier);
    return {};
  }
  Ghost& source = retuned_.as_recorded() ? retuned_ : recorded_;
  Status looked = source.look_ahead(sprite, steps_ahead(), has_time);
  if (source.done()) add_went(source.path());
  return looked;
}

std::span<const Vec2> GhostPaths::went() const {
  if (!covers_present()) return {};
  const auto rest = std::span(went_).subspan(static_cast<std::size_t>(timeline_.current() - first_));
  const std::vector<Vec2>& ahead = retuned_.path();
  const auto [went_end, ahead_end] = std::ranges::mismatch(rest, ahead);
  if (went_end == rest.end() || ahead_end == ahead.end()) return {};
  return rest.first(std::min<std::size_t>(rest.size(), steps_ahead() + 1));
}

}  // namespace graze::core::overlay
