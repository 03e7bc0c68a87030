// Hot path: all that runs for each plain sprite, from its record to its quad. It is in one file so that it inlines.
#include "render/sprite_block.h"
#include "render/stage.h"
#include "sprites/pose.h"

namespace graze::core::render {
namespace {

inline bool all(Longs truth) { return lane_bits(std::bit_cast<Integers>(truth)) == 15; }

inline Doubles pair(std::int32_t x, std::int32_t y) {
  using Two = std::int32_t __attribute__((vector_size(8)));
  return __builtin_convertvector(Two{x, y}, Doubles);
}

Axes axes_of(const Transform& place) {
  return {static_cast<float>(place.offset.x), static_cast<float>(place.offset.y), static_cast<float>(place.x_axis.x),
          static_cast<float>(place.x_axis.y), static_cast<float>(place.y_axis.x), static_cast<float>(place.y_axis.y)};
}

inline Doubles shown_position(const SpriteRecord& sprite, const View& view, bool fixed) {
  const Doubles now{sprite.x, sprite.y};
  const Doubles moved = now - lanes(sprite.previous);
  const Doubles longest = magnitude(Doubles{sprite.vx, sprite.vy}) + (fixed ? view.screen_jump : view.world_jump);
  const Doubles shown = all(magnitude(moved) < longest) ? now - (moved * view.lag) : now;
  if (fixed || sprite.parent != no_slot) return shown;
  return moved != 0 ? shown + lanes(view.rounding) : shown;
}

double shown_angle(const SpriteRecord& sprite, const View& view) {
  // Apart from its spin, it turned the short way round.
  const double turned = sprite.angle - sprite.previous_angle;
  const double whole_turns = std::nearbyint((turned - sprite.spin) * (1.0 / 360));
  return turned == 0 ? sprite.angle : sprite.angle - ((turned - (whole_turns * 360)) * view.lag);
}

/// Returns false for a sprite that is too large or too flat for the block's floats, or that may only just be in view.
bool add_to_block(SpriteBlock& block, const SpriteRecord& sprite, const View& view, Doubles half_viewport) {
  const Frame& frame = *sprite.frame;
  const Projection& projection = view.projection(sprite.fixed);
  const Doubles scale = Doubles{sprite.scale_x, sprite.scale_y} * projection.scale;
  const Doubles corner = pair(frame.trim_x, frame.trim_y) -
                         (Doubles{sprite.origin_x, sprite.origin_y} * pair(frame.full_width, frame.full_height));
  const Doubles half = pair(frame.width, frame.height) * scale * 0.5;
  // However it is turned, no texel is further from its origin than this.
  const Doubles reach = magnitude((scale * corner) + half) + magnitude(half);
  const double arm = reach[0] + reach[1];
  if (!(arm < SpriteBlock::max_arm && all(magnitude(half) > 0.01))) return false;

  const Doubles origin = ((shown_position(sprite, view, sprite.fixed) - lanes(projection.center)) * projection.scale) +
                         lanes(projection.pivot);
  const Doubles outside = magnitude(origin - half_viewport) - half_viewport;
  if (!all(outside <= 0)) return !all(outside < arm);
  // As one word: a byte written into a colour that is then read whole stalls the processor.
  auto color = std::bit_cast<std::uint32_t>(sprite.tint);
  if (sprite.alpha != 1) {
    color = (color & 0xffffffU) | (static_cast<std::uint32_t>(std::nearbyint((color >> 24U) * sprite.alpha)) << 24U);
  }
  block.add(frame, origin, shown_angle(sprite, view), scale, corner, color, sprite.blend, smooth_if(sprite.smooth));
  return true;
}

constexpr std::size_t fetched_together = 32;

/// Sprites that are sorted by y lie all over memory. A tight loop has the processor fetch many of them at once, and
/// WebAssembly has no other way to prefetch.
void fetch(const SpriteStore& store, std::span<const Rank> sprites) {
  constexpr std::size_t line = 64;
  [[maybe_unused]] volatile std::uint8_t sink = 0;
  for (const Rank& rank : sprites.first(std::min(sprites.size(), fetched_together))) {
    const auto* bytes = reinterpret_cast<const volatile std::uint8_t*>(&store[SpriteOrder::slot_of(rank)]);
    for (std::size_t at = 0; at < sizeof(SpriteRecord); at += line) sink = bytes[at];
  }
}

}  // namespace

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
  add_quad(fill, texture, source, axes_of(place), paint);
}

