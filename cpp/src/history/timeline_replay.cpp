// A timeline as a replay, and a replay as a timeline.
#include "history/timeline.h"

namespace graze::core {
namespace {

void copy_marks(const Track& from, std::uint64_t first, Track& to) {
  for (const Mark& mark : from.marks) {
    if (mark.step >= first) to.marks.push_back(mark);
  }
}

/// At each step where it has a state or settings. It leaves the world with any of them.
std::map<std::uint64_t, Tuning> marked_tunings(const Recording& recording, World& world) {
  std::map<std::uint64_t, Tuning> tunings;
  for (const Mark& mark : recording.states.marks) {
    LooseState loose;
    if (read_state(world, mark.bytes, loose).ok()) tunings[mark.step] = std::move(loose.state.tuning);
  }
  for (const Mark& mark : recording.settings.marks) {
    recording.apply_settings(mark.step, world);
    tunings[mark.step] = world.state.tuning;
  }
  return tunings;
}

}  // namespace

Result<Bytes> Timeline::export_replay() {
  GRAZE_TRY(require_idle(world_, "export"));
  catch_up();
  if (keyframes_.all().empty()) return fail(ErrorCode::bad_state, {problem_});

  std::uint64_t last_hash = 0;
  const auto hash_the_end = [&]() -> Status {
    GRAZE_TRY(go_to(last()));
    world_.state.input.set_pending(log_.input_at(last()));
    Result<std::uint64_t> hash = hash_state(world_);
    if (hash.ok()) last_hash = *hash;
    return hash.status();
  };
  GRAZE_TRY(visit(hash_the_end));

  const std::uint64_t start = std::max(first(), inherited_until_);
  Recording out{.seed = log_.seed, .first = start, .last = last(), .last_hash = last_hash};
  copy_marks(log_.hashes, start + 1, out.hashes);
  copy_marks(log_.settings, start, out.settings);
  out.note_input(start, log_.input_at(start));
  copy_marks(log_.inputs, start + 1, out.inputs);
  for (const Keyframe& frame : keyframes_.all()) {
    if (frame.step == start || (frame.edit && frame.step > start)) out.states.put(frame.step, frame.saved.bytes);
  }
  return write_replay(out);
}

std::optional<Tuning> Timeline::tuning_left_by(std::uint64_t step) {
  std::optional<Tuning> left;
  const auto take = [&] {
    Status stepped = core::step(world_);
    if (current_ + 1 == step) left = world_.state.tuning;
    return stepped;
  };
  const Silence silence(world_);
  const Status visited = visit([&]() -> Status {
    if (const Keyframe* frame = keyframes_.latest(step - 1)) GRAZE_TRY(go_to(frame->step));
    while (current_ < step && problem_.empty()) GRAZE_TRY(repeat_step(take));
    return {};
  });
  return visited.ok() ? left : std::nullopt;
}

Tuning Timeline::hold_against(const std::map<std::uint64_t, Tuning>& marked) {
  TuningEntries given = retuning_.base();
  Tuning before = tuning_of(world_.names, given);
  retuning_.hold_throughout();
  for (const auto& [step, tuning] : marked) {
    // Only a run of the steps tells a parameter that they set from one that was set between them.
    if (step > first() && tuning.params != before.params) before = tuning_left_by(step).value_or(before);
    for (const auto& [key, entry] : differences(entries_of(before), entries_of(tuning))) {
      given[key] = entry;
      retuning_.choose(key, retuning_.choice(key));
    }
    before = tuning;
  }
  return tuning_of(world_.names, given);
}

Result<LoadedReplay> Timeline::load_replay(ByteView file) {
  GRAZE_TRY(require_idle(world_, "replay"));
  GRAZE_TRY(refuse_online(world_, "a replay"));
  if (file.size() > budget_)
    return fail(ErrorCode::limit, {"replay: it is larger than the timeline's ", budget_, " bytes"});
  Recording loaded;
  GRAZE_TRY(read_replay(world_, file, loaded));
  catch_up();
  const std::map<std::uint64_t, Tuning> marked = marked_tunings(loaded, world_);
  const bool is_older = loaded.is_older;
  start_anew();
  for (Mark& state : std::exchange(loaded.states.marks, {})) {
    keyframes_.put({state.step, {std::move(state.bytes), nullptr}, true});
  }
  log_ = std::move(loaded);
  problem_.clear();
  following_ = false;
  on_rewrite(0);
  Status entered = enter(keyframes_.all().front());
  log_.apply_settings(current_, world_);
  arrive();
  GRAZE_TRY(std::move(entered));
  Tuning given = hold_against(marked);
  retuning_.apply(world_, current_);
  return LoadedReplay{std::move(given), is_older};
}

}  // namespace graze::core
