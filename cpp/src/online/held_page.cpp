#include "online/held_page.h"

#include <algorithm>

#include "base/checksum.h"

namespace graze::core::online {
namespace {

/// A correction often moves a sound by a step or two, and it is still the same sound.
constexpr Step most_shift = 8;
/// Later than this, silence is the lesser fault.
constexpr Step most_lateness = 15;

enum Kind : std::uint8_t { sound_start, sound_stop, shaking };

Step distance(Step a, Step b) { return a > b ? a - b : b - a; }

}  // namespace

void HeldPage::begin_step(Step step, Step age) {
  step_ = step;
  age_ = age;
}

void HeldPage::take_back(Step from) {
  from = std::max(from, released_);
  for (Heard& heard : heard_) heard.is_unclaimed = heard.is_unclaimed || heard.step >= from;
  std::erase_if(held_, [&](const Held& held) { return held.step >= from; });
}

void HeldPage::release(World& world, Step confirmed) {
  released_ = std::max(released_, confirmed);
  for (const Held& held : held_) {
    if (held.step >= released_) break;
    if (!held.is_event) {
      world.unhandled.report(store_value(world, held.value));
    } else if (world.page != nullptr) {
      world.page->emit(held.value.key, held.value.number);
    }
  }
  std::erase_if(held_, [&](const Held& held) { return held.step < released_; });
  std::erase_if(heard_, [&](const Heard& heard) { return heard.step + most_shift < released_; });
}

void HeldPage::jump_to(Step step) {
  released_ = step;
  heard_.clear();
  held_.clear();
}

void HeldPage::tell_what_was_asked(Page& page) const {
  page.asked_wheel = page.asked_wheel || asked_wheel;
  for (Control button = 0; button < pointer_button_count; ++button)
    page.asked[button] = page.asked[button] || asked[button];
}

bool HeldPage::is_first_time(std::uint64_t key) {
  if (inner == nullptr || step_ < released_) return false;
  Heard* nearest = nullptr;
  for (Heard& heard : heard_) {
    const Step most = nearest != nullptr ? distance(nearest->step, step_) : most_shift + 1;
    if (heard.is_unclaimed && heard.key == key && distance(heard.step, step_) < most) nearest = &heard;
  }
  (nearest != nullptr ? *nearest : heard_.emplace_back()) = {step_, key};
  return nearest == nullptr && age_ <= most_lateness;
}

void HeldPage::add_sound(std::string_view path, ByteView file) {
  if (inner != nullptr) inner->add_sound(path, file);
}

void HeldPage::play(const Playing& effect, bool sustains, double fade) {
  if (sustains ? inner != nullptr && age_ == 0 : is_first_time(checksum(effect.sound, sound_start)))
    inner->play(effect, sustains, fade);
}

void HeldPage::stop(std::string_view sound, double fade) {
  if (is_first_time(checksum(sound, sound_stop))) inner->stop(sound, fade);
}

void HeldPage::rumble(std::size_t player, double strength, double steps) {
  if (is_first_time(mix(player, shaking))) inner->rumble(player, strength, steps);
}

// Music is state, which the page is told of once all steps have been run.
void HeldPage::set_mix(const Playing& music, const Loudness& loudness, double fade) {
  if (inner != nullptr && age_ == 0) inner->set_mix(music, loudness, fade);
}

void HeldPage::emit(std::string_view event, double detail) {
  if (step_ >= released_) held_.push_back({step_, true, {.key = std::string(event), .number = detail}});
}

void HeldPage::keep(const Stored& value) {
  if (step_ >= released_) held_.push_back({step_, false, value});
}

void HeldPage::ask_saves(SaveRequest request, std::string_view slot, SavesCallback done) {
  if (inner != nullptr) inner->ask_saves(request, slot, std::move(done));
}

}  // namespace graze::core::online
