#include "online/ledger.h"

namespace graze::core::online {

Seats Ledger::seats_at(Step step) const { return has_seal(step) ? *seats_.find(step) : last_seats_; }

bool Ledger::is_whole(Step step) const {
  const Seats seats = seats_at(step);
  for (std::size_t seat = 0; seat < max_seats; ++seat) {
    if (has_seat(seats, seat) && inputs[seat].find(step) == nullptr) return false;
  }
  return seats != 0;
}

Step Ledger::known() const {
  Step step = settled;
  while (is_whole(step)) ++step;
  return step;
}

void Ledger::seal(Seats seats) { last_seats_ = seats_.put(sealed++) = seats; }

void Ledger::settle() {
  while (settled < sealed && is_whole(settled)) ++settled;
}

void Ledger::drop_unsettled_seals() {
  sealed = settled;
  if (has_seal(sealed - 1)) last_seats_ = seats_at(sealed - 1);
}

void Ledger::restart(Step step) {
  sealed = settled = step;
  seats_.drop_from(0);
  last_seats_ = 0;
}

}  // namespace graze::core::online
