// The switches of what is drawn over the game, each in its layer's colour.
#include "overlay/panels.h"
#include "overlay/widgets.h"

namespace graze::core::overlay {
namespace {

/// In the order of Layer.
constexpr std::array<std::pair<const char*, ImU32>, layer_count> entries{{
    {"Masks", ink::mask},
    {"Boxes, circles and polygons", ink::shape},
    {"Names of boxes", ink::shape},
    {"Solid tiles", ink::solid},
    {"Contacts", ink::contact},
    {"Overlap pixels", ink::overlap},
    {"Normals", ink::normal},
    {"Velocities", ink::accent},
    {"Ghost path", ink::changed},
}};

}  // namespace

void layers_panel(Workbench& bench) {
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Layer layer{static_cast<std::uint8_t>(index)};
    bool shown = bench.shows(layer);
    if (check_box(entries[index].first, shown, entries[index].second)) bench.show(layer, shown);
  }
  ImGui::Dummy({0, px(4)});
  if (bench.layers_cut_short) paragraph("There is more in view than the layers draw in one frame.", ink::changed);
}

}  // namespace graze::core::overlay
