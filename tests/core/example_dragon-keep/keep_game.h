// Dragon Keep, set up and headless, with a view of its state.
#pragma once

#include <graze/graze.h>

#include <catch2/catch_test_macros.hpp>
#include <string>

namespace graze::testing {

inline void require_ok(const Status& status) {
  if (!status.ok()) FAIL(std::string(status.message()));
}

struct KeepGame : Game {
  KeepGame() : Game({.assets = GRAZE_EXAMPLE_ASSETS}) { require_ok(graze_setup(*this)); }

  void run(int count) { require_ok(step(count)); }

  void hold(const char* code, int count) {
    keyboard().set(code, true);
    run(count);
    keyboard().set(code, false);
  }

  /// Presses a key, and waits for the curtain to fall and rise.
  void choose(const char* code) {
    hold(code, 2);
    run(60);
  }

  int& level = state("level", 0);
  int& hearts = state("hearts", 0);
  int& rings = state("rings", 0);
  Sprite& hero = state<Sprite>("hero");
  Sprite& dragon = state<Sprite>("dragon");
  std::string& next_scene = state<std::string>("next scene");
};

}  // namespace graze::testing
