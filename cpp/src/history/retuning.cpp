#include "history/retuning.h"

#include <algorithm>

#include "tuning/tuning_archive.h"

namespace graze::core {

using By = Choice::By;

Retuning::Retuning(const World& world) : base_(entries_of(world.state.tuning)), loads_(world.tuning_loads) {
  accept(world);
}

Choice Retuning::choice(const TuningKey& key) const {
  const auto found = held_.find(key);
  return found == held_.end() ? Choice{} : found->second.choice;
}

TuningEntry Retuning::present(const TuningKey& key) const {
  const Choice chosen = choice(key);
  return chosen.by == By::nobody ? entry_at(base_, key) : chosen.entry;
}

TuningEntries Retuning::present() const {
  TuningEntries entries = base_;
  for (const auto& [key, held] : held_) entries[key] = present(key);
  return entries;
}

TuningEntries Retuning::changes() const {
  TuningEntries entries;
  for (const auto& [key, held] : held_) {
    if (held.choice.by == By::designer && held.choice.entry != entry_at(base_, key)) entries[key] = held.choice.entry;
  }
  return entries;
}

void Retuning::hold_throughout() {
  for (auto& [key, held] : held_) held = {held.choice};
}

bool Retuning::unchanged(const World& world) const {
  return loads_ == world.tuning_loads && same_tuning(seen_, world.state.tuning);
}

TuningEntries Retuning::unseen(const World& world) const {
  return differences(entries_of(seen_), entries_of(world.state.tuning));
}

void Retuning::forget_the_pages() {
  std::erase_if(held_, [](const auto& entry) { return entry.second.choice.by == By::page; });
}

void Retuning::accept(const World& world) {
  restores_ = world.restore_revision;
  if (unchanged(world)) return;
  game_loads_ = game_loads_ || loads_ != world.tuning_loads;
  loads_ = world.tuning_loads;
  seen_ = world.state.tuning;
}

bool Retuning::notice(const World& world, std::uint64_t step) {
  const bool changed = !unchanged(world);
  if (loads_ != world.tuning_loads) {
    forget_the_pages();
    for (const auto& [key, entry] : unseen(world)) held_.try_emplace(key);
    base_ = entries_of(world.state.tuning);
  } else if (changed && world.edited && restores_ != world.restore_revision) {
    forget_the_pages();
  } else if (changed) {
    for (const auto& [key, entry] : unseen(world)) {
      if (choice(key).by == By::designer && !is_online(world)) {
        held_[key].until = std::min(held_[key].until, step);
      } else {
        choose(key, {By::page, entry});
      }
    }
  }
  accept(world);
  return changed;
}

bool Retuning::notice_step(const World& world, std::uint64_t step, bool played) {
  const bool changed = !unchanged(world);
  if (loads_ != world.tuning_loads && played) {
    forget_the_pages();
    base_ = entries_of(world.state.tuning);
  } else if (changed) {
    for (const auto& [key, entry] : unseen(world)) {
      const auto found = held_.find(key);
      if (found == held_.end() || (!played && found->second.choice.by != By::nobody)) continue;
      if (loads_ == world.tuning_loads) found->second.until = std::min(found->second.until, step);
    }
  }
  accept(world);
  return changed;
}

bool Retuning::apply(World& world, std::uint64_t step) {
  TuningEntries entries = entries_of(world.state.tuning);
  for (const auto& [key, entry] : differences(entries, base_)) {
    if (key.kind != TuningKey::Kind::param && !game_loads_) entries[key] = entry;
  }
  for (const auto& [key, held] : held_) {
    if (step < held.until) entries[key] = present(key);
  }
  Tuning tuning = tuning_of(world.names, entries);
  const bool differs = !same_tuning(tuning, world.state.tuning);
  if (differs) set_tuning(world.tuning_parts, world.sprite_parts, std::move(tuning));
  accept(world);
  return differs;
}

}  // namespace graze::core
