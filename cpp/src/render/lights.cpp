#include "render/lights.h"

#include "collision/placed.h"
#include "math/figures.h"
#include "sprites/pose.h"

namespace graze::core::render {
namespace {

/// Keeps a light off the edges of tiles, and the rays between its triangles off the centres of pixels.
constexpr Vec2 nudge{0.00137, 0.00291};

bool hangs_from(const SpriteStore& sprites, const SpriteRecord& sprite, const SpriteRecord* above) {
  return &sprite == above || (sprite.parent != no_slot && hangs_from(sprites, sprites[sprite.parent], above));
}

}  // namespace

void Lights::gather(const World& world, SpritePainter& painter) {
  lit_.clear();
  casters_.clear();
  world.state.sprites.each([&](const SpriteRecord& sprite) {
    if (sprite.extras && sprite.extras->light) lit_.push_back(&sprite);
    if (!sprite.casts_shadow || !sprite.geometry) return;
    const Shown& shown = painter.inherit(sprite);
    const Collider shape = collider_at(sprite, shown.transform);
    if (shown.alpha > 0 && !shown.fixed && shape.to_world.determinant() != 0)
      casters_.push_back({&sprite, shape, world_bounds(shape)});
  });
}

void Lights::cast_shadows(const World& world, const SpriteRecord& owner, Vec2 center, const Bounds& area) {
  Shadows shadows(sight_, center, area);
  const SolidTiles& tiles = world.motion_parts.tiles;
  for (const LevelState& level : tiles.levels) shadows.add(tiles.cache.walls_of(level), level.position);
  for (const Caster& caster : casters_) {
    if (caster.bounds.overlaps(area) && !hangs_from(world.state.sprites, owner, caster.sprite))
      shadows.add(caster.shape);
  }
}

void Lights::draw(Stage& stage, double scale) {
  SpritePainter painter(stage);
  gather(stage.world, painter);
  const Projection& camera = stage.view.camera;
  const Projection projection{camera.center, camera.scale * scale, camera.pivot * scale};
  const Bounds seen = bounds_from(projection.unapply({}), projection.unapply(stage.list.size()));
  std::size_t count = 0;
  for (const SpriteRecord* sprite : lit_) {
    const Light light = sprite->extras->light.value_or(Light());
    const Shown shown = painter.inherit(*sprite);
    const Vec2 place = shown.transform.apply(Vec2{light.x, light.y});
    const Vec2 center = (shown.fixed ? camera.unapply(stage.view.screen.apply(place)) : place) + nudge;
    Bounds area = swept({-light.radius, -light.radius, light.radius, light.radius}, center, center).intersection(seen);
    const bool shines = shown.alpha > 0 && light.spread > 0 && light.radius * projection.scale >= 1 &&
                        std::isfinite(center.x + center.y);
    if (!shines || !area.has_area() || (shown.fixed && stage.part == Part::world)) continue;
    if (++count > max_lights) return;

    area.include(center);
    sight_.open(light.radius);
    if (light.shadows) cast_shadows(stage.world, *sprite, center, area);
    corners_.clear();
    sight_.list_corners(projection.scale, corners_);
    const Vec2 way = light.spread < 360 ? shown.transform.turn(direction(light.angle)) : Vec2{1, 0};
    stage.list.light({projection.apply(center), light.radius * projection.scale, light.softness, angle_of(way.x, way.y),
                      light.spread, shade(light.color, {}, shown.alpha)},
                     corners_);
  }
}

}  // namespace graze::core::render
