#include "overlay/samples.h"

#include "sprites/pose.h"

namespace graze::core::overlay {

void Samples::begin(Phase phase) {
  // A seek, the ghost and the determinism check run steps too.
  if (!world_.live) return;
  const double now = shell_.now();
  const double elapsed = now - std::exchange(phase_began_, now);
  if (phase == Phase::input) return;
  open_.milliseconds[static_cast<std::size_t>(phase) - 1] = static_cast<float>(elapsed);
  if (phase != Phase::done) return;

  const SpriteStore& sprites = world_.state.sprites;
  const SpriteRecord* sprite = sprites.find(watched);
  open_.step = world_.state.step;
  open_.sprite = sprite == nullptr ? 0 : sprite->id;
  open_.speed = sprite == nullptr ? 0 : static_cast<float>(length(travel_of(sprites, *sprite)));
  ring_[static_cast<std::size_t>(open_.step % ring_.size())] = open_;
}

const Sample* Samples::at(std::uint64_t step) const {
  const Sample& sample = ring_[static_cast<std::size_t>(step % ring_.size())];
  return step != 0 && sample.step == step ? &sample : nullptr;
}

}  // namespace graze::core::overlay
