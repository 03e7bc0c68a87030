#include "online/rollback.h"

#include <algorithm>

#include "history/difference.h"

namespace graze::core::online {
namespace {

/// Between the checkpoints of a large state, as long as nothing goes wrong.
constexpr Step large_interval = 4;
constexpr Step logged_hash_interval = 3 * check_interval;
static_assert(logged_hash_interval <= hash_interval);
/// Past this the replay starts anew.
constexpr std::size_t max_log_bytes = 4'000'000;

/// Buttons and dragging know one pointer: that of whoever holds it, presses it or moves it, in that order.
void share_pointer(InputFrame& frame, const InputFrame& before) {
  const PlayerFrame* chosen = nullptr;
  int best = 0;
  for (std::size_t seat = 0; seat < frame.players.size(); ++seat) {
    const PlayerFrame& player = frame.players[seat];
    const ControlState button = player.get(first_pointer_button);
    const bool has_moved = player.pointer != before.player(seat).pointer;
    const int claim = button.has(ControlState::was_held) ? 3 : button.flags != 0 ? 2 : has_moved ? 1 : 0;
    if (claim <= best) continue;
    best = claim;
    chosen = &player;
  }
  frame.controls.clear();
  if (chosen == nullptr) return;
  frame.put(chosen->get(first_pointer_button));
  frame.pointer = chosen->pointer;
  frame.pressed_at = chosen->pressed_at;
}

}  // namespace

Status Rollback::restart() {
  checkpoints_.drop_from(0);
  GRAZE_TRY(checkpoints_.save(world_));
  confirmed_ = present();
  page_.jump_to(confirmed_);
  start_log(*last_confirmed());
  return {};
}

void Rollback::start_log(const Checkpoint& from) {
  log_ = {.seed = world_.seed, .first = from.step, .last = from.step, .images = from.saved.images};
  log_.states.put(from.step, from.saved.bytes);
  log_bytes_ = 0;
}

Status Rollback::read_foreign(const std::function<Status()>& read) {
  Names& names = world_.names;
  const std::size_t before = names.size();
  names.limit = std::min(max_names, before + room_for_names_);
  Status status = read();
  names.limit = max_names;
  room_for_names_ -= names.size() - before;
  return status;
}

// The state's pending input is the last step's, carried over: the guess for a player, and all there is for an empty
// seat, which the game's own code may play.
void Rollback::give_input(Given& given) {
  Input& input = world_.state.input;
  given.frame = input.pending();
  given.seats = ledger_.seats_at(present());
  given.known = 0;
  for (std::size_t seat = 0; seat < input.player_count; ++seat) {
    PlayerFrame& player = given.frame.add_player(seat);
    const bool plays = has_seat(given.seats, seat);
    if (const PlayerInput* known = plays ? ledger_.inputs[seat].find(present()) : nullptr) {
      static_cast<ControlFrame&>(player) = known->frame;
      given.known |= seat_bit(seat);
    }
    if (player.connected && !plays) player.release_all();
    player.connected = plays;
  }
  share_pointer(given.frame, input.latched());
  input.set_pending(given.frame);
}

void Rollback::give_tuning(Given& given) {
  given.tuning.clear();
  for (std::size_t seat = 0; seat < max_seats && given.tuning.empty(); ++seat) {
    if (!has_seat(given.known, seat)) continue;
    const Bytes& bytes = ledger_.inputs[seat].find(present())->tuning;
    Tuning tuning;
    if (bytes.empty() || !read_foreign([&] { return read_tuning(world_, bytes, tuning); }).ok()) continue;
    given.tuning = write_tuning(world_, tuning);
    set_tuning(world_.tuning_parts, world_.sprite_parts, std::move(tuning));
  }
}

bool Rollback::was_right(Step step) const {
  const Given& given = *given_.find(step);
  if (given.seats != ledger_.seats_at(step)) return false;
  for (std::size_t seat = 0; seat < max_seats; ++seat) {
    const PlayerInput* known = has_seat(given.seats, seat) ? ledger_.inputs[seat].find(step) : nullptr;
    if (known == nullptr) continue;
    const ControlFrame& used = given.frame.player(seat);
    if (used != known->frame || (!has_seat(given.known, seat) && !known->tuning.empty())) return false;
  }
  return true;
}

Status Rollback::run_step(Step age, bool is_new) {
  const Step step = present();
  Given& given = given_.put(step);
  give_input(given);
  give_tuning(given);
  page_.begin_step(step, age);
  page_.inner = std::exchange(world_.page, &page_);
  world_.repeating = !is_new;
  Status stepped = is_new ? take_(world_) : core::step(world_);
  world_.repeating = false;
  world_.page = page_.inner;
  if (world_.page != nullptr) page_.tell_what_was_asked(*world_.page);
  return stepped;
}

Status Rollback::advance(Step age) {
  const bool is_due = checkpoints_.are_small() || present() % large_interval == 0;
  if (is_due && checkpoints_.at(present()) == nullptr) GRAZE_TRY(checkpoints_.save(world_));
  easing.fade();
  return run_step(age, true);
}

// A large state is saved only where peers compare it, and where the next rollback will most likely start.
Status Rollback::run_again_to(Step end) {
  const Step first = present();
  const Step known = ledger_.known();
  page_.take_back(first);
  while (present() < end) {
    const bool is_due = checkpoints_.are_small() || present() % check_interval == 0 || present() == known;
    if (is_due && present() != first) GRAZE_TRY(checkpoints_.save(world_));
    GRAZE_TRY(run_step(end - present(), false));
  }
  counts.steps_run_again += end - first;
  return {};
}

Status Rollback::correct() {
  const Step end = present();
  Step wrong = confirmed_;
  while (wrong < end && was_right(wrong)) ++wrong;
  if (wrong == end) return {};
  ++counts.rollbacks;
  counts.depth = end - wrong;
  easing.note_places(world_);
  checkpoints_.drop_from(wrong + 1);
  const SavedState& saved = checkpoints_.latest(wrong)->saved;
  GRAZE_TRY(load_state(world_, saved.bytes, saved.memento.get()));
  GRAZE_TRY(run_again_to(end));
  easing.take_in(world_);
  return {};
}

void Rollback::confirm() {
  confirmed_ = std::max(confirmed_, std::min(ledger_.settled, present()));
  page_.release(world_, confirmed_);
  const Checkpoint& last = *last_confirmed();
  for (; log_.last < last.step; ++log_.last) {
    const Given& given = *given_.find(log_.last);
    if (!given.tuning.empty()) log_.settings.put(log_.last, given.tuning);
    log_.note_input(log_.last, given.frame);
    const Mark* input = log_.inputs.at(log_.last);
    log_bytes_ += 1 + given.tuning.size() + (input != nullptr ? input->bytes.size() + (2 * sizeof *input) : 0);
    const Checkpoint* after = checkpoints_.at(log_.last + 1);
    if (after != nullptr && after->step % logged_hash_interval == 0) log_.note_hash(after->step, after->hash);
  }
  if (log_bytes_ > max_log_bytes || log_.last - log_.first > max_replay_steps / 2) start_log(last);
  checkpoints_.thin(confirmed_);
}

Result<Bytes> Rollback::replay() {
  const Checkpoint* last = checkpoints_.at(log_.last);
  if (last == nullptr) return fail(ErrorCode::bad_state, {"there is no recording: the match has not begun"});
  log_.note_input(log_.last, last->pending);
  log_.last_hash = last->hash;
  return write_replay(log_);
}

Status Rollback::adopt(ByteView packed, bool own_past, Adopted& out) {
  UnpackedState coming;
  GRAZE_TRY(read_foreign([&] { return unpack_state(world_, packed, coming); }));
  const Step step = coming.loose.state.step;
  const Step end = present();
  const bool goes_on = own_past && step <= confirmed_ && ledger_.has_seal(step);
  const Checkpoint* own = goes_on ? checkpoints_.at(step) : nullptr;
  easing.note_places(world_);
  if (own != nullptr && own->hash != hash_of(coming.bytes)) {
    GRAZE_TRY(load_state(world_, own->saved.bytes, own->saved.memento.get()));
    out.difference = first_difference(world_, own->saved.bytes, coming.bytes);
  }
  enter_state(world_, coming.loose);
  out.step = step;
  out.has_gone_on = goes_on;
  if (!goes_on) return restart();
  checkpoints_.drop_from(0);
  GRAZE_TRY(checkpoints_.save(world_));
  start_log(*last_confirmed());
  GRAZE_TRY(run_again_to(end));
  easing.take_in(world_);
  return {};
}

}  // namespace graze::core::online
