#include "history/keyframes.h"

#include <algorithm>

#include "history/sections.h"

namespace graze::core {
namespace {

/// A minute is worth more than quick seeks: to keep that much, keyframes are thinned out, down to one in this many
/// steps.
constexpr std::uint64_t wanted_steps = 3600;
constexpr std::uint64_t widest_gap = 240;

std::size_t weight_of(const Keyframe& frame) {
  std::size_t weight = (2 * sizeof frame) + frame.saved.bytes.capacity();
  if (!frame.saved.memento) return weight;
  // A memento keeps a script's data as text, and holds on to its objects.
  constexpr std::size_t memento_factor = 3;
  for (ByteView rest = frame.saved.bytes; !rest.empty(); rest = rest.subspan(first_section(rest).size())) {
    if (Section{rest[0]} == Section::game_data) weight += memento_factor * first_section(rest).size();
  }
  return weight;
}

}  // namespace

std::size_t Keyframes::count_before(std::uint64_t step) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(frames_, step, {}, &Keyframe::step) - frames_.begin());
}

const Keyframe* Keyframes::latest(std::uint64_t step) const {
  const std::size_t count = count_before(step + 1);
  return count == 0 ? nullptr : &frames_[count - 1];
}

void Keyframes::put(Keyframe frame) {
  const std::size_t index = count_before(frame.step);
  if (index < frames_.size() && frames_[index].step == frame.step) erase(index);
  bytes_ += weight_of(frame);
  frames_.insert(frames_.begin() + static_cast<std::ptrdiff_t>(index), std::move(frame));
}

void Keyframes::erase(std::size_t index) {
  bytes_ -= weight_of(frames_[index]);
  frames_.erase(frames_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Keyframes::drop_from(std::uint64_t step) {
  while (!frames_.empty() && frames_.back().step >= step) erase(frames_.size() - 1);
}

bool Keyframes::shed(std::uint64_t current) {
  if (frames_.size() < 2) return false;
  // The one whose loss leaves the narrowest gap; the newest counts as leaving a wide one.
  std::size_t spare = 0;
  std::uint64_t gap = ~std::uint64_t{0};
  for (std::size_t i = 1; i < frames_.size(); ++i) {
    const std::uint64_t left = i + 1 < frames_.size() ? frames_[i + 1].step - frames_[i - 1].step : ~std::uint64_t{1};
    if (frames_[i].edit || left >= gap) continue;
    spare = i;
    gap = left;
  }
  const bool long_enough = frames_.back().step - frames_[1].step >= wanted_steps;
  const bool oldest_goes = frames_[1].step <= current && (long_enough || gap > widest_gap);
  if (!oldest_goes && spare == 0) return false;
  erase(oldest_goes ? 0 : spare);
  return true;
}

}  // namespace graze::core
