#include "overlay/overlay.h"

#include <imgui_internal.h>

#include "overlay/panels.h"

namespace graze::core::overlay {

Overlay::Overlay(Game& game, Shell& shell, const std::vector<Stored>& stored)
    : bench(game, shell, stored), ui(shell), context_(ImGui::CreateContext()) {
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = io.ClipboardUserData = &ui;
  io.IniFilename = io.LogFilename = nullptr;
  io.ConfigDragClickToInputText = true;
  io.SetClipboardTextFn = [](void* of, const char* text) { static_cast<Ui*>(of)->shell.copy(text); };
  io.GetClipboardTextFn = [](void* of) { return static_cast<Ui*>(of)->pasted.c_str(); };
  // Ctrl+Tab is the browser's.
  context_->ConfigNavWindowingKeyNext = context_->ConfigNavWindowingKeyPrev = 0;
}

Overlay::~Overlay() { ImGui::DestroyContext(context_); }

void Overlay::start_frame(const Layout& layout, bool navigates) {
  ImGuiIO& io = context_->IO;
  const auto scale = static_cast<float>(layout.scale);
  if (scale != ui.scale || layout.for_fingers != for_fingers_) context_->Style = make_style(scale, layout.for_fingers);
  ui.scale = scale;
  for_fingers_ = layout.for_fingers;
  ui.font.refresh(*io.Fonts, scale);
  ui.landmarks.clear();
  const double now = bench.shell.now();
  // A slow frame must not make a click into a press that repeats.
  io.DeltaTime = static_cast<float>(std::clamp((now - std::exchange(last_frame_, now)) / 1000, 0.001, 0.05));
  io.DisplaySize = to_im(layout.size);
  io.MouseDragThreshold = px(6);
  const bool began = navigates && io.ConfigFlags == 0;
  io.ConfigFlags = navigates ? ImGuiConfigFlags_NavEnableKeyboard : 0;
  ImGui::NewFrame();
  if (ImGuiWindow* side = began ? ImGui::FindWindowByName("side") : nullptr) {
    ImGui::FocusWindow(side);
    ImGui::NavInitWindow(side, true);
    ImGui::NavRestoreHighlightAfterMove();
  }
}

void Overlay::window(const char* name, const Rect& rect, void (*panel)(Workbench&)) {
  constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                     ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoScrollWithMouse;
  ImGui::SetNextWindowPos(to_im({rect.x, rect.y}));
  ImGui::SetNextWindowSize(to_im({rect.width, rect.height}));
  if (ImGui::Begin(name, nullptr, fixed)) {
    // Tab stops only at fields.
    ImGui::PushTabStop(false);
    panel(bench);
    ImGui::PopTabStop();
  }
  ImGui::End();
}

// The page sends these keys only while the overlay has the keyboard, or the pointer is on a panel.
void Overlay::shortcuts() {
  if (context_->IO.WantTextInput) return;
  const ImGuiIO& io = context_->IO;
  if (io.KeyCtrl && ImGui::IsKeyPressed(ImGuiKey_Z)) io.KeyShift ? bench.redo() : bench.undo();
  if (io.KeyCtrl && ImGui::IsKeyPressed(ImGuiKey_Y)) bench.redo();
  Transport& transport = bench.transport;
  if (io.KeyCtrl || is_online(bench.world)) return;
  if (ImGui::IsKeyPressed(ImGuiKey_Comma)) {
    bench.expect(transport.seek(static_cast<double>(bench.timeline.current()) - (io.KeyShift ? 30 : 1)));
  }
  if (ImGui::IsKeyPressed(ImGuiKey_Period)) {
    bench.expect(io.KeyShift ? transport.move_by(30) : transport.step_forward());
  }
  if (ImGui::IsKeyPressed(ImGuiKey_P)) transport.paused() || !bench.running ? transport.play() : transport.pause();
}

void Overlay::frame(const Layout& layout, const FrameOptions& options) {
  bench.update(true);
  start_frame(layout, options.navigates);

  // First what lies over the game's picture, as the panels may change the world that it shows.
  const Scenery scenery(bench.world, layout.view, options.blend, options.shakes);
  const Bounds& view = scenery.view();
  mark("view", view);
  ImGui::GetBackgroundDrawList()->PushClipRect(to_im({view.left, view.top}), to_im({view.right, view.bottom}), true);
  draw_layers(bench, scenery);
  ghost_unfinished_ = !is_online(bench.world) && draw_ghost(bench, scenery);
  handle_selection(bench, scenery);
  ImGui::GetBackgroundDrawList()->PopClipRect();

  shortcuts();
  window("bar", layout.bar, is_online(bench.world) ? online_bar : timeline_panel);
  window("side", layout.side, side_panel);
  // A field that is being typed in changes nothing yet, and may have been reached by Tab from one that has.
  if ((!ImGui::IsAnyItemActive() || typing()) && !bench.box_drag) bench.finish_edit();
  ImGui::Render();
}

void Overlay::rest() {
  bench.update(false);
  bench.finish_edit();
}

ImGuiWindow* Overlay::list_at(Vec2 point) const {
  ImGuiWindow* top = nullptr;
  for (ImGuiWindow* window : context_->Windows) {
    const bool takes_input = window->Active && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0;
    if (takes_input && window->OuterRectClipped.Contains(to_im(point))) top = window;
  }
  if (top == nullptr) return nullptr;
  const bool is_list =
      (top->Flags & ImGuiWindowFlags_ChildWindow) != 0 || std::string_view(top->Name).starts_with("##Combo");
  return is_list ? top : nullptr;
}

void Overlay::swipe(Vec2 from, float travel) {
  ImGuiWindow* list = list_at(from);
  if (list == nullptr) return;
  // Several moves may come between two frames.
  const float scroll = list->ScrollTarget.y == FLT_MAX ? list->Scroll.y : list->ScrollTarget.y;
  ImGui::SetScrollY(list, scroll - travel);
}

bool Overlay::restless() const {
  const bool news_will_go = !bench.notice.text.empty() && bench.notice.kind == Notice::Kind::news;
  const bool tooltip_may_come = context_->HoveredId != 0 && context_->HoveredIdTimer < 1;
  return ghost_unfinished_ || ui.font.stale() || !context_->InputEventsQueue.empty() || context_->ActiveId != 0 ||
         news_will_go || tooltip_may_come;
}

bool Overlay::typing() const { return context_->WantTextInputNextFrame == 1; }

bool Overlay::has_popup() const { return !context_->OpenPopupStack.empty(); }

}  // namespace graze::core::overlay
