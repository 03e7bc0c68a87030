#include "motion/body_hull.h"

#include "collision/placed.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

constexpr std::size_t max_clip_frames = 64;
/// In texels: a surface is smoothed over a circle of this radius.
constexpr std::int32_t smoothing = 4;

const Box* body_box(const std::vector<Box>& boxes) {
  for (const Box& box : boxes) {
    if (box.name == std::string_view("body") && box.width > 0 && box.height > 0) return &box;
  }
  return nullptr;
}

Vec2 size_of(const Frame& frame) { return {frame.full_width + 0.0, frame.full_height + 0.0}; }

Vec2 origin_in(const Frame& frame, const SpriteRecord& sprite) {
  const Vec2 fraction{sprite.own_origin_x ? sprite.origin_x : frame.pivot.x,
                      sprite.own_origin_y ? sprite.origin_y : frame.pivot.y};
  return fraction * size_of(frame);
}

/// Takes in the pixels of every frame of its clip, so that a swinging arm does not shove a walker away from a wall.
void include_clip(Bounds& all, const SpriteRecord& sprite) {
  const Sheet& sheet = *sprite.image->sheet;
  const std::vector<ClipFrame>& cycle = sheet.clips[sprite.playback.clip].cycle;
  for (std::size_t i = 0; i < cycle.size() && i < max_clip_frames; ++i) {
    const GeometryRef& mask = sprite.image->mask(cycle[i].frame, sprite.alpha_threshold);
    const Bounds pixels = mask ? mask->bounds : Bounds();
    const Vec2 shift = origin_in(*sprite.frame, sprite) - origin_in(sheet.frames[cycle[i].frame], sprite);
    if (pixels.has_area()) all.include(bounds_from(top_left(pixels) + shift, bottom_right(pixels) + shift));
  }
}

}  // namespace

Hull hull_of(const SpriteStore& sprites, const SpriteRecord& sprite) {
  Collider shape{sprite.geometry.get(), world_transform(sprites, sprite)};
  Transform& own = shape.to_world;
  own.offset = {};
  const Box* named = sprite.geometry ? body_box(sprite.geometry->boxes) : nullptr;
  if (named == nullptr && sprite.frame != nullptr) named = body_box(sprite.frame->boxes);
  const bool round = named == nullptr && sprite.shape == ShapeKind::circle;
  if (sprite.frame != nullptr) {
    const double anchor = round ? 0.5 : 0;
    const Vec2 from_origin = Vec2{anchor, anchor} - Vec2{sprite.origin_x, sprite.origin_y};
    own.offset = own.turn(from_origin * size_of(*sprite.frame));
  }
  if (named == nullptr && (round || sprite.shape == ShapeKind::polygon || !sprite.geometry)) {
    return {world_bounds(shape), round ? sprite.geometry->radius * circle_scale(own) : 0};
  }

  Bounds box = named != nullptr ? Bounds::of(*named) : sprite.geometry->bounds;
  const bool plays = sprite.shape == ShapeKind::pixels && !sprite.terrain && stretch_of(sprite) == nullptr &&
                     sprite.playback.clip != Playback::no_clip;
  if (named == nullptr && plays) include_clip(box, sprite);
  Hull hull;
  if (!box.has_area() || own.determinant() == 0) return hull;
  for (const Vec2 corner : corners_of(box)) hull.box.include(own.apply(corner));
  return hull;
}

Vec2 smooth_normal(const SpriteStore& sprites, const Hull& hull, Vec2 position, const Impact& impact) {
  const Obstacle& piece = impact.piece;
  if (!piece.source.is_mask) return impact.normal;
  const Collider collider = collider_of(sprites, *piece.source.sprite);
  const Transform& to_world = collider.to_world;
  const Vec2 half = (bottom_right(hull.box) - top_left(hull.box)) * 0.5;
  const auto sign = [](double way) {
    return static_cast<double>(static_cast<int>(way > 0) - static_cast<int>(way < 0));
  };
  const Vec2 outward = hull.radius > 0 ? impact.normal : Vec2{sign(impact.normal.x), sign(impact.normal.y)};
  const Vec2 rim = position + hull.box.center() - (outward * half);
  const Vec2 touch = to_world.unapply(min_of(max_of(rim, top_left(piece.hull.box)), bottom_right(piece.hull.box)));
  if (!grown(collider.geometry->bounds, smoothing).contains(touch)) return impact.normal;

  const auto column = static_cast<std::int32_t>(std::nearbyint(touch.x));
  const auto row = static_cast<std::int32_t>(std::nearbyint(touch.y));
  Vec2 bulk;
  for (std::int32_t y = -smoothing; y < smoothing; ++y) {
    for (std::int32_t x = -smoothing; x < smoothing; ++x) {
      const Vec2 offset{x + 0.5, y + 0.5};
      if (length(offset) < smoothing && collider.geometry->mask.at(column + x, row + y)) bulk += offset;
    }
  }
  const Vec2 across = normalized(perpendicular(to_world.turn(perpendicular(bulk))));
  const Vec2 normal = to_world.determinant() > 0 ? across : -across;
  return dot(normal, impact.normal) > 0.1 ? normal : impact.normal;
}

}  // namespace graze::core
