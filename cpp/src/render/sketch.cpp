#include "render/sketch.h"

namespace graze::core::render {
namespace {

Paint paint_of(const Mark& mark) {
  return {shade(mark.style.color, {}, mark.style.alpha), mark.style.blend, smooth_if(mark.style.smooth)};
}

Vec2 corner_of(const Mark& mark, Vec2 size) { return -(size * Vec2{mark.style.origin_x, mark.style.origin_y}); }

// In each of these, `place` starts from the mark's `at`.
void draw_rect_mark(Stage& stage, const Mark& mark, const Transform& place) {
  Bounds outer;
  outer.include(corner_of(mark, mark.extent));
  outer.include(corner_of(mark, mark.extent) + mark.extent);
  const double thickness = mark.style.thickness;
  const Bounds inner{outer.left + thickness, outer.top + thickness, outer.right - thickness, outer.bottom - thickness};
  if (thickness == 0 || !inner.has_area()) return stage.list.rectangle(outer, place, paint_of(mark));
  for (const Bounds& side : {Bounds{outer.left, outer.top, outer.right, inner.top},
                             Bounds{outer.left, inner.bottom, outer.right, outer.bottom},
                             Bounds{outer.left, inner.top, inner.left, inner.bottom},
                             Bounds{inner.right, inner.top, outer.right, inner.bottom}}) {
    stage.list.rectangle(side, place, paint_of(mark));
  }
}

void draw_circle_mark(Stage& stage, const Mark& mark, const Transform& place) {
  const double radius = mark.extent.x;
  stage.list.disc(radius, mark.style.thickness == 0 ? 0 : radius - mark.style.thickness, place, paint_of(mark));
}

void draw_line_mark(Stage& stage, const Mark& mark, const Transform& place) {
  // A line along y = 10 lies between two rows of pixels. This settles it on row 10, not 9.
  constexpr Vec2 nudge{1.0 / 256, 1.0 / 256};
  const Vec2 along = normalized(mark.extent);
  const double half = (mark.style.thickness == 0 ? 1 : mark.style.thickness) / 2;
  const Transform line{place.turn(along), place.turn({-along.y, along.x}), place.offset + nudge};
  // Only the stretch near the viewport, since floats would lose a line that starts far away.
  const double nearest = line.unapply(stage.list.size() * 0.5).x;
  const double reach = length(stage.list.size()) / std::min(length(place.x_axis), length(place.y_axis));
  stage.list.rectangle({std::max(0.0, nearest - reach), -half, std::min(length(mark.extent), nearest + reach), half},
                       line, paint_of(mark));
}

/// A piece for each side. They lie inside the polygon, and meet at mitres.
void cut_outline(Outline& points, double thickness, std::vector<Outline>& pieces) {
  // Of a mitre, in thicknesses.
  constexpr double longest = 4;
  if (twice_area(points) < 0) std::reverse(points.begin(), points.end());
  const auto point = [&](std::size_t i) { return points[i % points.size()]; };
  const auto inner = [&](std::size_t i) {
    const Vec2 before = -perpendicular(normalized(point(i) - point(i - 1)));
    const Vec2 after = -perpendicular(normalized(point(i + 1) - point(i)));
    return point(i) + ((before + after) * (thickness / std::max(1 + dot(before, after), 2 / (longest * longest))));
  };
  for (std::size_t i = 1; i <= points.size(); ++i) pieces.push_back({point(i), point(i + 1), inner(i + 1), inner(i)});
}

void draw_polygon_mark(Stage& stage, const Mark& mark, std::span<const Vec2> given, const Transform& place) {
  Outline points(given.begin(), given.end());
  std::vector<Outline> pieces;
  if (mark.style.thickness > 0) {
    cut_outline(points, mark.style.thickness, pieces);
  } else {
    cut_into_convex(points, pieces);
  }
  stage.list.pieces(pieces, place, paint_of(mark));
}

void draw_text_mark(Stage& stage, const Mark& mark, const Text& text, const Transform& place) {
  stage.labels.draw(stage.list, text, {static_cast<int>(text.lettering.align) / 2.0, mark.style.origin_y}, place,
                    paint_of(mark));
}

void draw_image_mark(Stage& stage, const Mark& mark, const Transform& place) {
  const Frame& frame = mark.image->frame(mark.index);
  stage.list.frame(frame, place.after({.offset = corner_of(mark, {1.0 * frame.full_width, 1.0 * frame.full_height})}),
                   paint_of(mark));
}

}  // namespace

void draw_mark(Stage& stage, const Strokes& strokes, const Mark& mark) {
  const PenStyle& style = mark.style;
  const Transform place = stage.view.projection(style.fixed || mark.surface != nullptr)
                              .after(Transform::of(mark.at, style.angle, {style.scale_x, style.scale_y}));
  if (place.determinant() == 0) return;
  switch (mark.kind) {
    case Mark::Kind::rect: return draw_rect_mark(stage, mark, place);
    case Mark::Kind::circle: return draw_circle_mark(stage, mark, place);
    case Mark::Kind::line: return draw_line_mark(stage, mark, place);
    case Mark::Kind::polygon:
      return draw_polygon_mark(stage, mark, std::span(strokes.points).subspan(mark.index, mark.count), place);
    case Mark::Kind::text: return draw_text_mark(stage, mark, *strokes.texts[mark.index], place);
    case Mark::Kind::image: return draw_image_mark(stage, mark, place);
    case Mark::Kind::clear: return stage.list.clear(style.color);
  }
}

}  // namespace graze::core::render
