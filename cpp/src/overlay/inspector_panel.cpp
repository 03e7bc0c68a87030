// The selected sprite: its properties, hitboxes and mover.
#include "overlay/panels.h"
#include "overlay/rows.h"
#include "sprites/pace.h"

namespace graze::core::overlay {
namespace {

constexpr std::size_t max_listed_sprites = 500;

/// Properties that follow one another in the table, and share a line.
struct PropLine {
  const char* name;
  Prop first;
  std::uint8_t count = 1;
};

/// Every other property of the table gets a line in the second section.
constexpr std::array<PropLine, 7> pose_lines{{{"x, y", Prop::x, 2},
                                              {"vx, vy", Prop::vx, 2},
                                              {"angle", Prop::angle},
                                              {"spin", Prop::spin},
                                              {"scale", Prop::scale_x, 2},
                                              {"origin", Prop::origin_x, 2},
                                              {"frame", Prop::frame}}};

/// In the order of ShapeKind.
constexpr std::array shape_names{"none", "pixels", "the frame's boxes", "boxes", "circle", "polygon"};

float share_of_line(std::size_t parts) {
  const float gaps = ImGui::GetStyle().ItemSpacing.x * static_cast<float>(parts - 1);
  return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(parts));
}

double dragged_number(const SpriteRecord& sprite, Prop prop, float width) {
  const PropInfo& info = prop_info(prop);
  const double value = get_prop(sprite, prop);
  const double most = prop == Prop::frame ? static_cast<double>(sprite.image->sheet->frames.size()) - 1 : info.max;
  return drag_number(info.name, value, {info.drag, info.min, most, info.kind == PropKind::whole}, width)
      .value_or(value);
}

double chosen_value(const Row& row, const PropInfo& info, double value) {
  if (info.kind == PropKind::toggle) return row.toggle(value).value_or(value);
  if (info.kind == PropKind::choice) {
    return row.choice(value, std::vector<std::string>(info.words.begin(), info.words.end())).value_or(value);
  }
  const std::optional<Color> picked = row.color(value == no_color ? Color(0, 0) : unpack_color(value));
  return row.reset() ? info.initial : picked ? pack_color(*picked) : value;
}

void prop_line(Workbench& bench, SpriteRecord& sprite, const PropLine& line) {
  if ((line.first == Prop::frame || line.first == Prop::alpha_threshold) && sprite.image == nullptr) return;
  const PropInfo& info = prop_info(line.first);
  const double value = get_prop(sprite, line.first);
  // A picker cannot take a colour away, but the row's reset button can.
  const Row row(line.name, info.kind == PropKind::optional_color && value != info.initial);
  if (info.kind > PropKind::whole) return bench.edit_sprite(sprite, line.first, chosen_value(row, info, value));
  const float width = share_of_line(line.count);
  for (int index = 0; index < line.count; ++index) {
    if (index > 0) ImGui::SameLine();
    const auto prop = static_cast<Prop>(static_cast<int>(line.first) + index);
    bench.edit_sprite(sprite, prop, dragged_number(sprite, prop, width));
  }
}

void other_lines(Workbench& bench, SpriteRecord& sprite) {
  for (std::uint8_t index = 0; index < prop_count; ++index) {
    const auto shows = [=](const PropLine& line) {
      return Prop{index} >= line.first && index < static_cast<int>(line.first) + line.count;
    };
    if (std::ranges::none_of(pose_lines, shows)) prop_line(bench, sprite, {prop_info(Prop{index}).name, Prop{index}});
  }
}

void sprite_chooser(Workbench& bench) {
  const SpriteRecord* selected = bench.selected();
  const std::string shown = selected == nullptr ? "No sprite" : sprite_title(bench.world, *selected);
  if (!begin_choice("Sprite", shown, ImGui::GetContentRegionAvail().x)) return;
  const Filter filter("Filter sprites", bench.world.state.sprites.size());
  std::size_t count = 0;
  bench.world.state.sprites.each([&](const SpriteRecord& sprite) {
    if (filter.active() && !filter.passes({sprite_title(bench.world, sprite)})) return;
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

/// What it has that is not a plain property.
std::string features_of(World& world, const SpriteRecord& sprite) {
  std::string said;
  const auto say = [&](Message part) { said += (said.empty() ? "" : " · ") + join(part); };
  if (sprite.mover && sprite.mover->type == MoverType::chase) {
    const SpriteRecord* target = world.state.sprites.find(sprite.mover->target);
    say({"Chases ", target != nullptr ? sprite_title(world, *target) : "nothing",
         sprite.mover->waypoint ? ", round tiles" : ""});
  }
  if (const double pace = pace_under(world.state.sprites, sprite, world.state.tempo.scale); pace != 1)
    say({"Time runs at ", number_text(pace)});
  if (sprite.extras && sprite.extras->light) say({"Light of radius ", number_text(sprite.extras->light->radius)});
  if (const Emission* emission = emission_of(world, sprite))
    say({"Emits ", number_text(emission->emitter.rate), " a step"});
  if (const Stretch* stretch = stretch_of(sprite))
    say({"Shown at ", stretch->shown.full_width, " by ", stretch->shown.full_height});
  if (sprite.extras && sprite.extras->shader != 0) say({"Shader ", sprite.extras->shader});
  return said;
}

/// The game's own time, scene and focus, as far as they are not the usual ones.
void game_lines(Workbench& bench) {
  const World& world = bench.world;
  const State& state = world.state;
  if (state.tempo.paused) paragraph("The game has paused itself.", ink::changed);
  if (state.tempo.scale != 1)
    paragraph(join({"The game's time scale is ", number_text(state.tempo.scale), "."}), ink::changed);
  if (state.fade.scene != no_name)
    paragraph(join({"Fading to ", world.names.text(state.fade.scene), "."}), ink::changed);
  if (const SpriteRecord* focus = focused_sprite(world))
    paragraph(join({"The focus is on ", sprite_title(world, *focus), "."}));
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
    const bool is_size = number == &box.width || number == &box.height;
    *number = drag_number(label, *number, {.speed = 0.25F, .min = is_size ? 0 : -max_number}, width).value_or(*number);
    tooltip(label);
    ImGui::SameLine(0, px(2));
  }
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

void box_editor(Workbench& bench, const SpriteRecord& sprite, const TuningKey& key) {
  const bool of_tag = key.kind == TuningKey::Kind::tag_boxes;
  const std::size_t sharing = of_tag ? count_sharing_boxes(bench.world, key.name) : 1;
  paragraph(of_tag ? "Drag a box or its edges in the game."
                   : join({"Of frame ", key.index, ". Drag a box or its edges in the game."}));
  if (sharing > 1) paragraph(join({"All ", sharing, " sprites with this tag will get these boxes."}), ink::changed);
  const std::vector<Box> before = sprite.geometry ? sprite.geometry->boxes : std::vector<Box>{};
  std::vector<Box> boxes;
  ImGui::BeginGroup();
  for (std::size_t index = 0; index < before.size(); ++index) {
    const Scope scope(index);
    if (Box box = before[index]; box_line(box)) boxes.push_back(box);
  }
  ImGui::EndGroup();
  // Or what is typed, and the rest of a drag, would go to the clip's next frames.
  if (!of_tag && ImGui::IsItemActive()) bench.transport.pause();
  if (button("Add a box")) {
    boxes.push_back(new_box(boxes));
    if (!of_tag) bench.transport.pause();
  }
  ImGui::SameLine();
  if (button("Reset boxes", {.enabled = bench.editor.changed(key)})) bench.editor.reset(key);
  if (boxes != before) bench.expect(bench.editor.set(key, boxes));
}

void boxes_section(Workbench& bench, const SpriteRecord& sprite) {
  if (sprite.shape != ShapeKind::boxes && sprite.shape != ShapeKind::frame_boxes) return;
  const Result<TuningKey> key = boxes_key(bench.world, sprite);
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
  if (sprite == nullptr) {
    paragraph("Click a sprite in the game to see and edit it.");
    return game_lines(bench);
  }
  paragraph(summary_of(*sprite));
  paragraph(picture_of(*sprite));
  if (section("Pose")) {
    for (const PropLine& line : pose_lines) prop_line(bench, *sprite, line);
  }
  boxes_section(bench, *sprite);
  if (section("Other properties", false, false)) other_lines(bench, *sprite);
  if (sprite->mover) mover_section(bench, bench.census.group_of(*sprite), nullptr);
  // Last, since they come and go as the game plays, and would move what is under the pointer.
  paragraph(features_of(bench.world, *sprite));
  game_lines(bench);
}

}  // namespace graze::core::overlay
