// The selected sprite: its properties, hitboxes and mover.
#include "overlay/panels.h"
#include "overlay/rows.h"
#include "world/properties.h"
#include "world/sprites.h"

namespace graze::core::overlay {
namespace {

constexpr std::size_t max_listed_sprites = 500;

struct PropLine {
  const char* name;
  Prop first;
  /// That many properties, one after another.
  std::uint8_t count;
  /// For each pixel of a drag.
  float speed;
};

constexpr std::array<PropLine, 6> pose_lines{{{"x, y", Prop::x, 2, 0.5F},
                                              {"vx, vy", Prop::vx, 2, 0.02F},
                                              {"angle", Prop::angle, 1, 1},
                                              {"spin", Prop::spin, 1, 0.05F},
                                              {"scale", Prop::scale_x, 2, 0.01F},
                                              {"frame", Prop::frame, 1, 0.1F}}};
constexpr std::array<PropLine, 7> other_lines{{{"origin", Prop::origin_x, 2, 0.005F},
                                               {"alpha", Prop::alpha, 1, 0.005F},
                                               {"z", Prop::z, 1, 0.1F},
                                               {"gravity", Prop::gravity, 1, 0.005F},
                                               {"mass", Prop::mass, 1, 0.02F},
                                               {"restitution", Prop::restitution, 1, 0.005F},
                                               {"alphaThreshold", Prop::alpha_threshold, 1, 1}}};
/// In the order of ShapeKind.
constexpr std::array shape_names{"none", "pixels", "the frame's boxes", "boxes", "circle", "polygon"};

float share_of_line(std::size_t parts) {
  const float gaps = ImGui::GetStyle().ItemSpacing.x * static_cast<float>(parts - 1);
  return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(parts));
}

void edit(Workbench& bench, SpriteRecord& sprite, Prop prop, double value) {
  if (value == get_prop(sprite, prop) || !bench.expect(set_prop(bench.world, sprite, prop, value))) return;
  settle(sprite);
  note_edit(bench.world);
}

void prop_control(Workbench& bench, SpriteRecord& sprite, Prop prop, float speed, float width) {
  const PropInfo& info = prop_info(prop);
  const double value = get_prop(sprite, prop);
  if (prop < Prop::alpha_threshold) {
    const std::optional<double> given = drag_number(info.name, value, speed, width);
    if (given) edit(bench, sprite, prop, std::clamp(*given, info.min, info.max));
    return;
  }
  const int last = prop == Prop::frame ? static_cast<int>(sprite.image->sheet->frames.size()) - 1 : 255;
  int whole = static_cast<int>(value);
  const Scope scope(info.name);
  ImGui::SetNextItemWidth(width);
  ImGui::DragInt("##whole", &whole, speed / ui().scale, 0, last);
  mark(info.name);
  edit(bench, sprite, prop, std::clamp(whole, 0, last));
}

void prop_lines(Workbench& bench, SpriteRecord& sprite, std::span<const PropLine> lines) {
  for (const PropLine& line : lines) {
    if (line.first >= Prop::alpha_threshold && sprite.image == nullptr) continue;
    const Row row(line.name, false);
    const float width = share_of_line(line.count);
    for (int index = 0; index < line.count; ++index) {
      if (index > 0) ImGui::SameLine();
      prop_control(bench, sprite, static_cast<Prop>(static_cast<int>(line.first) + index), line.speed, width);
    }
  }
}

void switches(Workbench& bench, SpriteRecord& sprite) {
  for (const Prop prop : {Prop::visible, Prop::fixed, Prop::swept, Prop::draggable}) {
    const Row row(prop_info(prop).name, false);
    if (const std::optional<double> given = row.toggle(get_prop(sprite, prop))) edit(bench, sprite, prop, *given);
  }
}

void sprite_chooser(Workbench& bench) {
  const SpriteRecord* selected = bench.selected();
  const std::string shown = selected == nullptr ? "No sprite" : sprite_title(bench.world, *selected);
  if (!begin_choice("Sprite", shown, ImGui::GetContentRegionAvail().x)) return;
  std::size_t count = 0;
  bench.world.state.sprites.each([&](const SpriteRecord& sprite) {
    if (++count > max_listed_sprites) return;
    if (option(sprite_title(bench.world, sprite), &sprite == selected)) bench.select(&sprite);
  });
  if (count > max_listed_sprites) paragraph(join({"and ", count - max_listed_sprites, " more"}));
  ImGui::EndCombo();
}

std::string summary_of(const SpriteRecord& sprite) {
  std::string summary = join({"Shape: ", shape_names[static_cast<std::size_t>(sprite.shape)]});
  if (sprite.solid != Solid::no) summary += sprite.solid == Solid::yes ? " · solid" : " · one-way";
  if (sprite.response != Response::cross) summary += sprite.body->grounded ? " · grounded" : " · in the air";
  return summary;
}

std::string picture_of(const SpriteRecord& sprite) {
  if (sprite.image == nullptr) return {};
  const Sheet& sheet = *sprite.image->sheet;
  const std::uint32_t clip = sprite.playback.clip;
  return clip < sheet.clips.size() ? join({sheet.name, " · ", sheet.clips[clip].name}) : sheet.name;
}

/// Returns false if the box is to go.
bool box_line(Box& box) {
  const float remove_width = ImGui::GetFrameHeight();
  caption(box.name, std::floor(ImGui::GetContentRegionAvail().x * 0.22F), ink::shape);
  const std::array fields{std::pair{" x", &box.x}, std::pair{" y", &box.y}, std::pair{" width", &box.width},
                          std::pair{" height", &box.height}};
  ImGui::SameLine(0, px(2));
  const float width = std::floor((ImGui::GetContentRegionAvail().x - remove_width) / 4) - px(2);
  for (const auto& [suffix, number] : fields) {
    const std::string label = box.name + suffix;
    *number = drag_number(label, *number, 0.25F, width).value_or(*number);
    tooltip(label);
    ImGui::SameLine(0, px(2));
  }
  box.width = std::max(box.width, 0.0);
  box.height = std::max(box.height, 0.0);
  return !icon_button(Icon::remove, "Remove " + box.name);
}

/// With the first name that is not taken.
Box new_box(const std::vector<Box>& boxes) {
  Box box{.width = 8, .height = 8};
  for (int number = 1; box.name.empty() || std::ranges::count(boxes, box.name, &Box::name) > 0; ++number) {
    box.name = join({"box", number});
  }
  return box;
}

void box_editor(Workbench& bench, const SpriteRecord& sprite, const Tuning::Boxes& key) {
  const std::size_t sharing = key.image == no_name ? count_sharing_boxes(bench.world, key.tag) : 1;
  paragraph(key.image == no_name ? "Drag a box or its edges in the game."
                                 : join({"Of frame ", key.frame, ". Drag a box or its edges in the game."}));
  if (sharing > 1) paragraph(join({"All ", sharing, " sprites with this tag will get these boxes."}), ink::changed);
  const std::vector<Box> before = sprite.geometry ? sprite.geometry->boxes : std::vector<Box>{};
  std::vector<Box> boxes;
  for (std::size_t index = 0; index < before.size(); ++index) {
    const Scope scope(index);
    if (Box box = before[index]; box_line(box)) boxes.push_back(box);
  }
  if (button("Add a box")) boxes.push_back(new_box(boxes));
  ImGui::SameLine();
  if (button("Reset boxes", {.enabled = bench.editor.changed(key)})) bench.editor.reset(key);
  if (boxes == before) return;
  // Or the rest of a drag would go to the clip's next frames.
  if (key.image != no_name) bench.transport.pause();
  bench.expect(bench.editor.set(key, boxes));
}

void boxes_section(Workbench& bench, const SpriteRecord& sprite) {
  if (sprite.shape != ShapeKind::boxes && sprite.shape != ShapeKind::frame_boxes) return;
  const Result<Tuning::Boxes> key = boxes_key(bench.world, sprite);
  if (!section("Hitboxes", key.ok() && bench.editor.changed(*key))) return;
  key.ok() ? box_editor(bench, sprite, *key) : paragraph(key.message());
}

}  // namespace

std::string sprite_title(const World& world, const SpriteRecord& sprite) {
  return join({sprite.tag == no_name ? "sprite" : world.names.text(sprite.tag), " #", sprite.id});
}

void inspector_panel(Workbench& bench) {
  sprite_chooser(bench);
  SpriteRecord* sprite = bench.selected();
  if (sprite == nullptr) return paragraph("Click a sprite in the game to see and edit it.");
  paragraph(summary_of(*sprite));
  paragraph(picture_of(*sprite));
  if (section("Pose")) prop_lines(bench, *sprite, pose_lines);
  boxes_section(bench, *sprite);
  if (section("Other properties", false, false)) {
    prop_lines(bench, *sprite, other_lines);
    switches(bench, *sprite);
  }
  if (sprite->mover) mover_section(bench, sprite->tag, sprite->mover->type, sprite);
}

}  // namespace graze::core::overlay
