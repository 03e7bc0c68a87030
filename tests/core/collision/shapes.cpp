// Hot path: fills large masks.
#include "shapes.h"

#include <array>

namespace graze::core::test {
namespace {

double quarters(Random& random, double low, double high) { return std::floor(random.between(low, high) * 4) / 4; }
double sign(Random& random) { return random.below(3) == 0 ? -1 : 1; }

}  // namespace

Canvas::Canvas(int width, int height, const std::function<bool(int, int)>& opaque)
    : picture(std::make_shared<Picture>(Picture{width, height, Bytes(std::size_t{4} * width * height)})),
      frame{.picture = picture, .width = width, .height = height, .full_width = width, .full_height = height} {
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) set(x, y, opaque(x, y));
  }
}

void Canvas::set(int x, int y, bool opaque) {
  picture->rgba[(((y * picture->width) + x) * 4) + 3] = opaque ? 128 : 127;
}

Geometry mask_of(int width, int height, const std::function<bool(int, int)>& opaque) {
  return make_mask(Canvas(width, height, opaque).frame, 128);
}

Geometry solid_mask(int width, int height) {
  return mask_of(width, height, [](int, int) { return true; });
}

Geometry disc_mask(int diameter) {
  const double radius = diameter / 2.0;
  return mask_of(diameter, diameter,
                 [&](int x, int y) { return length({x + 0.5 - radius, y + 0.5 - radius}) < radius; });
}

Geometry box_of(double x, double y, double width, double height) { return *make_boxes({{"", x, y, width, height}}); }

Collider at(const Geometry& geometry, Vec2 position, double degrees, Vec2 scale) {
  return {&geometry, Transform::of(position, degrees, scale)};
}

Collider centered(const Geometry& geometry, Vec2 position, double degrees, Vec2 scale) {
  const Vec2 middle = geometry.bounds.has_area() ? geometry.bounds.center() : Vec2{};
  return {&geometry, Transform::of(position, degrees, scale).after({.offset = -middle})};
}

Geometry random_mask(Random& random) {
  constexpr std::array widths{1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129};
  const int width = widths[random.below(widths.size())];
  const int height = 1 + static_cast<int>(random.below(random.below(4) == 0 ? 90 : 36));
  const std::uint32_t style = random.below(4);
  const double density = random.unit();
  Canvas canvas(width, height, [&](int x, int y) {
    const double reach = length({(2.0 * x + 1) / width - 1, (2.0 * y + 1) / height - 1});
    if (style == 0) return random.unit() < density * density * density;
    if (style == 1) return reach < 1 && reach > density * 0.9;
    return style == 2 ? reach < 0.5 + density : (x + y) % 23 == 0 || y == height / 3;
  });
  canvas.frame.trim_x = static_cast<int>(random.below(3) * 5);
  canvas.frame.trim_y = static_cast<int>(random.below(3) * 3);
  canvas.frame.full_width += 10;
  canvas.frame.full_height += 6;
  return make_mask(canvas.frame, 128);
}

Geometry random_outline(Random& random) {
  const std::uint32_t style = random.below(4);
  if (style == 0) return *make_circle(quarters(random, 0.5, 45));
  if (style == 1) {
    std::vector<Vec2> points;
    const double turn = sign(random);
    const double radius = random.between(8, 45);
    for (double angle = 0; angle < 330; angle += random.between(40, 110)) {
      const Vec2 point = direction(angle * turn) * (radius * 4);
      points.push_back({std::floor(point.x) / 4, std::floor(point.y) / 4});
    }
    return *make_polygon(points);
  }
  std::vector<Box> boxes(style == 2 ? 1 : 2 + random.below(4));
  for (Box& box : boxes) {
    box = {"", quarters(random, -20, 20), quarters(random, -20, 20), quarters(random, 0, 70), quarters(random, 0, 30)};
  }
  return *make_boxes(boxes);
}

Collider exact_pose(Random& random, const Geometry& geometry, Vec2 near) {
  const Vec2 position = near + Vec2{quarters(random, -15, 15), quarters(random, -15, 15)};
  const double degrees = 90.0 * random.below(4);
  return centered(geometry, position, degrees, {sign(random), sign(random)});
}

Collider any_pose(Random& random, const Geometry& geometry, Vec2 near) {
  const auto transform = [&](Vec2 position, double most) {
    const double degrees = random.below(5) == 0 ? 0 : random.between(-360, 360);
    const double size = random.below(2) == 0 ? 1 : random.between(0.3, most);
    const double stretch = random.below(2) == 0 ? 1 : random.between(0.4, 1.5);
    return Transform::of(position, degrees, {size * sign(random), size * stretch * sign(random)});
  };
  Transform to_world = transform(near + Vec2{random.between(-25, 25), random.between(-25, 25)}, 2.5);
  if (random.below(4) == 0) to_world = to_world.after(transform({}, 1.2));
  const Vec2 origin{random.between(-8, 8), random.between(-8, 8)};
  return {&geometry, to_world.after(centered(geometry, origin).to_world)};
}

Vec2 random_place(Random& random) { return {1e6 * (random.below(3) - 1.0), 1e6 * (random.below(3) - 1.0)}; }

GroupTable one_group() {
  GroupTable groups;
  groups.add();
  groups.allow(0, 0);
  return groups;
}

}  // namespace graze::core::test
