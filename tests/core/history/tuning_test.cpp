#include "formats/tuning.h"

#include "formats/files.h"
#include "helpers.h"
#include "tuning/tuning_convert.h"

using namespace graze;
using namespace graze::testing;

namespace {

Status apply_text(Game& game, const std::string& sections) {
  const std::string text = R"({"version": 1, )" + sections + "}";
  Result<core::TuningFile> file = core::read_tuning("tuning.json", core::as_bytes(text));
  return file.ok() ? apply_tuning(world_of(game), *file) : file.status();
}

}  // namespace

TEST_CASE("a version 1 tuning file sets parameters, movers and boxes") {
  BusyGame game;
  REQUIRE_OK(game.load_tuning("version1.tuning.json"));
  CHECK(game.pull().value() == 0.25);
  CHECK(game.switch_param("storm", false)->on());
  CHECK(game.choice_param("mode", "calm", {"calm", "wild"})->choice() == "wild");
  CHECK(game.color_param("glow", 0xffcc00)->color() == Color(0xff8000, 0x80));
  CHECK(game.sprites("lift")[0].bounds().width == 40);
  const Sprite hero = game.sprites("hero")[0];
  REQUIRE_OK(game.step());
  CHECK(hero.vy() == 0.3);
  REQUIRE_OK(hero.set_frame(1));
  CHECK(core::Access::record(hero)->geometry->boxes == std::vector<Box>{{"body", 2, 1, 12, 15}});
}

TEST_CASE("a tuning that is written out and applied again gives the same hash") {
  BusyGame game;
  REQUIRE_OK(game.load_tuning("version1.tuning.json"));
  const std::string text = write_tuning(file_of_tuning(world_of(game).tuning_parts, world_of(game).state.tuning));
  BusyGame other;
  const std::string untuned = *other.hash();
  REQUIRE_OK(apply_tuning(world_of(other), *core::read_tuning("", core::as_bytes(text))));
  CHECK(*other.hash() == *game.hash());
  BusyGame restored;
  REQUIRE_OK(restored.restore(*game.snapshot()));
  CHECK(restored.sprites("lift")[0].bounds().width == 40);
  REQUIRE_OK(apply_text(other, R"("params": {"pull": 0.1})"));
  CHECK(*other.hash() == untuned);
}

TEST_CASE("the order of a tuning file's entries does not matter") {
  BusyGame one;
  BusyGame other;
  REQUIRE_OK(
      apply_text(one, R"("movers": {"b": {"axis": {"speed": 1, "drag": 0.5}}, "a": {"inertia": {"friction": 1}}})"));
  REQUIRE_OK(
      apply_text(other, R"("movers": {"a": {"inertia": {"friction": 1}}, "b": {"axis": {"drag": 0.5, "speed": 1}}})"));
  CHECK(*one.hash() == *other.hash());
}

TEST_CASE("a tuning file with an unknown name or a bad value says which, and none of it is applied") {
  BusyGame game;
  const std::string hash = *game.hash();
  const auto refused = [&](const std::string& sections, ErrorCode code, std::string_view words) {
    require_refused(apply_text(game, sections), code, words);
    CHECK(*game.hash() == hash);
  };
  const std::string good = R"("params": {"storm": true}, )";
  refused(R"("params": {"storm": true, "pul": 1})", ErrorCode::unknown_name, R"(unknown parameter "pul")");
  refused(R"("params": {"pull": 2})", ErrorCode::invalid_argument, "pull must be from 0 to 1, not 2");
  refused(R"("params": {"pull": "1"})", ErrorCode::invalid_argument, "pull must be a number");
  refused(R"("params": {"storm": 1})", ErrorCode::invalid_argument, "storm must be true or false");
  refused(R"("params": {"mode": "loud"})", ErrorCode::unknown_name, R"(mode: unknown choice "loud")");
  refused(R"("params": {"glow": "red"})", ErrorCode::invalid_argument, "glow must be a colour");
  refused(good + R"("movers": {"hero": {"jet": {}}})", ErrorCode::unknown_name, R"(movers.hero: unknown mover "jet")");
  refused(good + R"("movers": {"hero": {"axis": {"turn": 1}}})", ErrorCode::unknown_name, R"(parameter "turn")");
  refused(good + R"("movers": {"hero": {"axis": {"speed": -1}}})", ErrorCode::invalid_argument, "speed");
  refused(good + R"("boxes": {"images": {"x.png": {"0": []}}})", ErrorCode::unknown_name, "x.png");
  refused(good + R"("boxes": {"images": {"shapes.png": {"4": []}}})", ErrorCode::invalid_argument, "0 to 3, not 4");
  require_refused(game.load_tuning("missing.json"), ErrorCode::not_found, "missing.json");
}
