// Hot path: the inner loops of pixel collision.
#include "collision/cover.h"

namespace graze::core {
namespace {

/// Rounds down, so that a sample stays in its texel.
std::uint64_t to_fixed(double texels) {
  const double wrapped = texels - (std::nearbyint(texels * 0x1p-23) * 0x1p23);
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(wrapped * 0x1p40)));
}

Texel to_texel(Vec2 texels) { return {to_fixed(texels.x), to_fixed(texels.y)}; }

std::uint64_t reversed(std::uint64_t bits) {
  bits = ((bits >> 1U) & 0x5555555555555555U) | ((bits & 0x5555555555555555U) << 1U);
  bits = ((bits >> 2U) & 0x3333333333333333U) | ((bits & 0x3333333333333333U) << 2U);
  bits = ((bits >> 4U) & 0x0f0f0f0f0f0f0f0fU) | ((bits & 0x0f0f0f0f0f0f0f0fU) << 4U);
  return __builtin_bswap64(bits);
}

}  // namespace

Cover::Cover(const Collider& collider, Vec2 origin, std::uint16_t box)
    : geometry_(*collider.geometry),
      to_world_(collider.to_world),
      origin_(origin),
      first_piece_(box == BoxPair::whole ? 0 : box),
      end_piece_(box == BoxPair::whole ? piece_count(geometry_) : box + 1U) {
  if (is_mask(collider)) place_mask(geometry_.mask);
}

void Cover::place_mask(const Mask& mask) {
  const Vec2 across = to_world_.unturn({1, 0});
  const Vec2 down = to_world_.unturn({0, 1});
  const Vec2 anchor{std::floor(to_world_.offset.x), std::floor(to_world_.offset.y)};
  const Vec2 inside = (anchor - to_world_.offset) + Vec2{0.5, 0.5};
  across_ = to_texel(across);
  down_ = to_texel(down);
  start_ = to_texel((across * inside.x) + (down * inside.y))
               .plus({Texel::one, 0}, -mask.grid().left)
               .plus({0, Texel::one}, -mask.grid().top)
               .plus(across_, static_cast<std::int64_t>(origin_.x - anchor.x))
               .plus(down_, static_cast<std::int64_t>(origin_.y - anchor.y));
  // A sample exactly on a texel's edge, as at a scale of 3, must not be rounded into the texel before.
  if (((across_.x | across_.y | down_.x | down_.y) & (Texel::one - 1)) != 0) start_ = start_.plus({1, 1}, 1 << 16);

  const Vec2 center = to_world_.turn(mask.center()) + (to_world_.offset - origin_) - Vec2{0.5, 0.5};
  const auto band = [&](double step, double climb, double size) {
    if (std::fabs(step) < 1e-6) return Band{};
    const double slope = -climb / step;
    return Band{center.x - (slope * center.y), slope, ((size / 2) + texel_margin) / std::fabs(step)};
  };
  sides_[0] = band(across.x, down.x, mask.bounds().rect().width);
  sides_[1] = band(across.y, down.y, mask.bounds().rect().height);
  const double inverse = 1 / dot(across, across);
  const double slope = -dot(across, down) * inverse;
  const double radius = mask.radius() + texel_margin;
  ellipse_ = {center.x - (slope * center.y), slope, radius * radius * inverse};
  middle_row_ = center.y;
  narrowing_ = cross(across, down) * inverse;
}

[[gnu::cold]] Fill Cover::fill(const Window& window, Work& work) const {
  const Bounds centers{window.left + 0.5, window.top + 0.5, window.right - 0.5, window.bottom - 0.5};
  const Bounds area = taken_back(to_world_, moved(centers, origin_));
  work.spend(40);
  if (geometry_.kind == GeometryKind::mask) return geometry_.mask.fill(area, work.done);
  Fill most = Fill::none;
  for (std::uint32_t piece = first_piece_; piece < end_piece_; ++piece) {
    work.spend(8 + (8 * static_cast<std::int64_t>(geometry_.points.size())));
    most = std::max(most, piece_fill(geometry_, piece, area));
  }
  return most;
}

void Cover::narrow(std::int32_t row, double& begin, double& end) const {
  if (geometry_.kind != GeometryKind::mask) return;
  const auto keep = [&](const Band& band, double half) {
    const double middle = band.middle + (band.slope * row);
    begin = std::max(begin, middle - half);
    end = std::min(end, middle + half + 1);
  };
  const double away = (row - middle_row_) * narrowing_;
  keep(ellipse_, std::sqrt(std::max(0.0, ellipse_.half - (away * away))));
  for (const Band& side : sides_) keep(side, side.half);
}

std::uint64_t Cover::bits(std::int32_t column, std::int32_t row, std::int32_t count, Work& work) const {
  if (geometry_.kind != GeometryKind::mask) return piece_bits(column, row, count, work);
  const Mask::Grid& grid = geometry_.mask.grid();
  Texel at = start_.plus(down_, row).plus(across_, column);
  if (across_.y == 0 && (across_.x == Texel::one || across_.x == 0 - Texel::one)) {
    const auto x = static_cast<std::int32_t>(static_cast<std::int64_t>(at.x) >> Texel::fraction_bits) + grid.left;
    const auto y = static_cast<std::int32_t>(static_cast<std::int64_t>(at.y) >> Texel::fraction_bits) + grid.top;
    return across_.x == Texel::one ? geometry_.mask.bits(x, y) : reversed(geometry_.mask.bits(x - 63, y));
  }
  work.spend(count);
  std::uint64_t bits = 0;
  for (std::int32_t index = 0; index < count; ++index, at = at.plus(across_, 1)) {
    const auto x = static_cast<std::int32_t>(at.x >> Texel::fraction_bits);
    const auto y = static_cast<std::int32_t>(at.y >> Texel::fraction_bits);
    if (x < grid.width && y < grid.height)
      bits |= ((grid.words[(y * grid.stride) + (x >> 6)] >> (x & 63)) & 1U) << index;
  }
  return bits;
}

[[gnu::noinline]] std::uint64_t Cover::piece_bits(std::int32_t column, std::int32_t row, std::int32_t count,
                                                  Work& work) const {
  const auto local = [&](std::int32_t index) {
    return to_world_.unapply(origin_ + Vec2{column + index + 0.5, row + 0.5});
  };
  const auto cost = 8 + static_cast<std::int64_t>(geometry_.points.size());
  std::uint64_t bits = 0;
  for (std::uint32_t piece = first_piece_; piece < end_piece_; ++piece) {
    work.spend(3 * cost);
    const Stretch stretch = stretch_in(geometry_, piece, local(0), to_world_.unturn({1, 0}));
    const double enter = std::max(std::ceil(stretch.enter - 0.01), 0.0);
    const double leave = std::min(std::floor(stretch.leave + 0.01), count - 1.0);
    if (!(enter <= leave)) continue;
    // The rule itself decides about the pixels at both ends.
    auto first = static_cast<std::int32_t>(enter);
    auto last = static_cast<std::int32_t>(leave);
    for (; first <= last && !holds(geometry_, piece, local(first)); ++first) work.spend(cost);
    for (; first < last && !holds(geometry_, piece, local(last)); --last) work.spend(cost);
    if (first <= last) bits |= (~std::uint64_t{0} >> (63 - (last - first))) << first;
  }
  return bits;
}

}  // namespace graze::core
