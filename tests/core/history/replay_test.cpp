#include "helpers.h"
#include "history/recording.h"
#include "math/random.h"

using namespace graze;
using namespace graze::testing;
using core::Bytes;
using core::FileKind;

TEST_CASE("a replay repeats input, parameter changes and edits between steps") {
  BusyGame game(33);
  REQUIRE_OK(game.record());
  const Bytes checkpoint = *game.snapshot();
  const std::vector<std::function<void()>> changes{
      [&] { game.pull().set_value(0.5); },        [&] { game.sprites("hero")[0].set_y(40); },
      [&] { game.state<int>("left") = 20; },      [&] { game.random(); },
      [&] { game.restore(checkpoint); },          [&] { game.load_tuning("version1.tuning.json"); },
      [&] { game.keyboard().set("KeyL", true); },
  };
  for (const auto& change : changes) {
    REQUIRE_OK(play_busy(game, 41));
    change();
    BusyGame fresh(0, Busy::full, 1234);
    REQUIRE_OK(fresh.replay(*game.recording()));
    REQUIRE(*fresh.hash() == *game.hash());
  }
  const std::string hash = *game.hash();
  REQUIRE_OK(game.replay(*game.recording()));
  CHECK(*game.hash() == hash);
}

TEST_CASE("steps without new input add only hashes to a replay") {
  Game game;
  REQUIRE_OK(game.record());
  REQUIRE_OK(game.keyboard().set("KeyA", true));
  REQUIRE_OK(game.step());
  const std::size_t start = game.recording()->size();
  REQUIRE_OK(game.step(600));
  CHECK(game.recording()->size() - start < 110);
}

TEST_CASE("a replay of a game that has changed names the step") {
  const auto set_up = [](Game& game, double speed) {
    const Sprite sprite = *game.spawn({});
    REQUIRE_OK(game.on_step([&game, sprite, speed] { sprite.set_vx(game.steps() >= 130 ? speed : 0); }));
  };
  Game game({.seed = 5});
  set_up(game, 1);
  require_refused(game.recording(), ErrorCode::bad_state, "record()");
  REQUIRE_OK(game.record());
  REQUIRE_OK(game.step(140));
  const Bytes ends_early = *game.recording();
  REQUIRE_OK(game.step(200));

  Game changed;
  set_up(changed, 2);
  require_refused(changed.replay(*game.recording()), ErrorCode::diverged, "at step 180; it agreed at step 120");
  CHECK(changed.steps() == 180);
  require_refused(changed.replay(ends_early), ErrorCode::diverged, "at step 140");
  require_refused(changed.replay(ends_early), ErrorCode::diverged, "seed 5");
}

TEST_CASE("a bad replay is refused before any of it is applied") {
  BusyGame source;
  REQUIRE_OK(source.record());
  REQUIRE_OK(play_busy(source, 70));
  REQUIRE_OK(source.pull().set_value(1));
  REQUIRE_OK(play_busy(source, 5));
  REQUIRE_OK(source.spawn({}));
  const Bytes file = *source.recording();
  BusyGame game(3);
  const Bytes before = *game.snapshot();

  int accepted = 0;
  for (std::size_t at = 0; at < file.size(); ++at) {
    Bytes altered = file;
    altered[at] ^= 0x10U;
    accepted += game.replay(std::span(file).first(at)).ok() || game.replay(altered).ok() ? 1 : 0;
  }
  CHECK(accepted == 0);

  const auto refused = [&](auto damage, std::string_view words) {
    core::Recording recording;
    REQUIRE_OK(read_replay(world_of(source), file, recording));
    damage(recording);
    require_refused(game.replay(*write_replay(recording)), ErrorCode::bad_file, words);
  };
  refused([](core::Recording& r) { r.states.marks.back().bytes.pop_back(); }, "replay: ");
  refused([](core::Recording& r) { r.settings.marks.back().bytes.push_back(0); }, "length");
  refused([](core::Recording& r) { r.inputs.marks.back().bytes = {4}; }, "cut off");
  refused([](core::Recording& r) { r.states.marks.clear(); }, "start");
  refused([](core::Recording& r) { r.last = 1000000; }, "hash");
  require_refused(game.replay(before), ErrorCode::bad_file, "not a replay");
  CHECK(*game.snapshot() == before);
}

TEST_CASE("check mode passes a deterministic game, and changes nothing") {
  BusyGame plain(450);
  BusyGame checked;
  const Sprite hero = checked.sprites("hero")[0];
  checked.set_check(true);
  REQUIRE_OK(play_busy(checked, 100));
  CHECK(hero.alive());
  REQUIRE_OK(play_busy(checked, 350));
  CHECK(*checked.snapshot() == *plain.snapshot());
}

TEST_CASE("check mode names the step and the part that a value kept outside the state changed") {
  Game game;
  const Sprite sprite = *game.spawn({.tag = "hero"});
  int outside = 0;
  std::function<void()> leak;
  std::vector<bool> live;
  REQUIRE_OK(game.on_step([&] {
    live.push_back(world_of(game).live);
    if (leak) leak();
  }));
  game.set_check(true);
  REQUIRE_OK(game.step(2));
  CHECK(live == std::vector{false, true, false, true});

  leak = [&] { sprite.set_vy(++outside); };
  require_refused(game.step(5), ErrorCode::diverged,
                  "step 3 ran twice and differed in the y of a sprite tagged 'hero'");
  leak = [&] { game.state<int>("score") = ++outside; };
  require_refused(game.step(), ErrorCode::diverged, "differed in the state 'score'");
  leak = [&] { game.after(1 + ++outside, "later"); };
  require_refused(game.step(), ErrorCode::diverged, "the timers");
  game.set_check(false);
  REQUIRE_OK(game.step());
}
