// The bar under the game: the recorded past to scrub through, and the buttons that play it.
#include <imgui_internal.h>

#include "overlay/panels.h"
#include "overlay/widgets.h"

namespace graze::core::overlay {
namespace {

constexpr double usual_span = 60 * steps_per_second;
constexpr std::array<std::pair<const char*, double>, 4> rates{
    {{"1×", 1}, {"0.5×", 0.5}, {"0.25×", 0.25}, {"0.1×", 0.1}}};

/// The steps that lie along the scrubber.
struct Ruler {
  ImRect area;
  double first = 0;
  double last = 0;

  [[nodiscard]] double step_at(float x) const { return first + ((last - first) * ImSaturate((x - left()) / width())); }
  [[nodiscard]] float x_of(double step) const {
    return std::round(left() + (width() * (last > first ? static_cast<float>((step - first) / (last - first)) : 1)));
  }
  [[nodiscard]] float left() const { return area.Min.x + px(5); }
  [[nodiscard]] float width() const { return area.GetWidth() - (2 * px(5)); }
};

/// A bar for each moment, as tall as the number of keys held then, by which to find a jump.
void draw_input(const Timeline& timeline, const Ruler& ruler) {
  const float pitch = px(2);
  const float foot = ruler.area.Max.y - px(2);
  for (int column = 0; static_cast<float>(column) * pitch < ruler.width(); ++column) {
    const float x = ruler.left() + (static_cast<float>(column) * pitch);
    const InputFrame input = timeline.input_at(static_cast<std::uint64_t>(ruler.step_at(x)));
    std::size_t count = input.controls.size();
    for (const PlayerFrame& player : input.players) count = std::max(count, player.controls.size());
    const auto held = static_cast<float>(std::min<std::size_t>(count, 3));
    if (held > 0)
      ImGui::GetWindowDrawList()->AddRectFilled({x, foot - (held * px(5))}, {x + pitch, foot},
                                                with_alpha(ink::accent, 120));
  }
}

void draw_scrubber(const Workbench& bench, const Ruler& ruler) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImRect& area = ruler.area;
  const float now = ruler.x_of(static_cast<double>(bench.timeline.current()));
  list.AddRectFilled(area.Min, area.Max, ink::well, px(4));
  list.AddRectFilled(area.Min, {now, area.Max.y}, with_alpha(ink::accent_fill, 90), px(4),
                     ImDrawFlags_RoundCornersLeft);
  draw_input(bench.timeline, ruler);
  if (!bench.transport.in_past()) {
    const float foot = std::floor(area.GetCenter().y + (ImGui::GetFontSize() / 2));
    draw_tag(list, {area.Min.x + px(3), foot}, ink::text, "Drag here to go back in time");
  }
  list.AddRectFilled({now - px(3), area.Min.y - px(1)}, {now + px(3), area.Max.y + px(1)},
                     bench.transport.in_past() ? ink::changed : ink::text, px(3));
}

void scrubber(Workbench& bench) {
  const Timeline& timeline = bench.timeline;
  const auto current = static_cast<double>(timeline.current());
  Ruler ruler{.first = static_cast<double>(timeline.first()), .last = static_cast<double>(timeline.last())};
  const bool is_long = ruler.last - ruler.first > usual_span;
  if (is_long && !bench.shows_whole_timeline) ruler.first = std::min(current, ruler.last - usual_span);
  const float all_width = is_long ? button_width("All") + ImGui::GetStyle().ItemSpacing.x : 0;
  ImGui::InvisibleButton("##scrubber", {ImGui::GetContentRegionAvail().x - all_width, ImGui::GetFrameHeight()});
  mark("Timeline");
  ruler.area = GImGui->LastItemData.Rect;
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    bench.expect(bench.transport.seek(ruler.step_at(io.MousePos.x)));
  } else if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    bench.expect(bench.transport.move_by(-std::copysign(std::ceil(std::fabs(io.MouseWheel)), io.MouseWheel)));
  }
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  draw_scrubber(bench, ruler);
  if (!is_long) return;
  ImGui::SameLine();
  bool& whole = bench.shows_whole_timeline;
  if (button("All", {.fill = whole ? ink::accent_fill : ink::raised})) whole = !whole;
  tooltip("Shows all that is recorded, and not just the last minute");
}

void play_buttons(Workbench& bench) {
  Transport& transport = bench.transport;
  const std::uint64_t current = bench.timeline.current();
  if (icon_button(Icon::step_back, "Step back", current > bench.timeline.first())) {
    bench.expect(transport.seek(static_cast<double>(current) - 1));
  }
  ImGui::SameLine();
  const float width = button_width("Replay");
  if (bench.running && !transport.paused()) {
    if (button("Pause", {.width = width})) transport.pause();
  } else {
    if (button(transport.in_past() ? "Replay" : "Play", {.width = width, .fill = ink::accent_fill})) transport.play();
    if (transport.in_past()) tooltip("Plays the recorded input from here, with the present tuning");
  }
  ImGui::SameLine();
  if (icon_button(Icon::step_forward, "Step forward")) bench.expect(transport.step_forward());
}

void rate_choice(Transport& transport) {
  const char* shown = std::ranges::find(rates, transport.rate, &std::pair<const char*, double>::second)->first;
  if (!begin_choice("Speed", shown, text_width("0.25×") + px(25))) return;
  for (const auto& [label, rate] : rates) {
    if (option(label, rate == transport.rate)) transport.rate = rate;
  }
  ImGui::EndCombo();
}

/// As much of it as fits the rest of the line.
void clock(const Workbench& bench) {
  const auto behind = static_cast<double>(bench.timeline.last() - bench.timeline.current());
  const std::string ago = join({std::round(behind * 100 / steps_per_second) / 100, " s ago"});
  const std::string step = join({"step ", bench.timeline.current()});
  ImGui::SameLine();
  for (const std::string& text : {behind > 0 ? join({ago, " · ", step}) : step, step}) {
    if (text_width(text) > ImGui::GetContentRegionAvail().x) continue;
    ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - text_width(text));
    return caption(text, text_width(text), ink::faint);
  }
  ImGui::NewLine();
}

}  // namespace

void timeline_panel(Workbench& bench) {
  scrubber(bench);
  ImGui::Dummy({0, 0});
  play_buttons(bench);
  ImGui::SameLine();
  rate_choice(bench.transport);
  if (bench.transport.in_past()) {
    ImGui::SameLine();
    const char* label = "Play on from here";
    if (button(button_width(label) <= ImGui::GetContentRegionAvail().x ? label : "Play on")) bench.transport.play_on();
    tooltip("Gives you the controls, and drops what was recorded after this step");
  }
  clock(bench);
}

}  // namespace graze::core::overlay
