#include <catch2/catch_test_macros.hpp>

#include "bench.h"
#include "overlay/tuning_merge.h"

using namespace graze;
using namespace graze::core;
using namespace graze::core::overlay;
using namespace graze::testing;

namespace {

struct Visit : SmallGame {
  explicit Visit(FakeShell& shell) : bench(game, shell, shell.stored()) {}
  void set(std::string_view name, double value) {
    REQUIRE(editor.set(param(name), value).ok());
    bench.finish_edit();
  }
  void change_everything() {
    set("wind", 4);
    REQUIRE(editor.set(speed(9)).ok());
    REQUIRE(editor.set(*boxes_key(world, record()), {{"body", 1, 2, 3, 4}}).ok());
    bench.finish_edit();
  }
  [[nodiscard]] bool says(std::string_view text) const { return bench.notice.text.find(text) != std::string::npos; }

  Workbench bench;
  TuningEditor& editor = bench.editor;
};

std::string tuning_with(const std::string& fields) { return R"({"version": 1, )" + fields + "}"; }

}  // namespace

TEST_CASE("a whole drag is one step to undo, and a new change ends redo") {
  FakeShell shell;
  Visit visit(shell);
  for (const double value : {2, 3, 4}) REQUIRE(visit.editor.set(visit.param("wind"), value).ok());
  visit.bench.finish_edit();
  visit.set("wind", 5);
  visit.editor.undo();
  CHECK(visit.wind.value() == 4);
  visit.editor.undo();
  CHECK(visit.wind.value() == 1);
  CHECK_FALSE(visit.editor.can_undo());
  visit.editor.redo();
  CHECK(visit.wind.value() == 4);
  visit.set("wind", 6);
  CHECK_FALSE(visit.editor.can_redo());
}

TEST_CASE("a refused value, or one that changes nothing, leaves nothing to undo") {
  FakeShell shell;
  Visit visit(shell);
  CHECK_FALSE(visit.editor.set(visit.param("wind"), 11).ok());
  CHECK_FALSE(visit.editor.set(visit.speed(-1)).ok());
  visit.set("wind", 1);
  CHECK_FALSE(visit.editor.can_undo());
  CHECK(shell.storage.empty());
}

TEST_CASE("what the game's own code sets is neither undone nor stored") {
  FakeShell shell;
  Visit visit(shell);
  visit.set("wind", 2);
  REQUIRE(visit.level.set_value(3).ok());
  visit.set("wind", 3);
  CHECK(Visit(shell).level.value() == 1);
  visit.editor.undo();
  visit.editor.undo();
  CHECK(visit.level.value() == 3);
}

TEST_CASE("parameters, movers and boxes survive a reload, and can be reset after it") {
  FakeShell shell;
  Visit(shell).change_everything();
  Visit later(shell);
  CHECK(later.wind.value() == 4);
  CHECK(later.hero_speed() == 9);
  CHECK(later.record().geometry->boxes == std::vector<Box>{{"body", 1, 2, 3, 4}});
  CHECK(later.editor.changed(later.speed()));
  later.editor.reset(later.speed());
  CHECK(later.hero_speed() == 5);
  CHECK(later.wind.value() == 4);
  later.editor.reset_all();
  later.bench.finish_edit();
  CHECK(later.record().geometry->boxes[0].width == 10);
  CHECK(shell.storage.empty());
  later.editor.undo();
  CHECK(later.hero_speed() == 9);
}

TEST_CASE("changes are counted from the page's tuning, and may go back to the game's own value") {
  FakeShell shell;
  for (const double expected : {7, 1}) {
    SmallGame small;
    REQUIRE(small.wind.set_value(7).ok());
    Workbench bench(small.game, shell, shell.stored());
    CHECK(small.wind.value() == expected);
    CHECK(bench.editor.changed(small.param("wind")) == (expected != 7));
    REQUIRE(bench.editor.set(small.param("wind"), 1).ok());
    bench.finish_edit();
  }
}

