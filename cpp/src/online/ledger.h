// What is known of each step of a match: who played in it, and what they did.
#pragma once

#include <array>
#include <vector>

#include "input/input_frame.h"

namespace graze::core::online {

using Step = std::uint64_t;
/// A bit for each player.
using Seats = std::uint8_t;

inline constexpr std::size_t max_seats = 4;
inline constexpr Step remembered_steps = 1024;

constexpr Seats seat_bit(std::size_t seat) { return static_cast<Seats>(1U << seat); }
constexpr bool has_seat(Seats seats, std::size_t seat) { return seat < max_seats && (seats & seat_bit(seat)) != 0; }

/// A value for any of the last so many steps. It takes no more memory, whatever steps it is given.
template <class Value>
class StepRing {
 public:
  [[nodiscard]] const Value* find(Step step) const {
    const Slot& slot = slots_[static_cast<std::size_t>(step % remembered_steps)];
    return slot.step == step ? &slot.value : nullptr;
  }
  /// It still has the value of an earlier step.
  Value& put(Step step) {
    Slot& slot = slots_[static_cast<std::size_t>(step % remembered_steps)];
    slot.step = step;
    return slot.value;
  }
  void drop_from(Step step) {
    for (Slot& slot : slots_) {
      if (slot.step >= step) slot.step = none;
    }
  }

 private:
  static constexpr Step none = ~Step{0};
  struct Slot {
    Step step = none;
    Value value{};
  };
  std::vector<Slot> slots_{static_cast<std::size_t>(remembered_steps)};
};

struct PlayerInput {
  ControlFrame frame;
  /// Empty, unless they change the tuning at this step.
  Bytes tuning;
};

struct Ledger {
  std::array<StepRing<PlayerInput>, max_seats> inputs;
  /// Before this step it has been decided who plays.
  Step sealed = 0;
  /// Before this step their input is known too, so nothing there will change.
  Step settled = 0;

  /// After the last seal, a guess. It is 0 until there has been one.
  [[nodiscard]] Seats seats_at(Step step) const;
  [[nodiscard]] bool has_seal(Step step) const { return step < sealed && seats_.find(step) != nullptr; }
  /// The first step that lacks the input of somebody who plays in it.
  [[nodiscard]] Step known() const;
  void seal(Seats seats);
  void settle();
  void drop_unsettled_seals();
  void restart(Step step);

 private:
  [[nodiscard]] bool is_whole(Step step) const;

  StepRing<Seats> seats_;
  Seats last_seats_ = 0;
};

}  // namespace graze::core::online
