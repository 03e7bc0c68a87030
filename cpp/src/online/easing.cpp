#include "online/easing.h"

namespace graze::core::online {
namespace {

constexpr double kept_each_step = 0.7;
constexpr double least_offset = 0.1;

bool is_camera(SpriteLink link) { return link.id == 0; }

}  // namespace

void Easing::note_places(const World& world) {
  before_.clear();
  for (Slot index = 0; index < camera_count; ++index)
    before_.push_back({{index, 0}, world.state.cameras[index].center});
  world.state.sprites.each(
      [&](const SpriteRecord& sprite) { before_.push_back({link_to(sprite), {sprite.x, sprite.y}}); });
  const auto order = [](const Place& place) { return std::pair(!is_camera(place.of), place.of.slot); };
  auto place = before_.begin();
  for (const Place& eased : offsets_) {
    while (place != before_.end() && order(*place) < order(eased)) ++place;
    if (place != before_.end() && place->of == eased.of) place->offset = eased.offset;
  }
}

void Easing::take_in(const World& world) {
  // Further than this it is a jump, as into another scene.
  const double furthest = std::min(world.view.x, world.view.y) / 3;
  offsets_.clear();
  for (const Place& place : before_) {
    const SpriteRecord* sprite = is_camera(place.of) ? nullptr : world.state.sprites.find(place.of);
    if (sprite == nullptr && !is_camera(place.of)) continue;
    const Vec2 now = sprite != nullptr ? Vec2{sprite->x, sprite->y} : world.state.cameras[place.of.slot].center;
    const Vec2 offset = (place.at - now) + place.offset;
    if (offset != Vec2{} && length(offset) < furthest) offsets_.push_back({place.of, now, offset});
  }
}

void Easing::fade() {
  for (Place& place : offsets_) place.offset = place.offset * kept_each_step;
  std::erase_if(offsets_, [](const Place& place) { return length(place.offset) < least_offset; });
}

Easing::Shift::Shift(Easing& easing, World& world) : easing_(easing) {
  const auto move = [&](double& x, double& y, Vec2 by) {
    easing.moved_.insert(easing.moved_.end(), {{&x, x}, {&y, y}});
    x += by.x;
    y += by.y;
  };
  for (const Place& place : easing.offsets_) {
    const Vec2 earlier = place.offset / kept_each_step;
    if (is_camera(place.of)) {
      CameraState& camera = world.state.cameras[place.of.slot];
      move(camera.center.x, camera.center.y, place.offset);
      move(camera.previous_center.x, camera.previous_center.y, earlier);
    } else if (SpriteRecord* sprite = world.state.sprites.find(place.of)) {
      move(sprite->x, sprite->y, place.offset);
      move(sprite->previous.x, sprite->previous.y, earlier);
    }
  }
}

Easing::Shift::~Shift() {
  for (const Moved& moved : easing_.moved_) *moved.number = moved.value;
  easing_.moved_.clear();
}

}  // namespace graze::core::online
