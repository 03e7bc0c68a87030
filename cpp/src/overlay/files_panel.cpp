// Tuning files, presets, replays and the determinism check.
#include "api/engine.h"
#include "overlay/panels.h"
#include "overlay/widgets.h"

namespace graze::core::overlay {
namespace {

void tuning_section(Workbench& bench) {
  heading("Tuning file");
  if (button("Download")) bench.download_tuning();
  ImGui::SameLine();
  if (button("Copy")) {
    bench.tell("The tuning file is on the clipboard.");
    bench.shell.copy(bench.tuning_text());
  }
  ImGui::SameLine();
  if (button("Import…")) bench.shell.request(Request::open_tuning);
}

void presets_section(Workbench& bench) {
  heading("Presets");
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float width = ImGui::GetContentRegionAvail().x - gap;
  const bool entered = text_field("Preset name", bench.new_preset_name, "Name", width - button_width("Save preset"));
  const std::string name = bench.new_preset_name.data();
  ImGui::SameLine();
  if (button("Save preset", {.enabled = !name.empty()}) || (entered && !name.empty())) {
    bench.save_preset(name);
    bench.new_preset_name = {};
  }
  // A copy, as a button may remove one.
  const std::map<std::string, std::string> presets = bench.presets.all();
  const std::string present = presets.empty() ? "" : bench.tuning_text();
  const Filter filter("Filter presets", presets.size());
  const Scope scope("preset");
  for (const auto& [title, text] : presets) {
    if (!filter.passes({title})) continue;
    const ImU32 fill = text == present ? ink::accent_fill : ink::raised;
    if (button(title, {.width = width - ImGui::GetFrameHeight(), .fill = fill})) bench.load_preset(title);
    ImGui::SameLine();
    if (icon_button(Icon::remove, "Remove " + title)) bench.presets.remove(title);
  }
}

void replay_section(Workbench& bench) {
  heading("Replay");
  if (button("Save replay")) bench.export_replay();
  ImGui::SameLine();
  if (button("Load replay…")) bench.shell.request(Request::open_replay);
  const std::uint64_t seconds = (bench.timeline.last() - bench.timeline.first()) / 60;
  const double megabytes = static_cast<double>(bench.timeline.bytes()) / 1e6;
  paragraph(join({"The timeline holds ", seconds, " s in ", std::ceil(megabytes * 10) / 10, " MB."}));
}

void check_section(Workbench& bench) {
  heading("Determinism");
  bool checks = Access::engine(bench.game).history.take != step;
  if (check_box("Run each step twice", checks)) bench.shell.request(checks ? Request::check_on : Request::check_off);
  paragraph("The game stops at the first step whose two runs differ, and says how.");
}

}  // namespace

void files_panel(Workbench& bench) {
  tuning_section(bench);
  presets_section(bench);
  replay_section(bench);
  check_section(bench);
}

}  // namespace graze::core::overlay
