#include "world/buttons.h"

#include "math/figures.h"
#include "sprites/state_archive.h"
#include "sprites/text_layout.h"
#include "world/pointing.h"

namespace graze::core {
namespace {

constexpr std::array<Source, 3> confirming{enter_key, numpad_enter_key, source_of(Move::jump)};
/// In the order of Move.
constexpr std::array<Vec2, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// Of its own text and its descendants', by a measure that is the same on every machine.
Bounds text_bounds(const SpriteStore& sprites, const SpriteRecord& sprite) {
  Bounds bounds;
  if (sprite.text && !sprite.text->content.empty()) {
    const Vec2 size = text_size(sprite.text->content, sprite.text->lettering);
    const Vec2 corner = -(size * Vec2{sprite.origin_x, sprite.origin_y});
    bounds = world_transform(sprites, sprite).apply(bounds_from(corner, corner + size));
  }
  for (Slot child = sprite.first_child; child != no_slot; child = sprites[child].next_sibling) {
    bounds.include(text_bounds(sprites, sprites[child]));
  }
  return bounds;
}

const SpriteRecord* button_at(World& world, Vec2 screen) {
  const SpriteStore& sprites = world.state.sprites;
  return frontmost(sprites, [&](const SpriteRecord& sprite) {
    // An untagged child, such as a caption, is a part of its parent.
    if (!sprite.focusable && sprite.tag == no_name && sprite.parent != no_slot) return false;
    if (!sprite.focusable && !world.listeners.any(Occasion::press, sprite.tag, any_name)) return false;
    const Vec2 point = point_for(world, sprite, screen);
    return holds_point(sprites, sprite, point) || text_bounds(sprites, sprite).contains(point);
  });
}

bool can_have_focus(const SpriteStore& sprites, const SpriteRecord& sprite) {
  return sprite.focusable && !is_hidden(sprites, sprite);
}

Hull place_in_view(const World& world, const SpriteRecord& sprite) {
  const SpriteStore& sprites = world.state.sprites;
  Bounds box = family_bounds(sprites, sprite);
  box.include(text_bounds(sprites, sprite));
  if (!box.has_area()) box.include(world_transform(sprites, sprite).offset);
  if (is_fixed(sprites, sprite)) return {box};
  const CameraState& camera = world.state.cameras[0];
  return {
      bounds_from(world_to_screen(world, camera, top_left(box)), world_to_screen(world, camera, bottom_right(box)))};
}

/// Empty unless `to` lies that way. Straight ahead counts for more than near.
std::optional<double> remoteness(const Hull& from, const Hull& to, Vec2 way) {
  const Vec2 apart = to.box.center() - from.box.center();
  const Vec2 aside = perpendicular(way);
  // So the entries of a list, which differ in width, are not beside each other.
  if (dot(apart, way) <= std::max(from.breadth(way), to.breadth(way)) / 2) return {};
  const double gap = std::fabs(dot(apart, aside)) - ((from.breadth(aside) + to.breadth(aside)) / 2);
  return dot(apart, way) + (4 * std::max(0.0, gap)) + (std::fabs(dot(apart, aside)) / 64);
}

/// Without a focus, it is the oldest.
const SpriteRecord* next_focus(const World& world, const SpriteRecord* focus, Vec2 way) {
  const Hull from = focus != nullptr ? place_in_view(world, *focus) : Hull();
  const SpriteRecord* best = nullptr;
  double least = 0;
  world.state.sprites.each([&](const SpriteRecord& sprite) {
    if (!can_have_focus(world.state.sprites, sprite)) return;
    const std::optional<double> far = focus != nullptr ? remoteness(from, place_in_view(world, sprite), way) : 0;
    if (!far || (best != nullptr && (*far != least ? *far > least : sprite.id > best->id))) return;
    best = &sprite;
    least = *far;
  });
  return best != nullptr ? best : focus;
}

SpriteLink link_or_none(const SpriteRecord* sprite) { return sprite != nullptr ? link_to(*sprite) : SpriteLink(); }

/// Returns what it has pressed, or null.
const SpriteRecord* follow_pointer(World& world, bool has_moved) {
  Buttons& buttons = world.state.buttons;
  const InputFrame& input = world.state.input.latched();
  const Signal button = world.state.input.read(first_pointer_button);
  if (button.pressed && world.listeners.any(Occasion::press))
    buttons.held = link_or_none(button_at(world, input.pressed_at));
  if (!button.pressed && !button.released && !(has_moved && world.sprite_cache.any_focusable)) return nullptr;
  const SpriteRecord* under = button_at(world, input.pointer);
  if (under != nullptr && under->focusable) buttons.focus = link_to(*under);
  return button.released && std::exchange(buttons.held, {}) == link_or_none(under) ? under : nullptr;
}

const SpriteRecord* follow_keys(World& world) {
  const Input& input = world.state.input;
  const SpriteRecord* focus = focused_sprite(world);
  for (std::uint8_t move = 0; move < directions.size() && world.sprite_cache.any_focusable; ++move) {
    if (input.read(Move{move}).pressed) focus = next_focus(world, focus, directions[move]);
  }
  world.state.buttons.focus = link_or_none(focus);
  if (focus == nullptr) return nullptr;
  if (world.page != nullptr) world.page->asked[enter_key] = world.page->asked[numpad_enter_key] = true;
  return std::ranges::any_of(confirming, [&](Source source) { return input.read(source).pressed; }) ? focus : nullptr;
}

std::string_view text_in_family(const SpriteStore& sprites, const SpriteRecord& sprite) {
  if (sprite.text && !sprite.text->content.empty()) return sprite.text->content;
  const SpriteRecord* oldest = nullptr;
  std::string_view text;
  for (Slot child = sprite.first_child; child != no_slot; child = sprites[child].next_sibling) {
    const std::string_view own = text_in_family(sprites, sprites[child]);
    if (own.empty() || (oldest != nullptr && oldest->id < sprites[child].id)) continue;
    oldest = &sprites[child];
    text = own;
  }
  return text;
}

}  // namespace

const SpriteRecord* focused_sprite(const World& world) {
  const SpriteRecord* sprite = world.state.sprites.find(world.state.buttons.focus);
  return sprite != nullptr && can_have_focus(world.state.sprites, *sprite) ? sprite : nullptr;
}

Status set_focus(World& world, const SpriteRecord* sprite) {
  if (sprite != nullptr && !sprite->focusable)
    return fail(ErrorCode::invalid_argument, {"focus must be a sprite that is focusable"});
  GRAZE_TRY(begin_edit(world));
  world.state.buttons.focus = link_or_none(sprite);
  return {};
}

std::string_view focus_name(const World& world) {
  const SpriteRecord* sprite = focused_sprite(world);
  if (sprite == nullptr) return {};
  if (sprite->extras && !sprite->extras->label.empty()) return sprite->extras->label;
  const std::string_view text = text_in_family(world.state.sprites, *sprite);
  return text.empty() ? world.names.text(sprite->tag) : text;
}

void update_buttons(World& world, bool pointer_has_moved) {
  const bool has_any = world.sprite_cache.any_focusable || world.listeners.any(Occasion::press);
  // A second press must not start what the first one is fading to.
  if (!has_any || world.state.fade.scene != no_name) {
    world.state.buttons = {.focus = link_or_none(focused_sprite(world))};
    return;
  }
  const SpriteRecord* clicked = follow_pointer(world, pointer_has_moved);
  const SpriteRecord* confirmed = follow_keys(world);
  const SpriteRecord* pressed = clicked != nullptr ? clicked : confirmed;
  if (pressed == nullptr || !world.listeners.any(Occasion::press, pressed->tag, any_name)) return;
  notify(world, Occasion::press, pressed->tag, {.a = pressed->slot});
  // Or the key that closes a menu would make the hero jump.
  if (pressed != confirmed) return;
  for (const Source source : confirming) world.state.input.use_up_press(source);
}

void archive(StateArchive& archive, Buttons& buttons) {
  archive.sprite(buttons.focus);
  archive.sprite(buttons.held);
}

}  // namespace graze::core
