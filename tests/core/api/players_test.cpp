#include <catch2/catch_test_macros.hpp>

#include "api/engine.h"
#include "support/arena.h"
#include "support/refusal.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

using Players = std::vector<int>;

struct Couch {
  explicit Couch(int players) : game({.players = players}) {}

  void push(std::size_t pad, std::string_view code, std::uint8_t amount = full_push) {
    world.seating.push(world.state.input, *find_control(code), amount, pad);
  }
  void plug(std::size_t pad, bool is_plugged = true) { world.seating.plug(world.state.input, pad, is_plugged); }
  /// After a step.
  Players who(const std::function<bool(Player)>& is_so) {
    REQUIRE(game.step().ok());
    Players found;
    for (int player = 0; player < game.players(); ++player) {
      if (is_so(game.player(player))) found.push_back(player);
    }
    return found;
  }
  Players holding(const char* action) {
    return who([&](Player player) { return player.actions().down(action); });
  }
  Players connected() {
    return who([](Player player) { return player.connected(); });
  }
  void tap(const char* code) {
    game.keyboard().set(code, true);
    game.keyboard().set(code, false);
  }

  Game game;
  World& world = Access::engine(game).world;
};

}  // namespace

TEST_CASE("a lone player has every device") {
  Couch couch(1);
  couch.game.keyboard().set("KeyA", true);
  couch.game.keyboard().set("ArrowUp", true);
  couch.push(3, "PadSouth");
  for (const char* action : {"left", "up", "jump"}) CHECK(couch.holding(action) == Players{0});
}

TEST_CASE("the halves of the keyboard are the first two players'") {
  Couch couch(3);
  couch.game.keyboard().set("KeyA", true);
  couch.game.keyboard().set("ArrowRight", true);
  couch.game.keyboard().set("Enter", true);
  CHECK(couch.holding("left") == Players{0});
  CHECK(couch.holding("right") == Players{1});
  CHECK(couch.holding("jump") == Players{1});
  CHECK(couch.game.actions().down("left"));
  CHECK(!couch.game.actions().down("right"));
  CHECK(couch.connected() == Players{0, 1});
}

TEST_CASE("a player's own codes are theirs on either half") {
  Couch couch(3);
  REQUIRE(couch.game.player(2).actions().bind("left", {"KeyJ", "KeyA"}).ok());
  couch.game.keyboard().set("KeyA", true);
  CHECK(couch.holding("left") == Players{2});
  CHECK(couch.connected() == Players{0, 1, 2});
}

TEST_CASE("each of eight pads is a player's, with its own analogue values") {
  Couch couch(8);
  for (std::size_t pad = 0; pad < 8; ++pad) couch.plug(pad);
  for (std::size_t pad = 0; pad < 8; ++pad)
    couch.push(pad, "StickLeft", static_cast<std::uint8_t>(full_push - (10 * pad)));
  CHECK(couch.holding("left").size() == 8);
  for (int player = 0; player < 8; ++player)
    CHECK(couch.game.player(player).actions().value("left") == (full_push - (10.0 * player)) / full_push);
}

TEST_CASE("a pad that is unplugged lets go, and the next one takes its place") {
  Couch couch(3);
  for (std::size_t pad = 0; pad < 3; ++pad) couch.plug(pad);
  couch.push(1, "PadSouth");
  CHECK(couch.holding("jump") == Players{1});
  couch.plug(1, false);
  CHECK(couch.holding("jump").empty());
  CHECK(couch.connected() == Players{0, 2});
  couch.push(5, "PadSouth");
  CHECK(couch.holding("jump") == Players{1});
  CHECK(couch.connected() == Players{0, 1, 2});
}

TEST_CASE("press to join seats devices in the order of their presses, which do nothing else") {
  Couch couch(3);
  couch.game.press_to_join();
  CHECK(couch.connected().empty());
  couch.tap("Enter");
  CHECK(couch.who([](Player player) { return player.actions().pressed("jump"); }).empty());
  couch.push(2, "PadSouth");
  couch.push(2, "PadSouth", 0);
  CHECK(couch.connected() == Players{0, 1});
  couch.game.press_to_join(false);
  couch.game.keyboard().set("KeyA", true);
  couch.game.keyboard().set("ArrowRight", true);
  CHECK(couch.holding("left").empty());
  CHECK(couch.holding("right") == Players{0});
  couch.game.player(0).leave();
  CHECK(couch.holding("right").empty());
  CHECK(couch.connected() == Players{1});
}

TEST_CASE("replays, snapshots and check mode hold every player, and those that the game plays") {
  Couch couch(4);
  REQUIRE(set_up_arena(couch.game).ok());
  couch.game.set_check(true);
  REQUIRE(couch.game.record().ok());
  Random random = Random::seeded(3);
  for (int step = 0; step < 300; ++step) {
    const auto pad = static_cast<std::size_t>(random.unit() * 3);
    couch.push(pad, random.unit() < 0.5 ? "PadSouth" : "StickUp", static_cast<std::uint8_t>(random.unit() * full_push));
    if (random.unit() < 0.05) couch.plug(pad, false);
    const Status stepped = couch.game.step();
    INFO(stepped.message());
    REQUIRE(stepped.ok());
  }
  for (const bool replays : {true, false}) {
    Game again({.players = 4});
    REQUIRE(set_up_arena(again).ok());
    const Status read =
        replays ? again.replay(loaded(couch.game.recording())) : again.restore(loaded(couch.game.snapshot()));
    INFO(read.message());
    CHECK(*again.hash() == *couch.game.hash());
    for (std::size_t ship = 0; ship < 4; ++ship)
      CHECK(again.sprites("ship")[ship].y() == couch.game.sprites("ship")[ship].y());
  }
}

TEST_CASE("a player who does not exist is refused") {
  Game game({.players = 2});
  check_refusal(game.spawn({.mover = Axis{.player = 2}}), ErrorCode::invalid_argument, {"player"});
  check_refusal(game.player(1).set("dance", 1), ErrorCode::unknown_name, {"dance"});
}

TEST_CASE("one who takes a seat over from the computer holds nothing that it held") {
  Couch couch(2);
  couch.game.press_to_join();
  CHECK(couch.connected().empty());
  couch.game.player(0).set("left", 1);
  CHECK(couch.holding("left") == Players{0});
  couch.tap("Space");
  CHECK(couch.holding("left").empty());
}
