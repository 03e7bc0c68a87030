#include "online/session.h"

#include <algorithm>
#include <cmath>

#include "online/packet.h"
#include "tuning/tuning_archive.h"

namespace graze::core::online {
namespace {

/// Seals take a whole round trip, and are almost never a surprise.
constexpr Step unsettled_steps = 48;

Vec2 within(Vec2 point, double most) { return {std::clamp(point.x, -most, most), std::clamp(point.y, -most, most)}; }

}  // namespace

Step delay_for(double round_trip_steps) {
  return static_cast<Step>(std::clamp(std::round(round_trip_steps / 2) - 1, 1.0, 6.0));
}

Status check_mover_online(const Input& input, const SpriteRecord& sprite) {
  for (std::size_t move = 0; sprite.mover && move < move_count; ++move) {
    for (const Source source : sprite.mover->keys[move]) {
      if (source >= control_count) continue;
      return fail(ErrorCode::bad_state, {"online, a mover cannot follow the code '", input.name_of(source),
                                         "', which is this machine's alone: give it an action, and a player"});
    }
  }
  return {};
}

Status check_can_join(const World& world) {
  GRAZE_TRY(require_idle(world, "join"));
  GRAZE_TRY(refuse_online(world, "joining"));
  const Input& input = world.state.input;
  if (input.player_count < 2 || input.player_count > max_seats) {
    return fail(ErrorCode::limit,
                {"online, the option players must be from 2 to ", max_seats, ", not ", input.player_count});
  }
  for (Slot slot = 0; slot < world.state.sprites.size(); ++slot) {
    if (world.state.sprites[slot].alive()) GRAZE_TRY(check_mover_online(input, world.state.sprites[slot]));
  }
  return {};
}

Session::Session(World& of_world, const StepFunction& take, std::size_t own_player)
    : rollback(of_world, ledger, take), world(of_world) {
  meet_visitor(world);
  State& state = world.state;
  own_input = state.input;
  InputFrame rest;
  for (std::size_t seat = 0; seat < state.input.player_count; ++seat) rest.add_player(seat).connected = true;
  state.input.set_pending(rest);
  state.input.latch();
  // The state is sent to peers.
  state.store.clear();
  state.hashed_visitor = {};
  state.is_apart = true;
  world.own_input = &own_input;
  world.own_player = own_player;
}

void Session::end() {
  rollback.release_all();
  world.own_input = nullptr;
  world.own_player = 0;
  world.seating.give_all_to({});
  Input& input = world.state.input;
  input.set_pending(own_input.pending());
  meet_visitor(world);
  world.seating.refresh(input);
  world.state.is_apart = false;
  world.edited = true;
}

void Session::set_tuning_to(const Tuning& tuning) {
  if (!same_tuning(world.state.tuning, tuning)) set_tuning(world.tuning_parts, world.sprite_parts, tuning);
}

Status Session::tick() {
  GRAZE_TRY(world.unhandled.take());
  ++ticks;
  if (has_begun && !same_tuning(world.state.tuning, shown_tuning_)) {
    wish_ = world.state.tuning;
    is_wish_sent_ = false;
  }
  if (has_begun) set_tuning_to(true_tuning_);
  world.seating.update(own_input);

  const Step before = rollback.present();
  Status played = play();
  is_waiting = rollback.present() == before;
  if (is_waiting && has_begun) ++waits;

  if (is_wish_sent_ && rollback.present() > wish_step_) wish_.reset();
  true_tuning_ = world.state.tuning;
  if (wish_) set_tuning_to(*wish_);
  shown_tuning_ = world.state.tuning;
  world.edited = false;
  send_mix(world);
  return played;
}

bool Session::may_step() const {
  const Step step = rollback.present();
  return ledger.seats_at(step) != 0 && step < ledger.known() + guessed_steps && step < ledger.settled + unsettled_steps;
}

void Session::take_input(std::size_t player, Step step, PlayerInput& out) {
  ControlFrame& frame = out.frame;
  frame = own_input.pending().player(player);
  // A mouse that the game never reads must not cost rollbacks.
  const bool is_pressed = !frame.controls.empty() && frame.controls.front().control < pointer_button_count;
  const bool is_used = world.reads_player_pointers || world.sprite_cache.any_focusable ||
                       (is_pressed && frame.controls.front().flags != 0);
  if (is_used) sent_pointers_[player] = within(frame.pointer, farthest_pointer);
  frame.pointer = sent_pointers_[player];
  frame.pressed_at = within(frame.pressed_at, farthest_pointer);
  frame.wheel = within(frame.wheel, farthest_pointer);

  out.tuning.clear();
  // One at a time, as each is sent again and again until it has arrived.
  if (!wish_ || is_wish_sent_ || wish_step_ > ledger.settled + 1) return;
  out.tuning = write_tuning(world, *wish_);
  is_wish_sent_ = true;
  wish_step_ = step;
  if (out.tuning.size() <= max_tuning_bytes) return;
  problem = join({"a tuning of more than ", max_tuning_bytes, " bytes cannot be changed during a match"});
  out.tuning.clear();
}

}  // namespace graze::core::online
