#include "online/rehearsal.h"

#include <cmath>

namespace graze::core::online {

Status Rehearsal::play() {
  const std::size_t players = own_input.player_count;
  if (!has_begun) {
    GRAZE_TRY(rollback.restart());
    ledger.restart(made_end_ = rollback.present());
    has_begun = true;
  }
  const double round_trip = conditions.round_trip_milliseconds / milliseconds_a_step;
  delay = delay_for(round_trip);
  for (; made_end_ <= rollback.present() + delay; ++made_end_) {
    take_input(0, made_end_, ledger.inputs[0].put(made_end_));
    for (std::size_t seat = 1; seat < players; ++seat) take_input(seat, made_end_, made_[seat].put(made_end_));
    own_input.latch();
  }
  if (random_.unit() >= conditions.loss)
    on_the_way_.push_back({ticks + static_cast<std::uint64_t>(std::round(round_trip / 2)), made_end_});
  for (; !on_the_way_.empty() && on_the_way_.front().tick <= ticks; on_the_way_.pop_front()) {
    for (Step step = ledger.sealed; step < on_the_way_.front().end; ++step) {
      for (std::size_t seat = 1; seat < players; ++seat) ledger.inputs[seat].put(step) = *made_[seat].find(step);
      ledger.seal(static_cast<Seats>(seat_bit(players) - 1));
    }
  }
  ledger.settle();
  GRAZE_TRY(rollback.correct());
  if (may_step()) GRAZE_TRY(rollback.advance());
  rollback.confirm();
  return {};
}

}  // namespace graze::core::online
