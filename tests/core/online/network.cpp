#include "online/network.h"

#include <catch2/catch_test_macros.hpp>

#include "support/refusal.h"

namespace graze::testing {

Machine& Network::join(int seat, const SetUp& more) {
  Machine& machine = *(machines[seat] = std::make_unique<Machine>(players));
  core::Access::engine(machine.game).world.page = &machine;
  REQUIRE(set_up_arena(machine.game).ok());
  if (more) more(machine.game);
  machine.rate = 0.995 + (random.unit() * 0.01);
  machine.next_tick = now + (random.unit() * 16);
  machine.match = loaded(machine.game.join({
      .player = seat,
      .send = [this, seat](int to, core::ByteView bytes) { send(seat, to, {bytes.begin(), bytes.end()}); },
      .now = [this] { return now; },
      .nonce = ++visits_,
  }));
  return machine;
}

void Network::join_all(const SetUp& more) {
  for (int seat = 0; seat < players; ++seat) join(seat, more);
}

void Network::send(int from, int to, core::Bytes bytes) {
  if (tamper) tamper(from, to, bytes);
  if (now < machines.at(from)->cut_until) return;
  for (int copy = random.unit() < weather.doubles ? 2 : 1; copy > 0; --copy) {
    if (random.unit() < weather.loss) continue;
    flights_.emplace(now + weather.latency + (random.unit() * weather.jitter), Flight{from, to, bytes});
  }
}

void Network::deliver(const Flight& flight) {
  const auto found = machines.find(flight.to);
  if (found != machines.end() && now >= found->second->cut_until)
    found->second->match.receive(flight.from, flight.bytes);
}

void Network::tick(Machine& machine) {
  machine.next_tick += core::online::milliseconds_a_step / (machine.rate * machine.match.speed());
  if (machine.is_asleep || machine.match.status() == MatchStatus::left) return;
  if (random.unit() < machine.restlessness) {
    static constexpr std::array keys{"KeyA", "ArrowRight", "KeyW", "ArrowDown"};
    const auto choice = static_cast<std::size_t>(random.unit() * 6);
    if (choice >= keys.size()) machine.jumps += (machine.holds_jump = !machine.holds_jump) ? 1 : 0;
    machine.game.keyboard().set(choice < keys.size() ? keys[choice] : "Space",
                                choice < keys.size() ? random.unit() < 0.5 : machine.holds_jump);
  }
  if (const Status stepped = machine.game.step(); !stepped.ok()) FAIL(stepped.message());
  if (machine.match.status() == MatchStatus::waiting) return;
  const core::online::Checkpoint& last = *machine.inner().rollback.last_confirmed();
  for (const core::online::Checkpoint& each : machine.inner().rollback.checkpoints().all()) {
    if (each.step + 64 < last.step || each.step > last.step) continue;
    machine.hashes[each.step] = each.hash;
    if (history_.emplace(each.step, each.hash).first->second != each.hash) disputed_.push_back(each.step);
  }
}

void Network::run(double seconds) {
  const double end = now + (seconds * 1000);
  while (true) {
    Machine* next = nullptr;
    for (const auto& [seat, machine] : machines) {
      if (next == nullptr || machine->next_tick < next->next_tick) next = machine.get();
    }
    const bool is_arrival = !flights_.empty() && flights_.begin()->first <= next->next_tick;
    now = std::min(end, is_arrival ? flights_.begin()->first : next->next_tick);
    if (now == end) return;
    is_arrival ? deliver(flights_.extract(flights_.begin()).mapped()) : tick(*next);
  }
}

void Network::check_together() {
  Step least = ~Step{0};
  Step most = 0;
  for (const auto& [seat, machine] : machines) {
    INFO("seat " << seat);
    REQUIRE(machine->match.status() != MatchStatus::waiting);
    least = std::min(least, machine->confirmed() - 1);
    most = std::max(most, machine->confirmed());
  }
  REQUIRE(most - least < 100);
  least -= least % core::online::check_interval;
  const Machine& first = *machines.begin()->second;
  for (const auto& [seat, machine] : machines) {
    INFO("seat " << seat << ", step " << least);
    REQUIRE(machine->hashes.contains(least));
    CHECK(machine->hashes.at(least) == first.hashes.at(least));
    CHECK(machine->inner().leader() == first.inner().leader());
    CHECK(first.inner().plays(static_cast<std::size_t>(seat)) == (seat < players));
  }
}

void Network::check_one_history() {
  INFO("first at step " << (disputed_.empty() ? 0 : disputed_.front()));
  CHECK(disputed_.empty());
  for (const auto& [seat, machine] : machines) CHECK(machine->inner().desync.message.empty());
}

void check_replay(Machine& machine, const SetUp& more) {
  Game offline({.assets = "web/examples/cave-flyer", .players = machine.game.players()});
  REQUIRE(set_up_arena(offline).ok());
  if (more) more(offline);
  const Status replayed = offline.replay(loaded(machine.game.recording()));
  INFO(replayed.message());
  REQUIRE(replayed.ok());
  CHECK(static_cast<Step>(offline.steps()) + 4 >= machine.confirmed());
}

}  // namespace graze::testing
