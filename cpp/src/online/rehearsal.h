// A match against this machine's other players, whose input comes late or is lost as on a network.
#pragma once

#include <deque>

#include "math/random.h"
#include "online/session.h"

namespace graze::core::online {

struct Conditions {
  double round_trip_milliseconds = 100;
  /// From 0 to 1.
  double loss = 0.05;
};

class Rehearsal final : public Session {
 public:
  Rehearsal(World& of_world, const StepFunction& take, Conditions given)
      : Session(of_world, take, 0), conditions(given) {}

  [[nodiscard]] double ping() const override { return conditions.round_trip_milliseconds; }

  Conditions conditions;

 private:
  /// Like a real one, each packet has all the input that has not arrived yet.
  struct Delivery {
    std::uint64_t tick = 0;
    Step end = 0;
  };

  Status play() override;

  std::array<StepRing<PlayerInput>, max_seats> made_;
  Step made_end_ = 0;
  std::deque<Delivery> on_the_way_;
  Random random_ = Random::seeded(1);
};

}  // namespace graze::core::online
