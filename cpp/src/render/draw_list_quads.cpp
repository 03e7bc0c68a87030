// Hot path: the part of DrawList that runs for every sprite and tile.
#include "render/draw_list.h"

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

[[gnu::noinline]] void DrawList::add(Fill fill, Texture texture, const Region& source, const Transform& place,
                                     Paint paint) {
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

}  // namespace graze::core::render
