#include "render/draw_list.h"

namespace graze::core::render {
namespace {

constexpr Region unit_square{0, 0, 1, 1};

std::uint8_t product(std::uint8_t a, double b) { return static_cast<std::uint8_t>(std::nearbyint(a * b / 255)); }

// From the unit square to a rectangle.
Transform stretch(const Bounds& bounds) {
  return {{bounds.right - bounds.left, 0}, {0, bounds.bottom - bounds.top}, {bounds.left, bounds.top}};
}

}  // namespace

Color shade(Color color, Color tint, double alpha) {
  color.red = product(color.red, tint.red);
  color.green = product(color.green, tint.green);
  color.blue = product(color.blue, tint.blue);
  color.alpha = product(color.alpha, tint.alpha * alpha);
  return color;
}

void DrawList::begin(const Viewport& viewport, Color background) {
  size_ = {1.0 * viewport.width, 1.0 * viewport.height};
  opaque_ = background.alpha == 255;
  surface_ = 0;
  recent_ = {};
  textures_.sweep();
  device_.begin(viewport, background);
}

void DrawList::aim(const Target& target, bool is_opaque) {
  flush();
  size_ = {1.0 * target.area.width, 1.0 * target.area.height};
  opaque_ = is_opaque;
  surface_ = target.surface;
  device_.aim(target.surface, target.area);
}

void DrawList::clear(Color color) {
  flush();
  opaque_ = color.alpha == 255;
  device_.clear(color);
}

void DrawList::set_shading(const Shading& shading) {
  if (shading == shading_) return;
  flush();
  shading_ = shading;
}

void DrawList::shade_with(const Shading* shading) {
  if (shading != nullptr || shading_.shader != nullptr) set_shading(shading != nullptr ? *shading : Shading());
}

void DrawList::start_batch(Blend blend) {
  flush();
  batch_blend_ = blend == Blend::add && opaque_ ? Blend::normal : blend;
}

void DrawList::flush() {
  if (quad_count_ > 0) {
    device_.draw({{quads_.data(), quad_count_},
                  {units_.data(), unit_count_},
                  batch_blend_,
                  opaque_,
                  batch_manners_,
                  shading_.shader != nullptr ? &shading_ : nullptr});
  }
  if (quad_count_ > 0 && batch_blend_ == Blend::erase) opaque_ = false;
  batch_manners_ = Manner::plain;
  quad_count_ = 0;
  unit_count_ = 0;
  units_[0] = 0;
}

std::uint8_t DrawList::unit_of(Texture texture) {
  for (std::size_t unit = 0; unit < unit_count_; ++unit) {
    if (units_[unit] == texture) return static_cast<std::uint8_t>(unit);
  }
  if (unit_count_ == texture_units) flush();
  units_[unit_count_] = texture;
  return static_cast<std::uint8_t>(unit_count_++);
}

void DrawList::look_up_frame(const Frame& frame, const Transform& kept, Paint paint, Recent& recent) {
  const std::int32_t frame_right = frame.x + (frame.rotated ? frame.height : frame.width);
  const std::int32_t frame_bottom = frame.y + (frame.rotated ? frame.width : frame.height);
  const std::span<const Placement> placements = textures_.find(frame.picture);
  const bool is_surface = !frame.is_readable();
  if (is_surface) paint.manner = paint.manner | Manner::rare;
  for (const Placement& placement : placements) {
    // Nothing can be drawn into itself.
    if (placement.texture == surface_) return;
    if (placements.size() == 1 && !is_surface)
      recent = {placement.picture, placement.texture, placement.shift_x, placement.shift_y};
    const Region& part = placement.part;
    const std::int32_t left = std::max(frame.x, part.x);
    const std::int32_t top = std::max(frame.y, part.y);
    const std::int32_t right = std::min(frame_right, part.x + part.width);
    const std::int32_t bottom = std::min(frame_bottom, part.y + part.height);
    if (left >= right || top >= bottom) continue;

    Region source{left + placement.shift_x, top + placement.shift_y, right - left, bottom - top};
    Vec2 corner{1.0 * (left - frame.x), 1.0 * (top - frame.y)};
    if (frame.rotated) {
      std::swap(source.width, source.height);
      corner = {corner.y, 1.0 * (frame_right - right)};
    }
    add(is_surface      ? Fill::surface
        : frame.rotated ? Fill::turned_picture
                        : Fill::picture,
        placement.texture, source, {kept.x_axis, kept.y_axis, kept.apply(corner)}, paint);
  }
}

void DrawList::shaded_frame(const Frame& frame, const Transform& place, Paint paint) {
  const double margin = shading_.shader->margin;
  if (!shows({frame.full_width + (2 * margin), frame.full_height + (2 * margin)},
             place.after({.offset = {-margin, -margin}})))
    return;
  const auto texels = [](std::int32_t count) { return static_cast<float>(count); };
  Shading shading = shading_;
  shading.values[0] = {texels(frame.trim_x), texels(frame.trim_y),
                       texels(frame.full_width - frame.trim_x - frame.width),
                       texels(frame.full_height - frame.trim_y - frame.height)};
  set_shading(shading);
  Recent unused;
  look_up_frame(frame, place.after({.offset = {1.0 * frame.trim_x, 1.0 * frame.trim_y}}), paint, unused);
}

void DrawList::rectangle(const Bounds& bounds, const Transform& place, Paint paint) {
  if (!bounds.has_area()) return;
  Transform square = place.after(stretch(bounds));
  if ((place.x_axis.y == 0 && place.y_axis.x == 0) || (place.x_axis.x == 0 && place.y_axis.y == 0)) {
    // Cut to whole pixels of the viewport, it is exact however large it is, and no back end softens its edges.
    const Bounds seen = place.apply(bounds).intersection({0, 0, size_.x, size_.y});
    const Bounds whole{first_pixel(seen.left), first_pixel(seen.top), first_pixel(seen.right),
                       first_pixel(seen.bottom)};
    if (!whole.has_area()) return;
    square = stretch(whole);
  }
  if (shows({1, 1}, square)) add(Fill::solid, 0, unit_square, square, paint);
}

void DrawList::disc(double radius, double inner_radius, const Transform& place, Paint paint) {
  const Transform square = place.after(stretch({-radius, -radius, radius, radius}));
  if (!shows({1, 1}, square)) return;
  const auto hole = static_cast<std::int32_t>(std::clamp(inner_radius / radius * 65536, 0.0, 65535.0));
  add(Fill::disc, 0, {hole, 0, 1, 1}, square, paint);
}

void DrawList::polygon(std::span<const Vec2> points, const Transform& place, Paint paint) {
  Bounds bounds;
  for (const Vec2 point : points) bounds.include(point);
  if (!shows({1, 1}, place.after(stretch(bounds)))) return;
  fan(points, place, paint, true);
}

void DrawList::pieces(std::span<const Outline> outlines, const Transform& place, Paint paint) {
  Bounds bounds;
  for (const Outline& outline : outlines) {
    for (const Vec2 point : outline) bounds.include(point);
  }
  if (!bounds.has_area() || !shows({1, 1}, place.after(stretch(bounds)))) return;
  for (const Outline& outline : outlines) fan(outline, place, paint, &outline == &outlines.back());
}

void DrawList::fan(std::span<const Vec2> points, const Transform& place, Paint paint, bool is_last) {
  for (std::size_t i = 2; i < points.size(); ++i) {
    add(is_last && i + 1 == points.size() ? Fill::last_triangle : Fill::triangle, 0, unit_square,
        place.after({points[i - 1] - points[0], points[i] - points[0], points[0]}), paint);
  }
}

void DrawList::light(const Glow& glow, std::span<const Vec2> corners) {
  const auto part = [](double share) { return static_cast<std::int32_t>(std::clamp(share * 65535, 0.0, 65535.0)); };
  const double turns = glow.angle / 360;
  const Region shape{part(std::log2(glow.radius) * light_radius_scale / 65535), part(glow.softness),
                     part(turns - std::floor(turns)), part(glow.spread / 360)};
  for (std::size_t i = 0; i < corners.size(); i += 2) {
    add(i + 2 == corners.size() ? Fill::last_light : Fill::light, 0, shape, {corners[i], corners[i + 1], glow.center},
        {glow.color, Blend::add, Manner::rare});
  }
}

void DrawList::cover_with(Texture surface, const Region& whole, Paint paint) {
  paint.manner = paint.manner | Manner::rare;
  add(Fill::surface, surface, whole, {{size_.x / whole.width, 0}, {0, size_.y / whole.height}}, paint);
}

void DrawList::label(Texture texture, const Region& region, const Transform& place, Paint paint) {
  add(Fill::label, texture, region, place, paint);
}

}  // namespace graze::core::render
