#include "history/recorder.h"

#include "history/envelope.h"
#include "tuning/tuning_archive.h"

namespace graze::core {
namespace {

Status play(World& world, const Recording& recording, StepFunction take) {
  const Silence silence(world);
  for (std::uint64_t step = recording.first;; ++step) {
    if (const Mark* state = recording.states.at(step)) GRAZE_TRY(load_state(world, state->bytes));
    recording.apply_settings(step, world);
    world.state.input.set_pending(recording.input_at(step));
    if (step == recording.last) return recording.verify(step, world, recording.last_hash);
    GRAZE_TRY(take(world));
    GRAZE_TRY(recording.verify(step + 1, world));
  }
}

}  // namespace

Status Recorder::start(World& world) {
  recording_.seed = world.seed;
  recording_.first = recording_.last = world.state.step;
  GRAZE_TRY(note_state(world));
  return watch(world);
}

Status Recorder::watch(World& world) {
  tuning_ = world.state.tuning;
  restore_revision_ = world.restore_revision;
  return save_game_data(world, game_data_);
}

Status Recorder::note_state(World& world) {
  SavedState saved;
  GRAZE_TRY(save_state(world, saved));
  if (const Mark* replaced = recording_.states.at(recording_.last)) state_bytes_ -= replaced->bytes.size();
  state_bytes_ += saved.bytes.size();
  recording_.states.put(recording_.last, saved.bytes);
  recording_.settings.drop_from(recording_.last);
  return {};
}

Status Recorder::note_changes(World& world) {
  // Nothing tells of a change to the game's own data, so it is compared.
  Bytes game_data;
  GRAZE_TRY(save_game_data(world, game_data));
  if (world.edited || world.restore_revision != restore_revision_ || game_data != game_data_) {
    GRAZE_TRY(note_state(world));
  } else if (!same_tuning(tuning_, world.state.tuning)) {
    recording_.note_settings(recording_.last, world);
  }
  recording_.note_input(recording_.last, world.state.input.pending());
  return {};
}

Status Recorder::step(World& world, StepFunction take) {
  // One that has grown too long or too large to save stops growing, and the game goes on.
  if (recording_.last - recording_.first > max_replay_steps || state_bytes_ > max_history_bytes) return take(world);
  GRAZE_TRY(note_changes(world));
  const std::uint64_t before = world.state.step;
  Status stepped = take(world);
  if (world.state.step == before) return stepped;
  Status noted = watch(world);
  if (++recording_.last % hash_interval == 0) recording_.note_hash(recording_.last, *hash_state(world));
  return stepped.ok() ? std::move(noted) : std::move(stepped);
}

Result<Bytes> Recorder::replay_file(World& world) {
  GRAZE_TRY(check_size(state_bytes_));
  GRAZE_TRY(note_changes(world));
  GRAZE_TRY(watch(world));
  recording_.last_hash = *hash_state(world);
  return write_replay(recording_);
}

Status run_replay(World& world, ByteView file, StepFunction take) {
  GRAZE_TRY(require_idle(world, "replay"));
  Recording recording;
  GRAZE_TRY(read_replay(world, file, recording));
  Status played = play(world, recording, take);
  abandon_future(world);
  world.edited = true;
  return played;
}

}  // namespace graze::core
