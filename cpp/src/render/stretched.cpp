// Frames that are nine-sliced, or that repeat.
#include "math/figures.h"
#include "render/repeats.h"
#include "render/stage.h"

namespace graze::core::render {
namespace {

/// Stretches some texels of a frame over a rectangle.
void draw_part(DrawList& list, const Frame& frame, const Region& texels, const Bounds& over, const Transform& place,
               Paint paint) {
  if (texels.width <= 0 || texels.height <= 0 || !over.has_area()) return;
  Transform part = place.after({{over.right - over.left, 0}, {0, over.bottom - over.top}, top_left(over)});
  if (place.x_axis.y == 0 && place.y_axis.x == 0) {
    // Edges go to whole pixels, where neighbours agree on them: no seam can open.
    const auto whole = [&](Vec2 corner) {
      return Vec2{first_pixel(place.apply(corner).x), first_pixel(place.apply(corner).y)};
    };
    const Vec2 size = whole(bottom_right(over)) - whole(top_left(over));
    part = {{size.x, 0}, {0, size.y}, whole(top_left(over))};
  }
  list.frame(cut_frame(frame, texels.x, texels.y, texels.width, texels.height),
             {part.x_axis / texels.width, part.y_axis / texels.height, part.offset}, paint);
}

/// Along one axis: the texels of a copy that lie within a length, and where those are.
struct Cut {
  Cut(const Repeats& repeats, int index, std::int32_t texels, double scroll, double length) {
    const double start = repeats.edge(index) + scroll;
    const double texel = repeats.period / texels;
    from = std::max(start, 0.0);
    to = std::min(start + repeats.period, length);
    first = static_cast<std::int32_t>(std::nearbyint((from - start) / texel));
    count = static_cast<std::int32_t>(std::nearbyint((to - start) / texel)) - first;
  }

  double from;
  double to;
  std::int32_t first;
  std::int32_t count;
};

void draw_repeats(DrawList& list, const Frame& frame, const Repeat& repeat, const Transform& place, Paint paint) {
  Bounds seen;
  for (const Vec2 corner : corners_of(bounds_from({}, list.size()))) seen.include(place.unapply(corner));
  seen = seen.intersection({0, 0, 1.0 * repeat.width, 1.0 * repeat.height});
  if (!seen.has_area() || frame.full_width * frame.full_height == 0) return;
  // By whole texels, since a copy is cut between two.
  const auto scroll_of = [](double scroll, double size) {
    return std::floor(scroll) - (std::floor(scroll / size) * size);
  };
  const Vec2 scroll{scroll_of(repeat.x, frame.full_width), scroll_of(repeat.y, frame.full_height)};
  const Repeats across(true, frame.full_width, seen.left - scroll.x, seen.right - scroll.x);
  const Repeats down(true, frame.full_height, seen.top - scroll.y, seen.bottom - scroll.y);
  for (int row = 0; row < down.count; ++row) {
    const Cut y(down, row, frame.full_height, scroll.y, repeat.height);
    for (int column = 0; column < across.count; ++column) {
      const Cut x(across, column, frame.full_width, scroll.x, repeat.width);
      draw_part(list, frame, {x.first, y.first, x.count, y.count}, {x.from, y.from, x.to, y.to}, place, paint);
    }
  }
}

}  // namespace

void draw_stretched(DrawList& list, const Stretch& stretch, const Transform& place, Paint paint) {
  if (!list.shows({1.0 * stretch.shown.full_width, 1.0 * stretch.shown.full_height}, place)) return;
  if (const auto* repeat = std::get_if<Repeat>(&stretch.how))
    return draw_repeats(list, *stretch.source, *repeat, place, paint);
  const auto [x, y] = stretch.slices(*std::get_if<NineSlice>(&stretch.how));
  for (std::size_t row = 0; row < 3; ++row) {
    for (std::size_t column = 0; column < 3; ++column) {
      draw_part(list, *stretch.source,
                {x.from[column], y.from[row], x.from[column + 1] - x.from[column], y.from[row + 1] - y.from[row]},
                {1.0 * x.to[column], 1.0 * y.to[row], 1.0 * x.to[column + 1], 1.0 * y.to[row + 1]}, place, paint);
    }
  }
}

}  // namespace graze::core::render
