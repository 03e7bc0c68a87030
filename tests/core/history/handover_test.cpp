#include "history/handover.h"

#include <map>
#include <memory>

#include "helpers.h"
#include "history/timeline.h"
#include "math/random.h"

using namespace graze;
using namespace graze::testing;

namespace {

core::Timeline& timeline_of(Game& game) { return core::Access::engine(game).history.timeline(); }

/// Through bytes, as between two instances.
core::Takeover hand_over(Game& from, Game& to, bool runs_again = false) {
  Result<core::Handover> given = timeline_of(from).hand_over();
  REQUIRE_OK(given);
  core::Bytes bytes;
  core::Archive out(&bytes);
  given->archive(out);
  core::Handover read;
  core::Archive in(bytes);
  read.archive(in);
  REQUIRE_OK(in.take_fault());
  Result<core::Takeover> taken = timeline_of(to).take_over(std::move(read), runs_again);
  REQUIRE_OK(taken);
  return *taken;
}

struct Walk : Game {
  Walk(double start, double speed) : walker(*spawn({.x = start})) {
    REQUIRE_OK(on_step([this, speed] { walker.set_vx(keyboard().key("KeyD") ? speed : 0); }));
    (void)timeline_of(*this);
  }
  void walk(int steps) {
    timeline_of(*this).play_on();
    REQUIRE_OK(keyboard().set("KeyD", true));
    REQUIRE_OK(step(steps));
  }
  Sprite walker;
};

}  // namespace

TEST_CASE("a run that goes through many versions of one game is the run of a game left alone") {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    CAPTURE(seed);
    core::Random random = core::Random::seeded(seed);
    BusyGame plain(0, Busy::full, seed);
    std::map<std::uint64_t, std::string> hashes{{0, *plain.hash()}};
    auto game = std::make_unique<BusyGame>(0, Busy::full, seed);
    (void)timeline_of(*game);
    for (int version = 0; version < 5; ++version) {
      for (std::uint32_t steps = 1 + random.below(70); steps > 0; --steps) {
        REQUIRE_OK(play_busy(plain, 1));
        REQUIRE_OK(play_busy(*game, 1));
        hashes[timeline_of(*game).current()] = *plain.hash();
        REQUIRE(*game->hash() == *plain.hash());
      }
      const std::uint64_t last = timeline_of(*game).last();
      if (random.below(2) == 0) REQUIRE_OK(timeline_of(*game).seek(random.below(static_cast<std::uint32_t>(last))));
      const std::uint64_t present = timeline_of(*game).current();

      auto next = std::make_unique<BusyGame>(0, Busy::full, seed);
      const bool runs_again = random.below(3) == 0;
      const core::Takeover taken = hand_over(*game, *next, runs_again);
      CHECK((taken.ran_again == runs_again && taken.remarks.empty()));
      game = std::move(next);
      core::Timeline& timeline = timeline_of(*game);
      CHECK((timeline.first() == 0 && timeline.current() == present && timeline.last() == last));
      CHECK(*game->hash() == hashes[present]);
      for (int seek = 0; seek < 4; ++seek) {
        REQUIRE_OK(timeline.seek(random.below(static_cast<std::uint32_t>(last))));
        CHECK(*game->hash() == hashes[timeline.current()]);
      }
      REQUIRE_OK(timeline.seek(last));
      // The new version never saw the keys go down, so it would not see them come up.
      timeline.play_on();
      world_of(plain).state.input.release_all();
    }
  }
}

TEST_CASE("new rules hold from the kept moment on, and another start has the input run again under them") {
  Walk first(0, 1);
  first.walk(100);
  const double walked = first.walker.x();

  Walk faster(0, 3);
  CHECK_FALSE(hand_over(first, faster).ran_again);
  CHECK(faster.walker.x() == walked);
  faster.walk(10);
  CHECK(faster.walker.x() == walked + 30);

  Walk moved(1000, 2);
  CHECK(hand_over(faster, moved).ran_again);
  CHECK((timeline_of(moved).current() == 110 && moved.walker.x() == 1220));
}
