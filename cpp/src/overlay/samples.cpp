#include "overlay/samples.h"

#include "sprites/pose.h"

namespace graze::core::overlay {

void Samples::watch(const SpriteRecord* sprite) {
  watched_ = sprite == nullptr ? SpriteLink{} : link_to(*sprite);
  watched_id_ = sprite == nullptr ? 0 : sprite->id;
}

Sample& Samples::place_of(std::uint64_t step) {
  Sample& sample = ring_[static_cast<std::size_t>(step % ring_.size())];
  if (sample.step != step) sample = {step};
  return sample;
}

void Samples::note_speed(std::uint64_t step) {
  const SpriteStore& sprites = world_.state.sprites;
  Sample& sample = place_of(step);
  sample.sprite = watched_id_;
  sample.speed.reset();
  sample.is_earlier = false;
  if (const SpriteRecord* sprite = sprites.find(watched_)) {
    sample.place = world_transform(sprites, *sprite).offset;
    sample.speed = static_cast<float>(length(travel_of(sprites, *sprite)));
  }
}

void Samples::begin(Phase phase) {
  // A seek, the ghost and the determinism check run steps too.
  if (!world_.live) return;
  const double now = shell_.now();
  const double elapsed = now - std::exchange(phase_began_, now);
  if (phase == Phase::input) {
    times_ = {};
    return;
  }
  times_[static_cast<std::size_t>(phase) - 1] = static_cast<float>(elapsed);
  if (phase != Phase::done) return;
  note_speed(timeline_.current() + 1);
  place_of(timeline_.current() + 1).milliseconds = times_;
}

Status Samples::measure_past(std::uint64_t steps) {
  const std::uint64_t now = timeline_.current();
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  for (std::uint64_t step = now - std::min(steps, now - timeline_.first()) + 1; step <= now; ++step) {
    Sample& sample = place_of(step);
    if (sample.sprite == watched_id_) continue;
    // A step that fails is not tried again on every frame.
    sample.sprite = watched_id_;
    sample.speed.reset();
    if (first == 0) first = step;
    last = step;
  }
  return first == 0 ? Status() : timeline_.review(first - 1, last, [this](std::uint64_t step) { note_speed(step); });
}

void Samples::drop_after(std::uint64_t step) {
  for (Sample& sample : ring_) {
    if (sample.step > step) sample = {};
  }
}

void Samples::archive(Archive& io, std::uint64_t from) {
  for (Sample& sample : ring_) {
    bool is_known = sample.speed.has_value();
    io.field(is_known);
    if (!is_known) continue;
    double speed = sample.speed.value_or(0);
    io.fields(sample.step, sample.sprite, speed, sample.place);
    if (io.reading())
      sample = sample.step < from ? Sample()
                                  : Sample{sample.step, sample.sprite, static_cast<float>(speed), sample.place, true};
  }
}

std::vector<Vec2> Samples::earlier_path(std::uint64_t from) const {
  std::vector<Vec2> path;
  for (const Sample* sample = at(from);
       sample != nullptr && sample->is_earlier && sample->speed && sample->sprite == watched_id_; sample = at(++from))
    path.push_back(sample->place);
  return path;
}

const Sample* Samples::at(std::uint64_t step) const {
  const Sample& sample = ring_[static_cast<std::size_t>(step % ring_.size())];
  return step != 0 && sample.step == step ? &sample : nullptr;
}

}  // namespace graze::core::overlay
