#include "sprites/terrain.h"

#include <bit>

#include "base/fail.h"
#include "base/room.h"
#include "math/figures.h"
#include "sprites/pose.h"
#include "sprites/shapes.h"

namespace graze::core {
namespace {

/// Before the first pixel changes.
Status begin_painting(const SpriteParts& sprites, SpriteRecord& sprite) {
  if (sprite.terrain) return {};
  GRAZE_TRY(check_picture_size(sprite.frame->full_width, sprite.frame->full_height));
  GRAZE_TRY(check_room(4 * static_cast<std::size_t>(sprite.frame->full_width * sprite.frame->full_height)));
  const Frame& original = sprite.image->sheet->frames[sprite.frame_index];
  const std::shared_ptr<TerrainCanvas>& canvas = free_canvas(sprites.cache.spare_canvas, original);
  canvas->wipe();
  if (sprite.frame != &original)
    canvas->paint({0, 0, 1.0 * original.full_width, 1.0 * original.full_height}, sprite.frame->picture->rgba);
  sprite.terrain = std::make_unique<Terrain>(Terrain{canvas});
  sprite.playback.playing = 0;
  refresh_shape(sprites, sprite);
  return {};
}

/// The part of the frame that a circle of the world may cover.
Bounds area_of_circle(const Frame& frame, const Transform& to_world, Vec2 center, double radius) {
  const Vec2 middle = to_world.unapply(center);
  const Vec2 across = to_world.unturn({radius, 0});
  const Vec2 down = to_world.unturn({0, radius});
  const Vec2 squares = (across * across) + (down * down);
  const Vec2 reach{std::sqrt(squares.x), std::sqrt(squares.y)};
  return bounds_from(max_of(middle - reach, {}),
                     min_of(middle + reach, {frame.full_width + 0.0, frame.full_height + 0.0}));
}

}  // namespace

void Terrain::show() {
  canvas->make_pixels();
  if (canvas->shown != version) canvas->show(version);
}

GeometryRef Terrain::mask(std::uint8_t threshold) {
  show();
  return canvas->mask(threshold);
}

Result<int> paint_terrain(const SpriteParts& sprites, SpriteRecord& sprite, Vec2 center, double radius, Color color,
                          const std::function<void()>& before_change) {
  GRAZE_TRY(check_point(center.x, center.y));
  GRAZE_TRY(check_number("radius", radius, 0));
  if (sprite.frame == nullptr) return fail(ErrorCode::bad_state, {"the sprite has no image to carve or fill"});
  if (stretch_of(sprite) != nullptr || !sprite.frame->is_readable()) {
    return fail(ErrorCode::bad_state,
                {"a surface, or an image that is nine-sliced or repeats, cannot be carved or filled"});
  }
  const Transform to_world = frame_transform(sprites.store, sprite);
  if (to_world.determinant() == 0) return 0;
  const Bounds area = area_of_circle(*sprite.frame, to_world, center, radius);
  if (!area.has_area()) return 0;

  const std::uint32_t paint = color.alpha == 0 ? 0 : std::bit_cast<std::uint32_t>(color);
  int count = 0;
  Bounds changed;
  for (auto y = static_cast<std::int32_t>(area.top); y < area.bottom; ++y) {
    for (auto x = static_cast<std::int32_t>(area.left); x < area.right; ++x) {
      const Vec2 corner{x + 0.0, y + 0.0};
      const Vec2 offset = to_world.apply(corner + Vec2{0.5, 0.5}) - center;
      if (dot(offset, offset) >= radius * radius) continue;
      const std::uint32_t old = texel_of(*sprite.frame, x, y);
      if (old == paint || (paint == 0 && old >> 24U == 0)) continue;
      if (count++ == 0) {
        before_change();
        GRAZE_TRY(begin_painting(sprites, sprite));
      }
      sprite.terrain->canvas->set_pixel(x, y, paint);
      changed.include(bounds_from(corner, corner + Vec2{1, 1}));
    }
  }
  if (count > 0) {
    sprite.terrain->canvas->note_change(changed);
    note_moved(sprites, sprite);
  }
  return count;
}

}  // namespace graze::core
