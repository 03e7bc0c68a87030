#include "history/timeline.h"

#include <algorithm>

#include "tuning/tuning_archive.h"

namespace graze::core {
namespace {

/// About seventeen minutes' worth.
constexpr std::size_t max_keyframes = 4096;
/// Room for the input that is noted between two keyframes.
constexpr std::size_t budget_margin = 4096;
/// Comparing more than this round every step would slow the game down.
constexpr std::size_t max_watched_bytes = 8'000;
constexpr std::uint64_t steps_between_large_looks = 240;

std::size_t weight_of(const Track& track) {
  std::size_t weight = 0;
  for (const Mark& mark : track.marks) weight += (2 * sizeof mark) + mark.bytes.capacity();
  return weight;
}

/// Keeps the last mark before the step too, as it may still be in force.
void drop_before(Track& track, std::uint64_t step) {
  const std::size_t count = track.count_before(step);
  if (count > 1) track.marks.erase(track.marks.begin(), track.marks.begin() + static_cast<std::ptrdiff_t>(count - 1));
}

const Keyframe* edit_at(const Keyframes& keyframes, std::uint64_t step) {
  const Keyframe* frame = keyframes.latest(step);
  return frame != nullptr && frame->edit && frame->step == step ? frame : nullptr;
}

}  // namespace

Timeline::Timeline(World& world, std::size_t budget)
    : world_(world), budget_(budget), retuning_(world), current_(world.state.step) {
  log_.seed = world.seed;
  log_.first = log_.last = current_;
  world.edited = true;
  catch_up();
  watch_data();
  if (!keyframes_.all().empty()) start_ = {current_, keyframes_.all().front().saved.bytes};
}

std::size_t Timeline::bytes() const {
  return keyframes_.bytes() + edits_.bytes() + weight_of(log_.hashes) + weight_of(log_.settings) +
         weight_of(log_.inputs);
}

bool Timeline::retuned() const { return is_inherited() || !same_tuning(recorded_tuning_, world_.state.tuning); }

InputFrame Timeline::input_at(std::uint64_t step) const {
  InputFrame frame = log_.input_at(std::min(step, last()));
  if (step < last()) return frame;
  Input input;
  input.set_pending(frame);
  input.release_all();
  if (step > last()) input.latch();
  return input.pending();
}

void Timeline::catch_up() {
  if (retuning_.notice(world_, current_)) {
    retuning_.apply(world_, current_);
    ++revision_;
  }
  // A match has a past of its own. Leaving it is an edit.
  if (is_online(world_)) return;
  if (const Result<bool> changed = !world_.busy ? data_.has_changed(world_) : false; changed.ok() && *changed) {
    world_.edited = true;
  }
  if (!std::exchange(world_.edited, false)) return;
  // A recorder, which can no longer see the flag, goes by this.
  ++world_.restore_revision;
  retuning_.accept(world_);
  ++revision_;
  rewrite_future();
  log_.settings.drop_from(current_);
  keep_state(true);
}

void Timeline::retune(const Choices& choices) {
  catch_up();
  for (const auto& [key, choice] : choices) retuning_.choose(key, choice);
  retuning_.apply(world_, current_);
  ++revision_;
}

void Timeline::commit_settings() {
  if (!retuned() && recorded_offset_ == world_.state.ticket_offset) return;
  log_.note_settings(current_, world_);
  recorded_tuning_ = world_.state.tuning;
  recorded_offset_ = world_.state.ticket_offset;
  keep_to_budget();
}

// The recorded input stays, and what came of it is worked out again when it is needed.
void Timeline::drop_results(std::uint64_t from) {
  keyframes_.drop_from(from);
  log_.hashes.drop_from(from);
  // The hashes from here on will be this release's.
  if (from <= last()) log_.is_older = false;
  on_rewrite(from - 1);
}

void Timeline::start_anew() {
  keyframes_.drop_from(0);
  edits_.clear();
  inherited_until_ = 0;
  log_ = {.seed = log_.seed, .first = current_, .last = current_};
}

void Timeline::rewrite_future() {
  drop_results(current_ + 1);
  log_.settings.drop_from(current_ + 1);
  abandon_future(world_);
  const bool was_inherited = is_inherited();
  inherited_until_ = std::min(inherited_until_, current_);
  commit_settings();
  if (was_inherited) keep_state(true);
}

void Timeline::keep_state(bool edit) {
  if (const Status saved = save_state(world_, scratch_); !saved.ok()) {
    problem_ = saved.message();
    start_anew();
    return;
  }
  if (keyframes_.all().empty()) problem_.clear();
  const bool hashed = !log_.hashes.marks.empty() && log_.hashes.marks.back().step >= current_;
  if (!edit && !hashed && current_ % hash_interval == 0) log_.note_hash(current_, hash_of(scratch_.bytes));
  keyframes_.put({current_, {scratch_.bytes, std::move(scratch_.memento), std::move(scratch_.images)}, edit});
  keep_to_budget();
}

void Timeline::keep_to_budget() {
  const std::uint64_t needed = std::min(current_, visiting_from_);
  while ((keyframes_.all().size() > max_keyframes || bytes() + budget_margin > budget_) && keyframes_.shed(needed)) {
    log_.first = keyframes_.all().front().step;
    for (Track* track : {&log_.hashes, &log_.settings, &log_.inputs}) drop_before(*track, log_.first);
    edits_.keep_within(first(), last());
  }
}

void Timeline::watch_data() {
  data_.forget();
  if (data_.size() > max_watched_bytes && current_ % steps_between_large_looks != 0) return;
  if (!data_.look(world_).ok() || data_.size() > max_watched_bytes) data_.forget();
}

void Timeline::finish_step() {
  ++revision_;
  log_.last = std::max(log_.last, ++current_);
  // While the state cannot be saved, there is no past to go back to.
  if (keyframes_.all().empty()) start_anew();
  if (const Status agreed = log_.verify(current_, world_); !agreed.ok()) {
    problem_ = agreed.message();
    drop_results(current_);
  }
  const Keyframe* kept = keyframes_.latest(current_);
  if (current_ % keyframe_interval == 0 && (kept == nullptr || kept->step != current_)) keep_state(false);
}

Status Timeline::step(const std::function<Status()>& take) {
  catch_up();
  if (following_ && current_ < last()) {
    if (retuned()) rewrite_future();
    depart();
    world_.repeating = true;
    Status stepped = repeat_step(take);
    world_.repeating = false;
    failed_step_ = Unhandled::failed(stepped) ? current_ : nowhere;
    arrive();
    following_ = current_ < last();
    return stepped;
  }
  if (travelled_) play_on();
  meet_visitor(world_);
  catch_up();
  following_ = false;
  commit_settings();
  log_.note_input(current_, world_.state.input.pending());
  const std::uint64_t before = world_.state.step;
  Status stepped = take();
  if (world_.state.step == before) return stepped;
  const bool game_retuned = retuning_.notice_step(world_, current_ + 1, true);
  recorded_tuning_ = world_.state.tuning;
  finish_step();
  failed_step_ = Unhandled::failed(stepped) ? current_ : nowhere;
  watch_data();
  if (game_retuned) retuning_.apply(world_, current_);
  return stepped;
}

Status Timeline::enter(const Keyframe& frame) {
  GRAZE_TRY(frame.step < inherited_until_ ? load_inherited(frame.saved.bytes)
                                          : load_state(world_, frame.saved.bytes, frame.saved.memento.get()));
  current_ = frame.step;
  return {};
}

Status Timeline::repeat_step(const std::function<Status()>& take) {
  world_.state.input.set_pending(log_.input_at(current_));
  retuning_.accept(world_);
  const std::uint64_t before = world_.state.step;
  Status stepped = take();
  if (world_.state.step == before) return stepped;
  retuning_.notice_step(world_, current_ + 1, world_.live);
  finish_step();
  if (const Keyframe* frame = edit_at(keyframes_, current_)) {
    GRAZE_TRY(enter(*frame));
  } else if (edits_.repeat(world_, current_)) {
    ++world_.restore_revision;
    keep_state(true);
  }
  log_.apply_settings(current_, world_);
  return stepped;
}

Status Timeline::preview_changes(std::uint64_t step, bool intact) const {
  if (const Keyframe* frame = intact ? edit_at(keyframes_, step) : nullptr) {
    GRAZE_TRY(load_state(world_, frame->saved.bytes, frame->saved.memento.get()));
  } else {
    edits_.preview(world_, step);
  }
  if (intact) log_.apply_settings(step, world_);
  return {};
}

// Between these two, the world is exactly as it was recorded. Outside them it is open to edits, so a sprite that is
// spawned must not get a handle of the recorded future.
void Timeline::depart() {
  if (retuned()) set_tuning(world_.tuning_parts, world_.sprite_parts, recorded_tuning_);
  world_.state.ticket_offset = recorded_offset_;
}

void Timeline::arrive() {
  recorded_tuning_ = world_.state.tuning;
  recorded_offset_ = world_.state.ticket_offset;
  left_input_ = world_.state.input.pending();
  retuning_.apply(world_, current_);
  abandon_future(world_);
  watch_data();
  travelled_ = true;
  ++revision_;
}

Status Timeline::go_to(std::uint64_t step) {
  const Silence silence(world_);
  const Keyframe* frame = keyframes_.latest(step);
  if (frame != nullptr && (current_ < frame->step || current_ > step)) {
    GRAZE_TRY(enter(*frame));
    log_.apply_settings(current_, world_);
  }
  while (current_ < std::min(step, last())) GRAZE_TRY(repeat_step([this] { return core::step(world_); }));
  return {};
}

std::uint64_t Timeline::nearest_reachable(std::uint64_t step) const {
  if (step >= inherited_until_) return step;
  const std::vector<Keyframe>& frames = keyframes_.all();
  const auto after = std::ranges::upper_bound(frames, step, {}, &Keyframe::step);
  return after[-1].step;
}

Status Timeline::seek(std::uint64_t step) {
  GRAZE_TRY(require_idle(world_, "seek"));
  GRAZE_TRY(refuse_online(world_, "going back in time"));
  catch_up();
  GRAZE_TRY(check_number("step", static_cast<double>(step), static_cast<double>(first()), static_cast<double>(last())));
  following_ = false;
  step = nearest_reachable(step);
  if (step == current_) return {};
  depart();
  Status gone = go_to(step);
  arrive();
  return gone;
}

Status Timeline::visit(const std::function<Status()>& work) {
  GRAZE_TRY(refuse_online(world_, "going back in time"));
  SavedState present;
  GRAZE_TRY(save_state(world_, present));
  visiting_from_ = current_;
  depart();
  Status worked = work();
  GRAZE_TRY(load_state(world_, present.bytes, present.memento.get()));
  current_ = std::exchange(visiting_from_, nowhere);
  retuning_.accept(world_);
  return worked;
}

Status Timeline::review(std::uint64_t from, std::uint64_t to, const std::function<void(std::uint64_t)>& look) {
  GRAZE_TRY(require_idle(world_, "review"));
  catch_up();
  from = std::max(from, inherited_until_);
  if (from >= to) return {};
  const Silence silence(world_);
  return visit([&]() -> Status {
    GRAZE_TRY(go_to(from));
    while (current_ < std::min(to, last())) {
      GRAZE_TRY(repeat_step([&] {
        Status stepped = core::step(world_);
        look(current_ + 1);
        return stepped;
      }));
    }
    return {};
  });
}

void Timeline::play_recorded() { following_ = current_ < last(); }

void Timeline::play_on() {
  catch_up();
  following_ = false;
  if (!std::exchange(travelled_, false) || is_online(world_)) return;
  ++revision_;
  log_.inputs.drop_from(current_);
  log_.last = current_;
  log_.is_older = false;
  edits_.keep_within(first(), last());
  rewrite_future();
  Input& input = world_.state.input;
  for (const ControlState& left : left_input_.controls) {
    if (input.pending().get(left.control) == left) input.set(left.control, 0);
  }
  for (std::size_t player = 0; player < left_input_.players.size(); ++player) {
    for (const ControlState& left : left_input_.players[player].controls) {
      if (input.pending().player(player).get(left.control) == left) input.pending_of(player).set(left.control, 0);
    }
  }
}

}  // namespace graze::core
