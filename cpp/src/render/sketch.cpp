#include "render/sketch.h"

namespace graze::core::render {
namespace {

Paint paint_of(const Mark& mark) { return {mark.style.color, mark.style.blend}; }

// In each of these, `place` starts from the mark's `at`.
void draw_rect_mark(Stage& stage, const Mark& mark, const Transform& place) {
  Bounds outer{0, 0, 0, 0};
  outer.include(mark.extent);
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
  const double reach = length(stage.list.size()) / place.x_axis.x;
  stage.list.rectangle({std::max(0.0, nearest - reach), -half, std::min(length(mark.extent), nearest + reach), half},
                       line, paint_of(mark));
}

void draw_text_mark(Stage& stage, const Mark& mark, const Transform& place) {
  const Vec2 origin{static_cast<int>(mark.text->lettering.align) / 2.0, 0};
  stage.labels.draw(stage.list, *mark.text, origin, place, paint_of(mark));
}

}  // namespace

void draw_mark(Stage& stage, const Mark& mark) {
  const Transform place = stage.view.projection(mark.style.fixed).after({.offset = mark.at});
  switch (mark.kind) {
    case Mark::Kind::rect: return draw_rect_mark(stage, mark, place);
    case Mark::Kind::circle: return draw_circle_mark(stage, mark, place);
    case Mark::Kind::line: return draw_line_mark(stage, mark, place);
    case Mark::Kind::text: return draw_text_mark(stage, mark, place);
    case Mark::Kind::image: return stage.list.frame(*mark.frame, place, paint_of(mark));
  }
}

}  // namespace graze::core::render
