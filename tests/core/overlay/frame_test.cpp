#include <imgui.h>

#include <catch2/catch_test_macros.hpp>

#include "bench.h"
#include "overlay/overlay.h"
#include "overlay/tracer.h"

using namespace graze;
using namespace graze::core;
using namespace graze::core::overlay;
using namespace graze::testing;

namespace {

struct Shown : SmallGame {
  Shown() {
    overlay.ui.lists_landmarks = true;
    for (std::uint8_t layer = 0; layer < layer_count; ++layer) overlay.bench.show(Layer{layer}, true);
  }
  void frame(double scale = 1) {
    overlay.frame({{700, 600}, {0, 0, 320, 180}, {320, 0, 336, 600}, {0, 180, 320, 72}, scale}, {});
  }
  void click(std::string_view label) {
    REQUIRE(shows(label));
    const Rect rect = std::ranges::find(overlay.ui.landmarks, label, &Landmark::label)->rect;
    ImGui::GetIO().AddMousePosEvent(static_cast<float>(rect.x + 4), static_cast<float>(rect.y + 4));
    for (const bool down : {false, true, false, false}) {
      ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
      frame();
    }
  }
  [[nodiscard]] bool shows(std::string_view label) const {
    return std::ranges::count(overlay.ui.landmarks, label, &Landmark::label) > 0;
  }

  FakeShell shell;
  Overlay overlay{game, shell, {}};
};

}  // namespace

TEST_CASE("looking at every panel and layer, in the past too, leaves no trace on the game") {
  Shown shown;
  for (const char* name : {"%s%n", "a###same", "b###same", "\xff\xfe", "한글 😀", "two\nlines"}) {
    REQUIRE(shown.game.param(name, -3, {.group = name}).ok());
    REQUIRE(shown.game.spawn({.x = 45, .y = 45, .tag = name, .shape = Shape::circle(9), .mover = Inertia{}}).ok());
  }
  REQUIRE(shown.game.keyboard().set("ArrowRight", true).ok());
  shown.frame();
  REQUIRE(shown.game.step(30).ok());
  REQUIRE(shown.overlay.bench.transport.seek(10).ok());
  const std::string before = *shown.game.hash();
  for (const Tab tab : {Tab::inspector, Tab::layers, Tab::plots, Tab::files, Tab::parameters}) {
    shown.overlay.bench.tab = tab;
    for (const double scale : {0.5, 1.5, 1.0}) shown.frame(scale);
  }
  CHECK(shown.shows("ghost end"));
  CHECK(shown.shows("%s%n · inertia"));
  CHECK(ImGui::GetIO().Fonts->Fonts[0]->FindGlyphNoFallback(U'한') != nullptr);
  CHECK(*shown.game.hash() == before);
  CHECK(shown.overlay.bench.notice.text.empty());
}

TEST_CASE("the inspector has a control for every property of the table") {
  Shown shown;
  const std::array<std::uint8_t, 4> pixel{255, 255, 255, 255};
  REQUIRE(shown.hero.set_image(*shown.game.image(1, 1, pixel)).ok());
  shown.overlay.bench.select(&shown.record());
  shown.overlay.bench.tab = Tab::inspector;
  shown.frame();
  shown.click("Other properties");
  for (std::uint8_t index = 0; index < prop_count; ++index) {
    INFO(prop_info(Prop{index}).name);
    CHECK(shown.shows(prop_info(Prop{index}).name));
  }
}

TEST_CASE("the layers of a crowd stop at their budget, and say so") {
  Shown shown;
  for (int index = 0; index < 6000; ++index) {
    const Vec2 place{(index % 100) * 3.0, std::floor(index / 100.0) * 3};
    REQUIRE(shown.game.spawn({.x = place.x, .y = place.y, .shape = Shape::circle(1.6)}).ok());
  }
  REQUIRE(shown.game.step().ok());
  shown.overlay.bench.tab = Tab::layers;
  shown.frame();
  CHECK(shown.overlay.bench.layers_cut_short);
  CHECK(ImGui::GetDrawData()->TotalVtxCount > Tracer::max_vertices);
  CHECK(ImGui::GetDrawData()->TotalVtxCount < 2 * Tracer::max_vertices);
}
