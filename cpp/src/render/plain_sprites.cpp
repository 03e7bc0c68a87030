// Hot path: the loop over the sprites, which draws the usual ones itself.
#include "render/stage.h"
#include "world/pose.h"

namespace graze::core::render {

Transform SpritePainter::local_pose(const SpriteRecord& sprite, bool fixed) const {
  const View& view = stage_.view;
  const Vec2 position = View::between(sprite.previous, {sprite.x, sprite.y}, {sprite.vx, sprite.vy}, view.lag,
                                      fixed ? view.screen_jump : view.world_jump);
  // Apart from its spin, it turned the short way round.
  const double turned = sprite.angle - sprite.previous_angle;
  const double whole_turns = turned == 0 ? 0 : std::nearbyint((turned - sprite.spin) * (1.0 / 360));
  return Transform::of(position, sprite.angle - ((turned - (whole_turns * 360)) * view.lag),
                       {sprite.scale_x, sprite.scale_y});
}

std::span<const Rank> SpritePainter::draw(std::span<const Rank> sprites, const Rank& until) {
  const SpriteStore& store = stage_.world.state.sprites;
  std::size_t count = 0;
  for (; count < sprites.size() && sprites[count].before(until); ++count) {
    const SpriteRecord& sprite = store[SpriteOrder::slot_of(sprites[count])];
    if (!sprite.visible) continue;
    if (sprite.frame == nullptr || sprite.parent != no_slot || sprite.text || sprite.terrain || sprite.parallax) {
      draw_any(sprite);
      continue;
    }
    Paint paint{sprite.tint, sprite.blend};
    paint.color.alpha = static_cast<std::uint8_t>(std::nearbyint(paint.color.alpha * sprite.alpha));
    const Transform place = from_frame_point(local_pose(sprite, sprite.fixed), sprite, 0);
    stage_.list.frame(*sprite.frame, stage_.view.projection(sprite.fixed).after(place), paint);
  }
  return sprites.subspan(count);
}

}  // namespace graze::core::render
