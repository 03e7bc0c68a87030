#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <numeric>

#include "online/network.h"
#include "support/refusal.h"

using namespace graze;
using namespace graze::testing;

namespace {

constexpr Weather ordinary{.latency = 45, .jitter = 10, .loss = 0.05};
constexpr std::array moves{"left", "right", "up", "down", "jump"};

void calm_down(Network& network) {
  for (const auto& [seat, machine] : network.machines) machine->restlessness = 0;
  network.run(2);
}

std::vector<double> places_in(const Game& game) {
  std::vector<double> places;
  for (const Sprite sprite : game.sprites()) places.insert(places.end(), {sprite.x(), sprite.y()});
  return places;
}

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

}  // namespace

TEST_CASE("a match waits for a second player, however far off") {
  Network network(2, GENERATE(ordinary, Weather{.latency = 300}));
  network.join(0);
  network.run(5);
  CHECK(network[0].match.status() == MatchStatus::waiting);
  CHECK(network[0].game.steps() == 0);
  network.join(1);
  network.run(2);
  CHECK(network[0].match.status() == MatchStatus::playing);
  network.check_together();
}

TEST_CASE("a match is the game that the same presses make on one machine, and no press is lost or doubled") {
  struct Seen {
    std::vector<double> values;
    std::vector<double> places;
  };
  std::map<double, Seen> seen;
  const auto look = [](Game& game, std::map<double, Seen>& into) {
    game.on_step([&game, &into] {
      Seen& now = into[game.steps()] = {.values = {}, .places = places_in(game)};
      for (int player = 0; player < 2; ++player) {
        for (const char* move : moves) now.values.push_back(game.player(player).actions().value(move));
      }
    });
  };
  Network network(2, {.latency = 80, .jitter = 30, .loss = 0.2});
  network.join(0, [&](Game& game) { look(game, seen); }).restlessness = 0;
  network.join(1).restlessness = 0;
  network.run(2);
  network[0].restlessness = network[1].restlessness = 0.05;
  network.run(20);
  calm_down(network);
  CHECK(network[0].inner().rollback.counts.rollbacks > 20);
  for (int seat = 0; seat < 2; ++seat)
    CHECK(network[0].game.sprites("ship")[static_cast<std::size_t>(seat)].data("shots") == network[seat].jumps);

  Game couch({.players = 2});
  std::map<double, Seen> plain;
  REQUIRE(set_up_arena(couch).ok());
  look(couch, plain);
  for (const auto& [step, online] : seen) {
    for (std::size_t at = 0; at < online.values.size(); ++at)
      couch.player(static_cast<int>(at / moves.size())).set(moves[at % moves.size()], online.values[at]);
    REQUIRE(couch.step().ok());
    REQUIRE(plain.at(step).places == online.places);
  }
}

TEST_CASE("at 100 ms there and back and 5% loss, under 1% of frames wait, and a peer sends under 8 KB a second") {
  Network network(GENERATE(2, 4), ordinary);
  network.join_all();
  network.run(30);
  for (const auto& [seat, machine] : network.machines) {
    const core::online::Match& match = machine->inner();
    CHECK(match.waits * 100 < match.ticks);
    CHECK(match.bytes_sent < 8000 * 30);
    CHECK(std::fabs(match.ping() - 100) < 15);
  }
  network.check_together();
}

TEST_CASE("the input delay follows the lag") {
  Network network(2, {});
  network.join_all();
  network.run(3);
  CHECK(network[0].inner().delay == 1);
  network.weather.latency = 90;
  network.run(8);
  CHECK(network[0].inner().delay >= 4);
  network.weather.latency = 5;
  network.run(8);
  CHECK(network[0].inner().delay == 1);
}

TEST_CASE("clocks that differ by 3% drift together, and neither waits") {
  Network network(2, {.latency = 40});
  network.join(0).rate = 1.015;
  network.join(1).rate = 0.985;
  network.run(5);
  const std::uint64_t waits = network[0].inner().waits + network[1].inner().waits;
  network.run(20);
  CHECK(network[0].inner().waits + network[1].inner().waits == waits);
  CHECK(std::fabs(network[0].game.steps() - network[1].game.steps()) <= 3);
}