inline void DrawList::add_quad(Fill fill, Texture texture, const Region& source, const Axes& axes, Paint paint) {
  // Over an opaque background alpha no longer matters, so that adding fits in a normal batch.
  const Blend blend = paint.blend == Blend::add && opaque_ ? Blend::normal : paint.blend;
  if (quad_count_ == batch_size || blend != batch_blend_) start_batch(paint.blend);
  const std::uint8_t unit = texture == 0 || texture == units_[0] ? 0 : unit_of(texture);
  Quad& quad = quads_[quad_count_++];
  quad.x = axes.x;
  quad.y = axes.y;
  quad.across_x = axes.across_x;
  quad.across_y = axes.across_y;
  quad.down_x = axes.down_x;
  quad.down_y = axes.down_y;
  quad.source_x = static_cast<std::uint16_t>(source.x);
  quad.source_y = static_cast<std::uint16_t>(source.y);
  quad.width = static_cast<std::uint16_t>(source.width);
  quad.height = static_cast<std::uint16_t>(source.height);
  quad.color = paint.color;
  quad.fill = fill;
  quad.unit = unit;
  quad.blend = paint.blend;
  quad.manner = paint.manner;
  batch_manners_ = batch_manners_ | paint.manner;
}

void DrawList::frame(const Frame& frame, const Transform& place, Paint paint) {
  if (shading_.shader != nullptr) return shaded_frame(frame, place, paint);
  const Transform kept{place.x_axis, place.y_axis, place.apply(Vec2{1.0 * frame.trim_x, 1.0 * frame.trim_y})};
  if (shows({1.0 * frame.width, 1.0 * frame.height}, kept)) kept_texels(frame, axes_of(kept), paint);
}

inline void DrawList::kept_texels(const Frame& frame, const Axes& axes, Paint paint) {
  Recent& recent = recent_[reinterpret_cast<std::uintptr_t>(frame.picture.get()) % recent_.size()];
  if (recent.picture != frame.picture.get()) [[unlikely]] {
    const Transform kept{{axes.across_x, axes.across_y}, {axes.down_x, axes.down_y}, {axes.x, axes.y}};
    return look_up_frame(frame, kept, paint, recent);
  }
  add_quad(frame.rotated ? Fill::turned_picture : Fill::picture, recent.texture,
           {frame.x + recent.shift_x, frame.y + recent.shift_y, frame.width, frame.height}, axes, paint);
}

Transform SpritePainter::local_pose(const SpriteRecord& sprite, bool fixed) const {
  const View& view = stage_.view;
  const Doubles position = shown_position(sprite, view, fixed);
  return Transform::of({position[0], position[1]}, shown_angle(sprite, view), {sprite.scale_x, sprite.scale_y});
}

[[gnu::flatten]] std::span<const Rank> SpritePainter::draw(std::span<const Rank> sprites, const Rank& until) {
  if (sprites.empty() || !sprites.front().before(until)) return sprites;
  // Copies, which writing a quad cannot be thought to change.
  const View view = stage_.view;
  const Doubles half_viewport = lanes(stage_.list.size()) * 0.5;
  const Rank end = until;
  const Part part = stage_.part;
  const bool is_scattered = stage_.world.sprite_cache.any_y_sorted;
  bool is_shading = false;
  const SpriteStore& store = stage_.world.state.sprites;
  SpriteBlock block(stage_.list);
  std::size_t count = 0;
  for (; count < sprites.size() && sprites[count].before(end); ++count) {
    if (is_scattered && count % fetched_together == 0) fetch(store, sprites.subspan(count));
    const SpriteRecord& sprite = store[SpriteOrder::slot_of(sprites[count])];
    if (!sprite.visible) continue;
    const bool plain = sprite.frame != nullptr && sprite.parent == no_slot && !sprite.extras && !sprite.text &&
                       !sprite.terrain && !sprite.parallax;
    if (plain && part != Part::all && !holds(part, sprite.fixed, sprite.z)) continue;
    // Sprites with the same shader share a batch, so it is kept until one without comes.
    if (plain && std::exchange(is_shading, false)) stage_.list.shade_with(nullptr);
    if (plain && add_to_block(block, sprite, view, half_viewport)) continue;
    block.flush();
    draw_any(sprite);
    is_shading = true;
  }
  block.flush();
  stage_.list.shade_with(nullptr);
  return sprites.subspan(count);
}

}  // namespace graze::core::render
