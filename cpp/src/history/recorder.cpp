#include "history/recorder.h"

#include <cstring>

#include "base/room.h"
#include "history/envelope.h"
#include "tuning/tuning_archive.h"

namespace graze::core {
namespace {

/// For the marks of the step in which a recording ends.
constexpr std::size_t margin = 4096;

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
  return data_.look(world);
}

// It goes back to the last step whose hash it has, as what came after may have been changed in ways that it cannot
// hold.
void Recorder::end() {
  has_ended_ = true;
  Recording& log = recording_;
  const Mark& state = log.states.marks.back();
  const Mark* hash = log.hashes.marks.empty() ? nullptr : &log.hashes.marks.back();
  if (hash != nullptr && hash->step > state.step) {
    log.last = hash->step;
    std::memcpy(&log.last_hash, hash->bytes.data(), sizeof log.last_hash);
    log.inputs.drop_from(log.last);
  } else {
    log.last = state.step;
    log.last_hash = hash_of(state.bytes);
    log.inputs.drop_from(log.last + 1);
  }
  log.settings.drop_from(log.last);
}

bool Recorder::make_room(ByteView mark) {
  // A replay is written, wrapped and handed over while the recording stays.
  const std::size_t size = size_ + weight_in_file(mark);
  const bool crosses_megabyte = size >> 20U != size_ >> 20U;
  if (size + margin > max_history_bytes || (crosses_megabyte && !check_room(2 * size).ok())) return false;
  size_ = size;
  return true;
}

Status Recorder::note_state(World& world) {
  SavedState saved;
  GRAZE_TRY(save_state(world, saved));
  const Mark* replaced = recording_.states.at(recording_.last);
  if (replaced != nullptr) size_ -= weight_in_file(replaced->bytes);
  if (!make_room(saved.bytes)) {
    if (recording_.states.marks.empty()) return fail(ErrorCode::limit, {"the state is too large to record"});
    end();
    return {};
  }
  recording_.states.put(recording_.last, saved.bytes);
  recording_.settings.drop_from(recording_.last);
  for (const std::vector<ImageRef>* images : {&recording_.images, &saved.images}) {
    for (const ImageRef& image : *images) world.library.mention(*image);
  }
  recording_.images = world.library.take_mentioned();
  return {};
}

Status Recorder::note_changes(World& world) {
  Result<bool> has_new_data = data_.has_changed(world);
  if (!has_new_data) return has_new_data.status();
  if (world.edited || world.restore_revision != restore_revision_ || *has_new_data) {
    GRAZE_TRY(note_state(world));
  } else if (!same_tuning(tuning_, world.state.tuning)) {
    recording_.note_settings(recording_.last, world);
  }
  if (has_ended_) return {};
  recording_.note_input(recording_.last, world.state.input.pending());
  for (const Track* track : {&recording_.hashes, &recording_.settings, &recording_.inputs}) {
    const Mark* mark = track->at(recording_.last);
    if (mark != nullptr && !has_ended_ && !make_room(mark->bytes)) end();
  }
  return {};
}

Status Recorder::step(World& world, StepFunction take) {
  if (!has_ended_ && recording_.last - recording_.first == max_replay_steps) end();
  if (!has_ended_) GRAZE_TRY(note_changes(world));
  if (has_ended_) return take(world);
  const std::uint64_t before = world.state.step;
  Status stepped = take(world);
  if (world.state.step == before) return stepped;
  Status noted = watch(world);
  if (++recording_.last % hash_interval == 0) recording_.note_hash(recording_.last, *hash_state(world));
  return stepped.ok() ? std::move(noted) : std::move(stepped);
}

Result<Bytes> Recorder::replay_file(World& world) {
  if (!has_ended_) GRAZE_TRY(note_changes(world));
  if (!has_ended_) {
    GRAZE_TRY(watch(world));
    recording_.last_hash = *hash_state(world);
  }
  return write_replay(recording_);
}

Status run_replay(World& world, ByteView file, StepFunction take) {
  GRAZE_TRY(require_idle(world, "replay"));
  GRAZE_TRY(refuse_online(world, "a replay"));
  Recording recording;
  GRAZE_TRY(read_replay(world, file, recording));
  Status played = play(world, recording, take);
  abandon_future(world);
  meet_visitor(world);
  world.edited = true;
  return played;
}

}  // namespace graze::core
