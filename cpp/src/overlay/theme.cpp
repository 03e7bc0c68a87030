#include "overlay/theme.h"

#include <initializer_list>

namespace graze::core::overlay {
namespace {

void paint(ImGuiStyle& style) {
  const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  set(ink::text, {ImGuiCol_Text});
  set(ink::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive, ImGuiCol_ScrollbarGrabHovered});
  set(ink::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  set(ink::raised, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBg, ImGuiCol_Separator});
  set(ink::hovered, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                     ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  set(ink::accent_fill, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  set(ink::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight});
  set(0, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg});
}

}  // namespace

ImGuiStyle make_style(float scale, bool for_fingers) {
  ImGuiStyle style;
  style.WindowPadding = {8, 8};
  style.FramePadding = {7, for_fingers ? 7.0F : 3.0F};
  style.ItemSpacing = {5, 4};
  style.WindowRounding = 0;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = style.ChildRounding = 4;
  style.ScrollbarSize = 10;
  style.GrabMinSize = for_fingers ? 18 : 12;
  style.DisabledAlpha = 0.4F;
  style.ScaleAllSizes(scale);
  paint(style);
  return style;
}

}  // namespace graze::core::overlay