TEST_CASE("stale storage loses only what no longer fits, which waits in case the game defines it later") {
  FakeShell shell;
  shell.storage["changes"] = tuning_with(R"("params": {"gone": 1, "late": 8, "wind": 3, "level": true},
                                            "movers": {"hero": {"axis": {"speed": 2, "wings": 1}}})");
  Visit visit(shell);
  CHECK(visit.wind.value() == 3);
  CHECK(visit.hero_speed() == 2);
  CHECK(names_in(visit.editor.waiting()) == "gone, late, level, hero.axis.wings");
  visit.set("wind", 4);
  CHECK(names_in(Visit(shell).editor.waiting()) == "gone, late, level, hero.axis.wings");

  const Param late = *visit.game.param("late", 0);
  visit.bench.update(true);
  CHECK(late.value() == 8);
  visit.editor.forget_waiting();
  visit.bench.finish_edit();
  CHECK(names_in(Visit(shell).editor.waiting()) == "late");
}

TEST_CASE("damaged or blocked storage is reported, and tuning goes on") {
  FakeShell shell;
  shell.storage["changes"] = "{ half";
  shell.blocked = true;
  Visit visit(shell);
  CHECK(visit.says("stored changes were left out"));
  visit.set("wind", 2);
  CHECK(visit.wind.value() == 2);
  CHECK(visit.says("blocked or full"));
}

TEST_CASE("presets are kept by name, load as one step of undo, and tell what no longer fits") {
  FakeShell shell;
  {
    Visit visit(shell);
    visit.bench.save_preset("wild");
    visit.bench.save_preset("calm");
    visit.change_everything();
    visit.bench.save_preset("wild");
  }
  shell.storage["preset/old"] = tuning_with(R"("params": {"gone": 1, "wind": 2})");
  Visit later(shell);
  REQUIRE(later.bench.presets().size() == 3);
  later.bench.load_preset(later.bench.presets()[0]);
  CHECK_FALSE(later.editor.any_changed());
  later.editor.undo();
  CHECK(later.bench.tuning_text() == later.bench.presets()[2].text);
  later.bench.load_preset(later.bench.presets()[1]);
  CHECK(later.wind.value() == 2);
  CHECK(later.says("gone"));
  later.bench.remove_preset(1);
  CHECK_FALSE(shell.storage.contains("preset/old"));
}

TEST_CASE("an imported file is applied whole or not at all") {
  FakeShell shell;
  Visit visit(shell);
  visit.bench.import_tuning("a.json", bytes_of_text(tuning_with(R"("params": {"wind": 2, "gone": 1})")));
  CHECK(visit.wind.value() == 1);
  CHECK(visit.says("a.json"));
  CHECK(visit.says("gone"));
  visit.change_everything();
  visit.bench.export_tuning();
  FakeShell elsewhere;
  Visit other(elsewhere);
  other.bench.import_tuning("a.json", shell.downloaded);
  CHECK(*other.game.hash() == *visit.game.hash());
}

TEST_CASE("stepping forward in the past takes the recorded input under the present tuning") {
  FakeShell shell;
  Visit visit(shell);
  Transport& transport = visit.bench.transport;
  REQUIRE(visit.game.keyboard().set("ArrowRight", true).ok());
  REQUIRE(visit.game.step(10).ok());
  REQUIRE(transport.seek(-5).ok());
  CHECK(transport.speed() == 0);
  CHECK(visit.hero.x() == 40);
  REQUIRE(visit.editor.set(visit.speed(2)).ok());
  REQUIRE(transport.step_forward().ok());
  CHECK(visit.hero.x() == 42);

  transport.play();
  for (int frame = 0; frame < 20 && transport.speed() > 0; ++frame) {
    REQUIRE(visit.game.step().ok());
    transport.update();
  }
  CHECK(visit.hero.x() == 60);
  REQUIRE(transport.seek(4).ok());
  transport.play_on();
  CHECK(visit.bench.timeline.last() == 4);
  CHECK(transport.speed() == 1);
}

TEST_CASE("the sprite with a mover is selected until another is chosen, and again while that one is gone") {
  FakeShell shell;
  Visit visit(shell);
  const Sprite rock = *visit.game.spawn({.vx = 1});
  visit.bench.update(true);
  CHECK(visit.bench.selected() == &visit.record());
  visit.bench.select(Access::record(rock));
  CHECK(visit.bench.selected() == Access::record(rock));
  REQUIRE(rock.remove().ok());
  visit.bench.update(true);
  CHECK(visit.bench.selected() == &visit.record());
}
