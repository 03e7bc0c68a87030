// Game's load functions, on the files of an example. What each format means is tested in ../formats.
#include <graze/game.h>

#include "support/refusal.h"

using namespace graze;
using namespace graze::testing;

TEST_CASE("a C++ game loads images, sheets and maps from its assets folder") {
  Game game({.assets = "web/examples/level"});
  CHECK(loaded(game.load_image("dusk-sky.png")).width() == 320);
  const Image ring = loaded(game.load_sheet("ring.json"));
  CHECK(ring.frame_count() == 6);
  CHECK(loaded(game.load_sheet("ring.json")) == ring);
  CHECK(loaded(game.load_map(".\\LEVEL.TMX")).tile_width() == 16);
}

TEST_CASE("a C++ game is told which file failed, and goes on") {
  Game game({.assets = "web/examples/level"});
  check_refusal(game.load_image("gone.png"), ErrorCode::not_found, {"gone.png"});
  check_refusal(game.load_image("ring.json"), ErrorCode::bad_file, {"ring.json", "not a PNG"});
  check_refusal(game.load_sheet("level.tmx"), ErrorCode::bad_file, {"level.tmx", "not a sprite sheet"});
  check_refusal(game.load_map("ring.json"), ErrorCode::bad_file, {"ring.json", "not a Tiled map"});
  CHECK(game.step().ok());
}

TEST_CASE("a failed load that nobody looks at stops the game") {
  Game game({.assets = "web/examples/level"});
  game.load_map("gone.tmx");
  check_refusal(game.step(), ErrorCode::not_found, {"gone.tmx"});
}
