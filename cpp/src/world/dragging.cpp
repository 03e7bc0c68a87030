#include "world/dragging.h"

#include "sprites/pace.h"
#include "sprites/state_archive.h"
#include "world/pointing.h"

namespace graze::core {
namespace {

constexpr double drop_margin = 8;

bool waits(const World& world, const SpriteRecord& sprite) {
  return world.state.tempo.paused && pace_under(world.state.sprites, sprite, 0) == 0;
}

Drag pick_up(const World& world, Vec2 screen) {
  const SpriteStore& sprites = world.state.sprites;
  const SpriteRecord* front = frontmost(sprites, [&](const SpriteRecord& sprite) {
    return sprite.draggable && !waits(world, sprite) && holds_point(sprites, sprite, point_for(world, sprite, screen));
  });
  if (front == nullptr) return {};
  return {link_to(*front), world_transform(sprites, *front).offset - point_for(world, *front, screen)};
}

bool in_range(Vec2 point) { return std::fabs(point.x) <= max_number && std::fabs(point.y) <= max_number; }

/// A pointer that has left the view leaves its sprite at the edge, and drops it far enough in for a finger to find.
Vec2 within_view(Vec2 pointer, Vec2 view, bool drops) {
  const auto along = [drops](double at, double size) {
    const double margin = drops ? std::min(drop_margin, size / 2) : 0;
    return at < 0 ? margin : at >= size ? size - margin : at;
  };
  return {along(pointer.x, view.x), along(pointer.y, view.y)};
}

void follow(World& world, SpriteRecord& sprite, Vec2 screen) {
  Vec2 place = point_for(world, sprite, screen) + world.state.drag.offset;
  if (sprite.parent != no_slot) {
    const Transform parent = parent_transform(world.state.sprites, sprite);
    if (parent.determinant() == 0) return;
    place = parent.unapply(place);
  }
  if (!in_range(place)) return;
  sprite.x = place.x;
  sprite.y = place.y;
  note_moved(world.sprite_parts, sprite);
}

}  // namespace

void update_drag(World& world) {
  Drag& drag = world.state.drag;
  const InputFrame& input = world.state.input.latched();
  const Signal button = world.state.input.read(first_pointer_button);
  // From where the button went down: a quick hand has moved on by the time of the step.
  const bool is_paused = world.state.tempo.paused;
  if (button.pressed) {
    const Drag picked = pick_up(world, input.pressed_at);
    if (!is_paused || picked.sprite != SpriteLink()) drag = picked;
  }
  SpriteRecord* sprite = world.state.sprites.find(drag.sprite);
  if (sprite == nullptr ? is_paused : waits(world, *sprite)) return;
  // It is still held on the step of the release, so that the game can tell what was dropped.
  if (sprite != nullptr && sprite->draggable && (button.down || button.released) && in_range(drag.offset)) {
    follow(world, *sprite, within_view(input.pointer, world.view, button.released));
  } else {
    drag = {};
  }
}

void archive(StateArchive& archive, Drag& drag) {
  archive.sprite(drag.sprite);
  archive.field(drag.offset);
}

}  // namespace graze::core