TEST_CASE("a sound plays once, and events and stored values wait for their step to be confirmed") {
  Network network(2, {.latency = 100, .jitter = 20, .loss = 0.1});
  network.join_all([](Game& game) {
    game.on_step([&game, boom = *game.load_sound("boom.wav")] {
      if (static_cast<int>(game.steps()) % 10 == 5) game.play(boom);
    });
  });
  network.run(20);
  for (const auto& [seat, machine] : network.machines) {
    CHECK(machine->inner().rollback.counts.steps_run_again > 150);
    CHECK(std::fabs(machine->sounds - (machine->game.steps() / 10)) <= 1);
  }
  calm_down(network);
  std::vector<double> each_once(static_cast<std::size_t>(network[0].game.state<int>("hits")));
  std::iota(each_once.begin(), each_once.end(), 1);
  CHECK(each_once.size() > 5);
  for (const auto& [seat, machine] : network.machines) {
    CHECK(machine->events == each_once);
    CHECK(machine->kept == each_once);
  }
}

TEST_CASE("a step that reads what is this machine's alone is told what to use") {
  using Case = std::pair<void (*)(Game&), const char*>;
  const auto [read, advice] = GENERATE(Case{[](Game& game) { (void)game.keyboard().key("KeyA"); }, "actions"},
                                       Case{[](Game& game) { (void)game.pointer().x(); }, "player("},
                                       Case{[](Game& game) { (void)game.stored("best"); }, "state"},
                                       Case{[](Game& game) { (void)game.player(0).local(); }, "draw"});
  Network network(2, {});
  bool reads = false;
  network.join_all(
      [&, reader = read](Game& game) { game.on_step([&game, &reads, reader] { reads ? reader(game) : void(); }); });
  network.run(1);
  reads = true;
  check_refusal(network[0].game.step(), ErrorCode::bad_state, {"online", advice});
}

TEST_CASE("a desync is named by its step and field, comes with a replay, and is mended") {
  Network network(2, ordinary);
  network.join(0, [](Game& game) { game.on_step([] {}); });
  const SetUp stray = [](Game& game) {
    game.on_step([&game] {
      if (game.steps() == 100) game.sprites("ship")[1].set_alpha(0.5);
    });
  };
  network.join(1, stray);
  network.run(6);
  network.check_together();
  for (const auto& [seat, machine] : network.machines) {
    const core::online::Desync& desync = machine->inner().desync;
    INFO(desync.message);
    CHECK(desync.count == 1);
    CHECK(holds(desync.message, "step 101"));
    CHECK(holds(desync.message, "alpha"));
    CHECK(machine->game.sprites("ship")[1].alpha() == 1);
  }
  Game offline({.players = 2});
  REQUIRE(set_up_arena(offline).ok());
  stray(offline);
  CHECK(offline.replay(network[1].inner().desync.replay).ok());
  CHECK(offline.sprites("ship")[1].alpha() == 0.5);
}

TEST_CASE("a player and a spectator join late, with a state of many packets") {
  const SetUp crowd = [](Game& game) {
    for (int each = 0; each < 300; ++each) game.spawn({.x = game.random(), .vx = game.random()});
  };
  Network network(3, {.latency = 60, .jitter = 20, .loss = 0.2});
  network.join(0, crowd);
  network.join(2, crowd);
  network.run(4);
  CHECK(!network[0].game.player(1).connected());
  network.join(1, crowd);
  network.join(7, crowd);
  network.run(5);
  CHECK(network[0].game.player(1).connected());
  network.check_together();
  network.check_one_history();
  check_replay(network[7], crowd);
}

TEST_CASE("the others play on when one is hidden, leaves or crashes, and take them back") {
  const int players = GENERATE(2, 3);
  const int gone = GENERATE(0, 1);
  const std::string how = GENERATE("hidden", "left", "crashed", "cut off");
  INFO(players << " players, " << gone << " is " << how);
  Network network(players, ordinary);
  network.join_all();
  network.run(2);
  Machine& other = network[1 - gone];
  const std::uint64_t waits = other.inner().waits;
  if (how == "hidden") network[gone].match.set_away(network[gone].is_asleep = true);
  if (how == "left") REQUIRE(network[gone].match.leave().ok());
  if (how == "crashed") network.crash(gone);
  if (how == "cut off") network[gone].cut_until = network.now + 6000;
  network.run(6);
  CHECK(other.inner().waits - waits < (how == "hidden" || how == "left" ? 15U : 210U));
  CHECK(other.match.status() == MatchStatus::playing);
  CHECK(!other.game.player(gone).connected());
  const Step reached = other.confirmed();
  if (how == "hidden") network[gone].match.set_away(network[gone].is_asleep = false);
  if (how == "left" || how == "crashed") network.join(gone);
  network.run(4);
  network.check_together();
  CHECK(other.confirmed() > reached + 150);
  // A leader that is cut off has confirmed steps which nobody else will have.
  if (how != "cut off" || (players > 2 && gone != 0)) network.check_one_history();
}

