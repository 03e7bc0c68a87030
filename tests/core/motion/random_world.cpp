#include "random_world.h"

#include <catch2/catch_test_macros.hpp>

#include "collision/placed.h"
#include "sprites/pose.h"

namespace graze::testing {

using namespace core;

namespace {

constexpr int max_sprites_used = 64;

bool overlap(const Hull& hull, double hair, const Collider& other) {
  const Rect rect = grown(hull.box, -hair).rect();
  if (hull.radius > 0) {
    const Geometry circle = *make_circle(hull.radius - hair);
    return *overlaps({&circle, {.offset = hull.box.center()}}, other);
  }
  const Geometry box = *make_boxes({{"", 0, 0, rect.width, rect.height}});
  return *overlaps({&box, {.offset = {rect.x, rect.y}}}, other);
}

}  // namespace

Hull RandomWorld::hull_of(const SpriteRecord& body) const {
  const Collider collider = collider_of(world.state.sprites, body);
  const Bounds box = world_bounds(collider);
  return {box, body.shape == ShapeKind::circle ? box.rect().width / 2 : 0};
}

bool RandomWorld::sinks_in(const Hull& hull, const SpriteRecord& solid, double hair) const {
  const Collider collider = collider_of(world.state.sprites, solid);
  if (solid.shape != ShapeKind::pixels) return overlap(hull, hair, collider);
  // The collider samples a mask, and solids take each texel as a square.
  const Geometry texel = *make_boxes({{"", 0, 0, 1, 1}});
  const Bounds part =
      taken_back(collider.to_world, grown(hull.box, std::max(0.0, -hair))).intersection(collider.geometry->bounds);
  if (!part.has_area()) return false;
  for (auto y = static_cast<int>(part.top); y < part.bottom; ++y) {
    for (auto x = static_cast<int>(part.left); x < part.right; ++x) {
      const Transform placed = collider.to_world.after({.offset = {x + 0.0, y + 0.0}});
      if (collider.geometry->mask.at(x, y) && overlap(hull, hair, {&texel, placed})) return true;
    }
  }
  return false;
}

bool RandomWorld::sinks_in_tiles(const Hull& hull, double hair) const {
  static const std::array shapes{*make_boxes({{"", 0, 0, 16, 16}}), *make_polygon({{0, 16}, {16, 0}, {16, 16}}),
                                 *make_polygon({{0, 0}, {16, 16}, {0, 16}})};
  for (std::size_t row = 0; row < tile_rows.size(); ++row) {
    for (std::size_t column = 0; column < tile_rows[row].size(); ++column) {
      const std::size_t kind = std::string_view("#/\\").find(tile_rows[row][column]);
      const Vec2 corner = (Vec2{static_cast<double>(column), static_cast<double>(row)} * 16) - half_size;
      if (kind >= shapes.size() || !hull.box.overlaps(bounds_from(corner, corner + Vec2{16, 16}))) continue;
      if (overlap(hull, hair, {&shapes[kind], {.offset = corner}})) return true;
    }
  }
  return false;
}

SpriteRecord& RandomWorld::place(Vec2 position, const Shape& shape) {
  SpriteRecord& sprite = *spare_.back();
  spare_.pop_back();
  sprite.x = position.x * across_;
  sprite.y = position.y;
  REQUIRE(set_shape(world.sprite_parts, sprite, shape).ok());
  return sprite;
}

Shape RandomWorld::box(double left, double top, double width, double height) const {
  return Shape::boxes({{"", across_ > 0 ? left : -(left + width), top, width, height}});
}

/// Sizes are whole, so that a mirror image is exact.
Shape RandomWorld::body_shape(Random& random) const {
  const double width = 4 + (2.0 * random.below(7));
  const double height = 4 + (2.0 * random.below(8));
  const double off_centre = random.below(4) == 0 ? random.below(12) : 0;
  return random.below(3) == 0 ? Shape::circle(width / 2) : box(off_centre - (width / 2), -height / 2, width, height);
}

void RandomWorld::make_hill(SpriteRecord& solid) {
  const auto hill = [](int column, int row) { return row * 3 > (std::abs(column - 20) * 2) + (column * 7 % 3); };
  set_image(world.sprite_parts, solid, image(48, 24, hill));
  REQUIRE(set_shape(world.sprite_parts, solid, Shape::pixels()).ok());
  solid.scale_x = across_;
}

void RandomWorld::add_tiles() {
  tile_rows.assign(14, std::string(20, ' '));
  tile_rows[13] = std::string(20, '#');
  for (int count = 0; count < 6; ++count) {
    const std::size_t row = random_.below(2) == 0 ? 12 : 3 + random_.below(9);
    const std::string_view piece = std::array{"/#\\", "##", "---", "/\\", "#"}[random_.below(5)];
    tile_rows[row].replace(random_.below(17), piece.size(), piece);
  }
  for (std::string& row : tile_rows) {
    if (across_ > 0) break;
    std::ranges::reverse(row);
    for (char& tile : row) tile = tile == '/' ? '\\' : tile == '\\' ? '/' : tile;
  }
  tiles(tile_rows).position = -half_size;
}

void RandomWorld::add_still() {
  const auto [x, y] = half_size;
  const double thin = std::array{0.25, 1.0, 4.0}[random_.below(3)];
  still.push_back(&place({0, y}, box(-x - thin, 0, 2 * (x + thin), thin)));
  still.push_back(&place({0, -y}, box(-x - thin, -thin, 2 * (x + thin), thin)));
  still.push_back(&place({-x, 0}, box(-thin, -y, thin, 2 * y)));
  still.push_back(&place({x, 0}, box(0, -y, thin, 2 * y)));
  still.push_back(partitions.emplace_back(&place({random_.between(-100, 100), 0}, box(-thin / 2, -y, thin, 2 * y))));
  for (std::uint32_t count = random_.below(6); count > 0; --count) {
    const Vec2 position{random_.between(-x, x), random_.between(-40, y)};
    const double size = 8.0 + random_.below(40);
    const std::array shapes{box(-size, -1, 2 * size, 2), Shape::circle(size / 2), Shape::pixels(),
                            Shape::polygon({{-size * across_, 0}, {size * across_, 0}, {across_ * 5, -size}})};
    const std::uint32_t kind = random_.below(4);
    SpriteRecord& solid = *still.emplace_back(&place(position, shapes[kind]));
    if (kind == 0 && random_.below(2) == 0) solid.angle = random_.between(-80, 80) * across_;
    if (kind == 2) make_hill(solid);
  }
  for (SpriteRecord* solid : still) set_solid(*solid, Solid::yes);
}

void RandomWorld::add_moving() {
  const Vec2 position{random_.between(-140, 140), random_.between(-60, 100)};
  const double size = 8.0 + random_.below(30);
  const std::uint32_t kind = random_.below(7);
  const bool is_piston = kind == 0 && partitions.size() < 2;
  const Shape shape = is_piston               ? box(-1, -2 * half_size.y, 2, 4 * half_size.y)
                      : random_.below(5) == 0 ? Shape::circle(size / 2)
                                              : box(-size, -2, 2 * size, 2.0 + random_.below(12));
  SpriteRecord& solid = *moving.emplace_back(&place(position, shape));
  if (!is_piston && random_.below(5) == 0) make_hill(solid);
  set_solid(solid, !is_piston && random_.below(4) == 0 ? Solid::one_way : Solid::yes);
  const Vec2 way{random_.between(-3, 3) * across_, random_.below(2) == 0 ? 0 : random_.between(-3, 3)};
  const Tween to_and_fro{
      .steps = 20 + static_cast<int>(random_.below(40)), .ease = Ease::in_out, .yoyo = true, .loop = true};
  Tween tween = to_and_fro;
  if (is_piston) {
    partitions.push_back(&solid);
    solid.vx = way.x;
  } else if (kind < 2) {
    set_velocity(solid, way * 0.5);
  } else if (kind == 2) {
    solid.spin = way.x * 2;
  } else if (kind == 3) {
    moved_late_.emplace_back(&solid, way * 0.5);
  } else if (kind == 4) {
    tween.x = solid.x + (way.x * 30);
    tween.y = solid.y + (way.y * 30);
    REQUIRE(start_tween(world, solid, tween).ok());
  } else {
    SpriteRecord& scaled = kind == 5 ? solid : place({0, 0}, {});
    if (kind == 6) REQUIRE(set_parent(world.sprite_parts, solid, &scaled).ok());
    tween.scale_x = tween.scale_y = random_.between(0.6, kind == 5 ? 2.5 : 1.4);
    *tween.scale_x *= scaled.scale_x;
    REQUIRE(start_tween(world, scaled, tween).ok());
  }
}

void RandomWorld::add_body() {
  SpriteRecord& body = place({}, body_shape(random_));
  set_response(body, std::array{Response::slide, Response::slide, Response::bounce, Response::stop}[random_.below(4)]);
  if (random_.below(3) != 0) body.body->gravity = 0.25;
  body.body->restitution = std::array{0.0, 0.5, 1.0}[random_.below(3)];
  body.body->mass = 1 + random_.below(3);
  if (random_.below(2) == 0) set_solid(body, Solid::yes);
  if (body.solid == Solid::yes) body.pushable = random_.below(3) == 0;
  // Most start close together, so that they stack and crowd.
  const Vec2 middle =
      bodies.empty() || random_.below(4) == 0 ? Vec2{} : Vec2{bodies.back()->x * across_, bodies.back()->y};
  const auto is_clear = [&] {
    const Hull hull = hull_of(body);
    const auto holds = [&](const SpriteRecord* solid) { return sinks_in(hull, *solid, -0.5); };
    const auto is_near = [&](const SpriteRecord* other) { return hull_of(*other).box.overlaps(hull.box); };
    return encloses(bounds_from(-half_size, half_size), hull.box) && !sinks_in_tiles(hull, -0.5) &&
           std::ranges::none_of(still, holds) && std::ranges::none_of(moving, holds) &&
           std::ranges::none_of(bodies, is_near);
  };
  double spread = is_zero(middle) ? 150 : 20;
  do {
    body.x = (middle.x + random_.between(-spread, spread)) * across_;
    body.y = middle.y + random_.between(-spread, spread);
    spread = std::min(spread + 5, 300.0);
  } while (!is_clear());
  bodies.push_back(&body);
  if (random_.below(5) == 0) REQUIRE(set_mover(world.state.input, body, Platformer{}).ok());
  if (random_.below(8) == 0) {
    SpriteRecord& parent = place({}, {});
    parent.vx = random_.between(-2, 2) * across_;
    REQUIRE(set_parent(world.sprite_parts, body, &parent).ok());
  }
}

void RandomWorld::meddle(SpriteRecord& body, Random& random) {
  const Vec2 way{random.between(-1, 1) * across_, random.below(2) == 0 ? 0 : random.between(-1, 1)};
  switch (random.below(60)) {
    case 0: return set_velocity(body, way * 40);
    case 1:
    case 2:
    case 3: return set_velocity(body, way * 4);
    case 4: body.scale_x = -body.scale_x; return;
    case 5: body.spin = random.below(2) == 0 ? 0 : way.x * 10; return;
    case 6: REQUIRE(set_shape(world.sprite_parts, body, body_shape(random)).ok()); return;
    case 7:
      body.scale_y = random.between(0.5, 2);
      body.scale_x = std::copysign(body.scale_y, body.scale_x);
      return;
    case 8:
      REQUIRE(start_tween(world, body, {.x = body.x + (way.x * 80), .y = body.y + (way.y * 80), .steps = 6}).ok());
      return;
    default: return;
  }
}

RandomWorld::RandomWorld(std::uint64_t seed, const Variant& variant)
    : seed_(seed),
      across_(variant.mirrored ? -1 : 1),
      has_contacts_(variant.with_contacts && seed % 2 == 0),
      random_(Random::seeded(seed)) {
  for (int count = 0; count < max_sprites_used; ++count) spare_.push_back(&sprite());
  Random order = Random::seeded(variant.shuffle);
  for (std::uint32_t left = max_sprites_used; left > 1 && variant.shuffle != 0; --left) {
    std::swap(spare_[left - 1], spare_[order.below(left)]);
  }
  if (random_.below(2) == 0) add_tiles();
  add_still();
  for (std::uint32_t count = random_.below(6); count > 0; --count) add_moving();
  for (std::uint32_t count = 3 + random_.below(16); count > 0; --count) add_body();

  on_step([this] {
    Random random = Random::seeded((seed_ << 20U) + world.state.step);
    if (random.below(6) == 0)
      hold((random.below(2) == 0) == (across_ > 0) ? "ArrowLeft" : "ArrowRight", world.state.step % 3 == 0);
    if (random.below(6) == 0) hold("Space", world.state.step % 2 == 0);
    for (SpriteRecord* body : bodies) {
      if (world.state.step > 0) meddle(*body, random);
    }
  });
  on_contact([this] {
    for (const auto& [solid, way] : moved_late_) set_position(*solid, position(*solid) + way);
  });
  const auto bounce = [this](const Notice& met) {
    const SpriteStore& sprites = world.state.sprites;
    const auto is_loose = [](const SpriteRecord& body) {
      return body.response != Response::cross && body.solid == Solid::no;
    };
    if (is_loose(sprites[met.a]) && is_loose(sprites[met.b])) {
      REQUIRE(bounce_contact(world.contact_parts, world.sprite_parts, met.contact).ok());
    }
  };
  if (has_contacts_) world.listeners.add({.occasion = Occasion::contact, .callback = bounce});
}

}  // namespace graze::testing
