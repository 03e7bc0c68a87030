// The frame round the panels: tabs, undo and export, and notices.
#include <imgui_internal.h>

#include "overlay/panels.h"
#include "overlay/tuning_merge.h"
#include "overlay/widgets.h"

namespace graze::core::overlay {
namespace {

struct TabEntry {
  const char* title;
  void (*panel)(Workbench&);
};

/// In the order of Tab.
constexpr std::array<TabEntry, 6> tabs{{{"Parameters", parameters_panel},
                                        {"Inspector", inspector_panel},
                                        {"Layers", layers_panel},
                                        {"Plots", plots_panel},
                                        {"Files", files_panel},
                                        {"Net", online_panel}}};
constexpr std::size_t max_notice_bytes = 480;

void tab_bar(Workbench& bench) {
  float spare = ImGui::GetContentRegionAvail().x;
  const std::size_t count = tabs.size() - (bench.game.players() > 1 ? 0 : 1);
  for (const TabEntry& tab : std::span(tabs).first(count)) spare -= text_width(tab.title);
  for (std::size_t index = 0; index < count; ++index) {
    const Tab tab{static_cast<std::uint8_t>(index)};
    const float width = text_width(tabs[index].title) + std::floor(spare / static_cast<float>(count));
    if (index > 0) ImGui::SameLine(0, 0);
    if (button(tabs[index].title,
               {.width = width, .fill = ink::panel, .text = tab == bench.tab ? ink::text : ink::faint})) {
      bench.tab = tab;
    }
    const ImVec2 corner = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled({corner.x - width, corner.y}, {corner.x, corner.y + px(2)},
                                              tab == bench.tab ? ink::accent : ink::raised);
  }
  ImGui::Dummy({0, px(2)});
}

void tool_bar(Workbench& bench) {
  const TuningEditor& editor = bench.editor;
  if (button("Undo", {.enabled = bench.undo_stack.can_undo()})) bench.undo();
  ImGui::SameLine();
  if (button("Redo", {.enabled = bench.undo_stack.can_redo()})) bench.redo();
  ImGui::SameLine();
  if (button("Reset all", {.enabled = editor.any_changed()})) bench.reset_all();
  ImGui::SameLine();
  if (button("Export", {.fill = editor.any_changed() ? ink::accent_fill : ink::raised})) bench.export_tuning();
  tooltip("Downloads the tuning file, for the player build to apply");
  ImGui::SameLine(ImGui::GetContentRegionMax().x - button_width("Hide"));
  if (button("Hide", {.fill = ink::panel, .text = ink::faint})) bench.shell.request(Request::close);
  tooltip("The backquote key hides and shows the overlay too");
}

struct Action {
  const char* label;
  void (*act)(Workbench&);
};

struct Message {
  std::string text;
  ImU32 color = ink::error;
  std::vector<Action> actions{};
};

std::vector<Message> messages_of(const Workbench& bench) {
  std::vector<Message> messages;
  if (const std::string names = names_in(bench.stored_changes.waiting()); !names.empty()) {
    messages.push_back({"Stored changes that do not fit the game were left out: " + names,
                        ink::changed,
                        {{"Forget them", [](Workbench& of) { of.stored_changes.forget_waiting(); }}}});
  }
  if (!bench.timeline.problem().empty()) messages.push_back({"Timeline: " + bench.timeline.problem()});
  if (bench.notice.kind != Notice::Kind::news) {
    const ImU32 color = bench.notice.kind == Notice::Kind::error ? ink::error : ink::changed;
    messages.push_back({bench.notice.text, color, {{"Dismiss", [](Workbench& of) { of.notice = {}; }}}});
    if (bench.notice.offered)
      messages.back().actions.push_back({"Use its tuning", [](Workbench& of) { of.take_offered_tuning(); }});
  } else if (!bench.notice.text.empty()) {
    messages.push_back({bench.notice.text, ink::accent});
  }
  for (Message& message : messages) {
    if (message.text.size() > max_notice_bytes) message.text = message.text.substr(0, max_notice_bytes) + "…";
  }
  return messages;
}

float height_of(const std::vector<Message>& messages) {
  const float spacing = ImGui::GetStyle().ItemSpacing.y;
  float height = 0;
  for (const Message& message : messages) {
    height += ImGui::CalcTextSize(message.text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    height += (2 * spacing) + 1 + (message.actions.empty() ? 0 : ImGui::GetFrameHeightWithSpacing());
  }
  return std::min(height, ImGui::GetContentRegionAvail().y * 0.6F);
}

/// Dear ImGui scrolls only by its bar or a wheel.
void scroll_by_dragging() {
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  if (GImGui->ActiveId == window.MoveId && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
  }
}

}  // namespace

// Notices are at the foot, so that no control moves from under the pointer when one appears.
void side_panel(Workbench& bench) {
  tab_bar(bench);
  tool_bar(bench);
  ImGui::Dummy({0, px(1)});
  const std::vector<Message> messages = messages_of(bench);
  const TabEntry& tab = tabs[static_cast<std::size_t>(bench.tab)];
  if (ImGui::BeginChild(tab.title, {0, -height_of(messages)}, 0, ImGuiWindowFlags_NavFlattened)) {
    tab.panel(bench);
    scroll_by_dragging();
  }
  ImGui::EndChild();
  mark("panel");
  for (const Message& message : messages) {
    ImGui::Separator();
    paragraph(message.text, message.color);
    for (const Action& action : message.actions) {
      if (&action != message.actions.data()) ImGui::SameLine();
      if (button(action.label)) action.act(bench);
    }
  }
}

}  // namespace graze::core::overlay