TEST_CASE("a leader that is hidden for about a round trip does not lead beside its successor") {
  const int milliseconds = GENERATE(60, 120, 180, 240, 320);
  Network network(GENERATE(2, 3), {.latency = 100, .jitter = 20, .loss = 0.1});
  network.join_all();
  network.run(2);
  network[0].match.set_away(network[0].is_asleep = true);
  network.run(milliseconds / 1000.0);
  network[0].match.set_away(network[0].is_asleep = false);
  network.run(4);
  INFO(milliseconds);
  network.check_together();
  network.check_one_history();
}

TEST_CASE("a change of tuning reaches all at one step, from any player") {
  std::array<std::map<double, double>, 3> speeds;
  Network network(3, ordinary);
  for (std::size_t seat = 0; seat < 3; ++seat) {
    network.join(static_cast<int>(seat), [&seen = speeds[seat]](Game& game) {
      game.on_step([&game, &seen] { seen[game.steps()] = game.param("shot speed")->value(); });
    });
  }
  network.run(2);
  network[2].game.param("shot speed")->set_value(5);
  network.run(2);
  for (auto& seen : speeds) seen.erase(seen.lower_bound(200), seen.end());
  CHECK(speeds[0].begin()->second == 2);
  CHECK(speeds[0].rbegin()->second == 5);
  CHECK(speeds[0] == speeds[1]);
  CHECK(speeds[0] == speeds[2]);
  network.join(5, [](Game& game) { game.on_step([] {}); });
  network.run(3);
  CHECK(network[5].game.param("shot speed")->value() == 5);
  network.check_one_history();
}

TEST_CASE("peers with another game, tuning or release are told so, and do not play") {
  const std::string what = GENERATE("game", "tuning", "release");
  Network network(2, ordinary);
  if (what == "release") network.tamper = [](int, int, core::Bytes& bytes) { ++bytes[0]; };
  network.join(0);
  network.join(1, [&](Game& game) {
    if (what == "game") game.actions().bind("dash", {"KeyQ"});
    if (what == "tuning") game.param("shot speed")->set_value(3);
  });
  network.run(4);
  for (const auto& [seat, machine] : network.machines) {
    CHECK(holds(machine->match.problem(), "has another " + what));
    CHECK(machine->game.steps() == 0);
  }
}

TEST_CASE("damaged packets harm nothing, and a spectator's input moves nobody") {
  Network network(2, ordinary);
  network.join(0).restlessness = 0;
  network.join(1).restlessness = 0;
  network.join(2);
  network.run(2);
  const std::vector<double> places = places_in(network[0].game);
  network.tamper = [&](int from, int, core::Bytes& bytes) {
    core::online::Packet packet;
    if (from != 2 || !core::online::read_packet(bytes, packet).ok()) return;
    packet.inputs.resize(20);
    for (core::online::PlayerInput& input : packet.inputs) input.frame.set(core::control_of_action(0), core::full_push);
    packet.report.leader = 2;
    packet.report.lead.emplace().seals = {{.seats = 4, .steps = 100}};
    core::online::write_packet(packet, bytes);
    if (network.random.unit() < 0.5)
      bytes[2 + static_cast<std::size_t>(network.random.unit() * static_cast<double>(bytes.size() - 2))] ^= 0x55;
  };
  network.run(5);
  network.crash(2);
  network.check_together();
  CHECK(places_in(network[0].game) == places);
  CHECK(network[0].inner().waits < 30);
}

TEST_CASE("what cannot be done online is refused, and a game that has left goes on alone") {
  Game alone;
  check_refusal(alone.join({.send = [](int, core::ByteView) {}}), ErrorCode::limit, {"players", "2 to 4"});
  Network network(2, ordinary);
  Machine& machine = network.join(0);
  network.join(1);
  network.run(1);
  check_refusal(machine.game.restore(loaded(machine.game.snapshot())), ErrorCode::bad_state, {"online"});
  check_refusal(machine.game.join({.send = [](int, core::ByteView) {}}), ErrorCode::bad_state, {"online"});
  REQUIRE(machine.match.leave().ok());
  const double steps = machine.game.steps();
  machine.game.keyboard().set("ArrowLeft", true);
  REQUIRE(machine.game.step(5).ok());
  CHECK(machine.game.steps() == steps + 5);
  CHECK(machine.game.player(1).actions().down("left"));
}
