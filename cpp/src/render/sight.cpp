// Hot path: every light that has shadows meets every edge near it, in every frame.
#include "render/sight.h"

namespace graze::core::render {
namespace {

/// Right, bottom, left and top.
unsigned side_of(Vec2 point) {
  if (std::fabs(point.x) >= std::fabs(point.y)) return point.x > 0 ? 0 : 2;
  return point.y > 0 ? 1 : 3;
}

/// Anticlockwise, by that many quarters.
Vec2 turned(Vec2 point, unsigned quarters) {
  if ((quarters & 1U) != 0) point = perpendicular(point);
  return (quarters & 2U) != 0 ? -point : point;
}

}  // namespace

void Sight::open(double reach) {
  for (std::vector<Span>& spans : sides_) spans.assign(1, {-1, {1 / reach, 0}});
}

void Sight::cover(std::vector<Span>& spans, double low, double high, Line line) {
  if (!(low < high)) return;
  const auto first = std::ranges::upper_bound(spans, low, {}, &Span::start) - 1;
  auto span = first;
  bool is_seen = false;
  scratch_.clear();
  const auto keep = [&](double start, Line kept) {
    if (scratch_.empty() || scratch_.back().line != kept) scratch_.push_back({start, kept});
  };
  for (; span != spans.end() && span->start < high; ++span) {
    const double end = span + 1 != spans.end() ? span[1].start : 1;
    double from = std::max(low, span->start);
    double to = std::min(high, end);
    const double ahead_at_first = line.at(from) - span->line.at(from);
    const double ahead_at_last = line.at(to) - span->line.at(to);
    if ((ahead_at_first > 0) != (ahead_at_last > 0)) {
      const double crossing =
          std::clamp(from + ((to - from) * ahead_at_first / (ahead_at_first - ahead_at_last)), from, to);
      (ahead_at_first > 0 ? to : from) = crossing;
    }
    const bool wins = (ahead_at_first > 0 || ahead_at_last > 0) && from < to;
    is_seen = is_seen || wins;
    if (!wins || from > span->start) keep(span->start, span->line);
    if (wins) keep(from, line);
    if (wins && to < end) keep(to, span->line);
  }
  if (is_seen) spans.insert(spans.erase(first, span), scratch_.begin(), scratch_.end());
}

void Sight::block(Vec2 from, Vec2 to) {
  const double area = cross(from, to);
  if (!(area > 1e-9)) return;
  const unsigned first = side_of(from);
  const unsigned last = first + ((side_of(to) - first) & 3U);
  for (unsigned side = first; side <= last; ++side) {
    const Vec2 start = turned(from, side);
    const Vec2 end = turned(to, side);
    cover(sides_[side & 3U], side == first ? start.y / start.x : -1, side == last ? end.y / end.x : 1,
          {(end.y - start.y) / area, (start.x - end.x) / area});
  }
}

void Sight::list_corners(double scale, std::vector<Vec2>& out) const {
  // A thinner triangle covers no pixel, and would be drawn far too large to make sure.
  constexpr double least_area = 1.0 / 64;
  for (unsigned side = 0; side < sides_.size(); ++side) {
    const std::vector<Span>& spans = sides_[side];
    for (std::size_t i = 0; i < spans.size(); ++i) {
      const auto corner = [&](double slope) {
        return turned(Vec2{1, slope} * (scale / spans[i].line.at(slope)), 4 - side);
      };
      const Vec2 from = corner(spans[i].start);
      const Vec2 to = corner(i + 1 < spans.size() ? spans[i + 1].start : 1);
      if (!(cross(from, to) > least_area)) continue;
      out.push_back(from);
      out.push_back(to);
    }
  }
}

}  // namespace graze::core::render
