// Hot path: all that runs for each plain sprite, from its record to its quad. It is in one file so that it inlines.
#include "render/stage.h"
#include "world/pose.h"

namespace graze::core::render {

bool DrawList::shows(Vec2 size, const Transform& place) const {
  // Beyond this, the floats of a quad would overflow.
  constexpr double max_reach = 1e18;
  const Vec2 across = place.x_axis * size.x;
  const Vec2 down = place.y_axis * size.y;
  // Twice the distance between the two centres, against the sum of the two sizes.
  const Vec2 apart = (place.offset * 2) + across + down - size_;
  const Vec2 reach{std::fabs(across.x) + std::fabs(down.x), std::fabs(across.y) + std::fabs(down.y)};
  return std::fabs(apart.x) < reach.x + size_.x && std::fabs(apart.y) < reach.y + size_.y &&
         reach.x + reach.y < max_reach && std::fabs(cross(across, down)) > 1e-6;
}

void DrawList::add(Fill fill, Texture texture, const Region& source, const Transform& place, Paint paint) {
  const bool adds = paint.blend == Blend::add;
  // Over an opaque background alpha no longer matters, so that both blends fit in one batch.
  const bool needs_adding_batch = adds && !opaque_;
  if (quad_count_ == batch_size || needs_adding_batch != batch_adds_) flush();
  batch_adds_ = needs_adding_batch;
  const std::uint8_t unit = texture == 0 || texture == units_[0] ? 0 : unit_of(texture);
  quads_[quad_count_++] = {static_cast<float>(place.offset.x),
                           static_cast<float>(place.offset.y),
                           static_cast<float>(place.x_axis.x),
                           static_cast<float>(place.x_axis.y),
                           static_cast<float>(place.y_axis.x),
                           static_cast<float>(place.y_axis.y),
                           static_cast<std::uint16_t>(source.x),
                           static_cast<std::uint16_t>(source.y),
                           static_cast<std::uint16_t>(source.width),
                           static_cast<std::uint16_t>(source.height),
                           paint.color,
                           fill,
                           unit,
                           adds};
}

void DrawList::frame(const Frame& frame, const Transform& place, Paint paint) {
  const Transform kept{place.x_axis, place.y_axis, place.apply(Vec2{1.0 * frame.trim_x, 1.0 * frame.trim_y})};
  if (!shows({1.0 * frame.width, 1.0 * frame.height}, kept)) return;
  Recent& recent = recent_[reinterpret_cast<std::uintptr_t>(frame.picture.get()) % recent_.size()];
  if (recent.picture != frame.picture.get()) return look_up_frame(frame, kept, paint, recent);
  add(frame.rotated ? Fill::turned_picture : Fill::picture, recent.texture,
      {frame.x + recent.shift_x, frame.y + recent.shift_y, frame.width, frame.height}, kept, paint);
}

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

[[gnu::flatten]] std::span<const Rank> SpritePainter::draw(std::span<const Rank> sprites, const Rank& until) {
  // Copies, which writing a quad cannot be thought to change.
  const View view = stage_.view;
  const Rank end = until;
  const SpriteStore& store = stage_.world.state.sprites;
  std::size_t count = 0;
  for (; count < sprites.size() && sprites[count].before(end); ++count) {
    const SpriteRecord& sprite = store[SpriteOrder::slot_of(sprites[count])];
    if (!sprite.visible) continue;
    if (sprite.frame == nullptr || sprite.parent != no_slot || sprite.text || sprite.terrain || sprite.parallax) {
      draw_any(sprite);
      continue;
    }
    Paint paint{sprite.tint, sprite.blend};
    paint.color.alpha = static_cast<std::uint8_t>(std::nearbyint(paint.color.alpha * sprite.alpha));
    const Transform place = from_frame_point(local_pose(sprite, sprite.fixed), sprite, 0);
    stage_.list.frame(*sprite.frame, view.projection(sprite.fixed).after(place), paint);
  }
  return sprites.subspan(count);
}

}  // namespace graze::core::render
