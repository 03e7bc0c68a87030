#include "host/runtime/frame_clock.h"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

using graze::core::FrameClock;

namespace {

/// A display whose timestamps are rounded down to `grain` milliseconds, as browsers do.
struct Display {
  double hertz = 60;
  double grain = 0.001;
  double now = 1234.5;
  int steps = 0;
  FrameClock clock{};

  int frame(double speed = 1) {
    now += 1000 / hertz;
    const int due = clock.advance(std::floor(now / grain) * grain, speed);
    steps += due;
    return due;
  }
  [[nodiscard]] double shown() const { return steps - 1 + clock.blend(); }
};

}  // namespace

TEST_CASE("every display gets sixty steps a second") {
  for (const double hertz : {15.0, 24.0, 30.0, 50.0, 59.94, 60.0, 64.0, 75.0, 90.0, 120.0, 144.0, 240.0, 500.0}) {
    for (const double grain : {0.1, 1.0}) {
      Display display{.hertz = hertz, .grain = grain};
      display.frame();
      const int frames = static_cast<int>(hertz * 60);
      for (int frame = 0; frame < frames; ++frame) display.frame();
      CAPTURE(hertz, grain);
      CHECK(std::fabs(display.shown() - 1 - (frames * 60 / hertz)) < 0.25);
    }
  }
}

TEST_CASE("blurred timestamps at 60 Hz give one step in every frame, drawn with no delay") {
  Display display{.grain = 1};
  for (int frame = 0; frame < 5000; ++frame) {
    REQUIRE(display.frame() == 1);
    REQUIRE(display.clock.blend() == 1);
  }
}

TEST_CASE("a display just under 60 Hz doubles a step only to keep time, and never skips one") {
  Display display{.hertz = 59.94, .grain = 1};
  int doubled = 0;
  for (int frame = 0; frame < 5000; ++frame) {
    const int due = display.frame();
    REQUIRE(due >= 1);
    doubled += due - 1;
  }
  CHECK(doubled == 5);
}

TEST_CASE("what is shown moves evenly between steps") {
  for (const double hertz : {50.0, 64.0, 120.0, 144.0}) {
    Display display{.hertz = hertz};
    for (int frame = 0; frame < 10; ++frame) display.frame();
    for (int frame = 0; frame < 500; ++frame) {
      const double before = display.shown();
      display.frame();
      REQUIRE(std::fabs(display.shown() - before - (60 / hertz)) < 0.001);
      REQUIRE((display.clock.blend() >= 0 && display.clock.blend() <= 1));
    }
  }
}

TEST_CASE("a stall is caught up on only in part, and a hidden tab not at all") {
  Display display;
  display.frame();
  display.now += 300;
  CHECK(display.frame() == 5);
  CHECK(display.frame() == 1);
  display.now += 60'000;
  CHECK(display.frame() == 1);
  CHECK(display.frame() == 1);
}

TEST_CASE("a restart, or a clock that goes back, runs one step") {
  Display display;
  display.frame();
  display.now += 50;
  display.clock.restart();
  CHECK(display.frame() == 1);
  display.now -= 1000;
  CHECK(display.frame() == 1);
}

TEST_CASE("steps slower than real time do not pile up, and the pace comes back") {
  FrameClock clock;
  double now = 0;
  int due = 0;
  for (int frame = 0; frame < 30; ++frame) {
    due = clock.advance(now);
    clock.measure(40);
    now += 40 * due;
  }
  CHECK(due == 1);
  for (int frame = 0; frame < 30; ++frame) {
    due = clock.advance(now);
    clock.measure(1);
    now += 50;
  }
  CHECK(due == 3);
}

TEST_CASE("slow motion spreads the steps out, and a pause shows the last one") {
  Display display;
  for (int frame = 0; frame < 402; ++frame) display.frame(0.25);
  CHECK(display.steps == 101);
  CHECK(display.clock.blend() == 0.5);
  for (int frame = 0; frame < 10; ++frame) CHECK(display.frame(0) == 0);
  CHECK(display.clock.blend() == 1);
}
