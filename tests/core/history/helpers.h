// What the tests of snapshots, replays and the timeline share.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <string>

#include "api/engine.h"
#include "history/envelope.h"
#include "support/busy_scene.h"

#define REQUIRE_OK(expression) REQUIRE(::graze::testing::problem_of(expression) == "")

namespace graze::testing {

template <class Outcome>
std::string problem_of(const Outcome& outcome) {
  return outcome.ok() ? "" : std::string(outcome.message());
}

template <class Outcome>
void require_refused(const Outcome& outcome, ErrorCode code, std::string_view words) {
  INFO(problem_of(outcome));
  REQUIRE(outcome.code() == code);
  REQUIRE(outcome.message().find(words) != std::string_view::npos);
}

struct BusyGame : Game {
  explicit BusyGame(int steps = 0, Busy kind = Busy::full, double seed = 7) : Game(busy_options(seed)) {
    REQUIRE_OK(set_up_busy(*this, kind));
    REQUIRE_OK(play_busy(*this, steps));
  }
  Param pull() { return *param("pull", 0.1, {.min = 0, .max = 1}); }
};

inline core::World& world_of(const Game& game) { return core::Access::engine(game).world; }

/// A file with its content changed, and a checksum to match.
template <class Change>
core::Bytes forged(core::FileKind kind, const core::Bytes& file, Change change) {
  const core::ByteView view = *core::unwrap_file(kind, file);
  core::Bytes content(view.begin(), view.end());
  change(content);
  return *core::wrap_file(kind, content);
}

}  // namespace graze::testing
