// A timeline as a replay, and a replay as a timeline.
#include "history/timeline.h"

namespace graze::core {
namespace {

void copy_marks(const Track& from, std::uint64_t first, Track& to) {
  for (const Mark& mark : from.marks) {
    if (mark.step >= first) to.marks.push_back(mark);
  }
}

}  // namespace

Result<Bytes> Timeline::export_replay() {
  GRAZE_TRY(require_idle(world_, "export"));
  catch_up();
  if (keyframes_.all().empty()) return fail(ErrorCode::bad_state, {problem_});

  // The last hash takes a visit to the end, from which the present must come back as it was.
  SavedState present;
  GRAZE_TRY(save_state(world_, present));
  visiting_from_ = current_;
  depart();
  Status gone = go_to(last());
  world_.state.input.set_pending(log_.input_at(last()));
  Result<std::uint64_t> last_hash = hash_state(world_);
  GRAZE_TRY(load_state(world_, present.bytes, present.memento.get()));
  current_ = std::exchange(visiting_from_, nowhere);
  GRAZE_TRY(std::move(gone));
  GRAZE_TRY(last_hash.status());

  Recording out{.seed = log_.seed, .first = first(), .last = last(), .last_hash = *last_hash};
  copy_marks(log_.hashes, first() + 1, out.hashes);
  copy_marks(log_.settings, first(), out.settings);
  out.note_input(first(), log_.input_at(first()));
  copy_marks(log_.inputs, first() + 1, out.inputs);
  for (const Keyframe& frame : keyframes_.all()) {
    if (frame.edit || frame.step == first()) out.states.put(frame.step, frame.saved.bytes);
  }
  return write_replay(out);
}

Status Timeline::load_replay(ByteView file) {
  GRAZE_TRY(require_idle(world_, "replay"));
  if (file.size() > budget_)
    return fail(ErrorCode::limit, {"replay: it is larger than the timeline's ", budget_, " bytes"});
  Recording loaded;
  GRAZE_TRY(read_replay(world_, file, loaded));
  keyframes_.drop_from(0);
  for (Mark& state : std::exchange(loaded.states.marks, {})) {
    keyframes_.put({state.step, {std::move(state.bytes), nullptr}, true});
  }
  log_ = std::move(loaded);
  retuning_ = {};
  problem_.clear();
  following_ = world_.edited = false;
  Status entered = enter(keyframes_.all().front());
  log_.apply_settings(current_, world_);
  arrive();
  return entered;
}

}  // namespace graze::core
