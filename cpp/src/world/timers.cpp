#include "world/timers.h"

#include "sprites/pace.h"
#include "sprites/sparse_archive.h"
#include "world/world.h"

namespace graze::core {

Status start_timer(World& world, int steps, bool repeats, std::string_view event, SpriteLink sprite,
                   const TimerOptions& options) {
  GRAZE_TRY(check_integer("steps", steps, 1, max_timer_steps));
  Result<Name> name = world.names.intern(event);
  if (!name) return name.status();
  std::vector<Timer>& timers = world.state.timers;
  if (timers.size() >= max_timers) return fail(ErrorCode::limit, {"a game may have at most ", max_timers, " timers"});
  const auto period = static_cast<std::uint32_t>(steps);
  // This step's count is still to come, and a timer must not lose a step to it.
  const std::uint32_t grace = world.timers_counted ? 0 : 1;
  const SpriteRecord* owner = world.state.sprites.find(sprite);
  const double scale = world.state.tempo.scale;
  const double pace = options.real_time ? 1 : owner != nullptr ? pace_under(world.state.sprites, *owner, scale) : scale;
  timers.push_back({*name, sprite, period + grace, repeats ? period : 0, grace == 0 ? 0 : 1 - pace, options.real_time});
  return {};
}

void cancel_timers(World& world, Name event, SpriteLink sprite) {
  std::vector<Timer>& timers = world.state.timers;
  const bool of_all = sprite.slot == no_slot;
  Chains& chains = of_all ? world.timer_index.by_event : world.timer_index.by_slot;
  chains.catch_up(timers.size(), [&](std::uint32_t at) { return of_all ? timers[at].event : timers[at].sprite.slot; });
  chains.visit(of_all ? event : sprite.slot, [&](std::uint32_t at) {
    const bool is_meant = timers[at].event == event && (of_all || timers[at].sprite == sprite);
    // Only marked, as run_timers() may be walking the list.
    if (is_meant) timers[at].steps_left = 0;
    return is_meant;
  });
}

void run_timers(World& world) {
  std::vector<Timer>& timers = world.state.timers;
  const auto pace_for = [&](const Timer& timer) {
    return timer.real_time ? 1 : pace_of(world.sprite_parts, world.state.sprites.find(timer.sprite));
  };
  if (world.state.tempo.is_held &&
      std::ranges::none_of(timers, [&](const Timer& timer) { return pace_for(timer) > 0; }))
    return;
  for (std::size_t i = 0, count = timers.size(); i < count; ++i) {
    const bool is_plain = is_plain_time(world.sprite_parts);
    std::uint32_t due = is_plain && timers[i].part == 0 ? 1 : take_whole(timers[i].part, pace_for(timers[i]));
    do {
      Timer& timer = timers[i];
      if (timer.sprite.slot != no_slot && world.state.sprites.find(timer.sprite) == nullptr) timer.steps_left = 0;
      // After an error no callback runs, so one that is due waits for the next step.
      if (due == 0 || timer.steps_left == 0 || (timer.steps_left == 1 && world.unhandled.any())) break;
      if (--timer.steps_left > 0) continue;
      timer.steps_left = timer.period;
      notify(world, Occasion::event, timer.event, {.a = timer.sprite.slot});
    } while (--due > 0);
  }
  if (std::erase_if(timers, [](const Timer& timer) { return timer.steps_left == 0; }) > 0) world.timer_index.reset();
}

void archive(StateArchive& archive, Timer& timer) {
  // A link to a removed sprite is saved as no link, so the timer has to be saved as over.
  const bool orphaned = timer.sprite.slot != no_slot && archive.sprites.find(timer.sprite) == nullptr;
  std::uint32_t steps_left = orphaned ? 0 : timer.steps_left;
  archive.name(timer.event);
  archive.sprite(timer.sprite);
  archive.fields(steps_left, timer.period);
  if (archive.reading()) timer.steps_left = steps_left;
}

void archive_rare(StateArchive& archive, std::vector<Timer>& timers) {
  const auto is_rare = [](const Timer& timer) { return timer.part != 0 || timer.real_time; };
  archive_some_of(archive, timers, is_rare, [&](Timer& timer) {
    archive.number(timer.part, -max_pace, 1, "a timer");
    archive.field(timer.real_time);
  });
}

}  // namespace graze::core
