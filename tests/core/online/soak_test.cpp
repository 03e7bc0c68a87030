// GRAZE_SOAK_STEPS sets how many confirmed steps are played.
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>

#include "online/network.h"

using namespace graze;
using namespace graze::testing;

namespace {

int below(Network& network, int count) { return static_cast<int>(network.random.unit() * count); }

/// None of these cuts a match in two, after which one side's steps are given up.
void disturb(Network& network) {
  const int seat = below(network, network.players + 1);
  if (!network.machines.contains(seat)) return void(network.join(seat));
  Machine& machine = network[seat];
  const bool leads = machine.inner().leader() == static_cast<std::size_t>(seat);
  const int kind = below(network, 6);
  UNSCOPED_INFO("at " << network.now << " ms, disturbance " << kind << " for seat " << seat
                      << (leads ? ", which leads" : ""));
  if (kind == 0) {
    machine.cut_until = network.now + (network.random.unit() * 1500);
  } else if (kind == 1) {
    machine.match.set_away(machine.is_asleep = true);
    network.run(network.random.unit() * 8);
    machine.match.set_away(machine.is_asleep = false);
  } else if (kind == 2 && !leads) {
    network.crash(seat);
    network.run(network.random.unit() * 5);
    network.join(seat);
  } else if (kind == 3) {
    machine.game.param("shot speed")->set_value(1 + below(network, 3));
    network.run(3);
    machine.game.param("shot speed")->set_value(2);
  } else if (kind == 4) {
    network.weather.latency = network.random.unit() * 300;
  }
}

Step play_a_match(std::uint64_t seed) {
  Network network(2 + (static_cast<int>(seed) % 3), {}, seed);
  network.weather = {
      .latency = network.random.unit() * 300, .jitter = network.random.unit() * 60, .loss = 0.2, .doubles = 0.05};
  INFO("seed " << seed << ", latency " << network.weather.latency);
  network.join(0);
  network.join(1);
  for (int round = 0; round < 6; ++round) {
    network.run(6);
    disturb(network);
  }
  network.run(8);
  network.check_together();
  network.check_one_history();
  for (const auto& [seat, machine] : network.machines) check_replay(*machine);
  return network[0].confirmed();
}

}  // namespace

TEST_CASE("through lag, loss, outages and late joins, all confirm one history, which an offline replay repeats") {
  const char* asked = std::getenv("GRAZE_SOAK_STEPS");
  const Step wanted = asked != nullptr ? std::strtoull(asked, nullptr, 10) : 12'000;
  Step steps = 0;
  std::uint64_t seed = 0;
  while (steps < wanted) steps += play_a_match(++seed);
  if (asked != nullptr) WARN(steps << " confirmed steps, in " << seed << " matches");
}
