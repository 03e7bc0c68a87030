// GRAZE_SOAK_STEPS sets how many confirmed steps are played, and GRAZE_SOAK_SEED the first match.
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>

#include "online/network.h"

using namespace graze;
using namespace graze::testing;

namespace {

std::uint64_t setting(const char* name, std::uint64_t usual) {
  const char* given = std::getenv(name);
  return given != nullptr ? std::strtoull(given, nullptr, 10) : usual;
}

int below(Network& network, int count) { return static_cast<int>(network.random.unit() * count); }

/// None of these cuts a match in two, after which one side's steps are given up.
void disturb(Network& network, std::string& story) {
  const int seat = below(network, network.players + 1);
  if (!network.machines.contains(seat)) return void(network.join(seat));
  Machine& machine = network[seat];
  const bool leads = machine.inner().leader() == static_cast<std::size_t>(seat);
  const int kind = below(network, 6);
  story += core::join(
      {"\nat step ", machine.confirmed(), ", kind ", kind, " for seat ", seat, leads ? ", which leads" : ""});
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
  std::string story;
  for (int round = 0; round < 6; ++round) {
    network.run(6);
    disturb(network, story);
  }
  network.run(8);
  INFO(story);
  network.check_together();
  network.check_one_history();
  // Of at least 44 seconds. At the worst lag, steps come a little slower than 60 a second.
  CHECK(network[0].confirmed() > 1800);
  for (const auto& [seat, machine] : network.machines) check_replay(*machine);
  return network[0].confirmed();
}

}  // namespace

TEST_CASE("through lag, loss, outages and late joins, all confirm one history, which an offline replay repeats") {
  const Step wanted = setting("GRAZE_SOAK_STEPS", 12'000);
  Step steps = 0;
  std::uint64_t seed = setting("GRAZE_SOAK_SEED", 1);
  while (steps < wanted) steps += play_a_match(seed++);
  if (wanted > 12'000) WARN(steps << " confirmed steps, before seed " << seed);
}
