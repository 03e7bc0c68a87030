// The rules of solids, in random worlds. GRAZE_SEEDS sets how many each test tries.
#include <catch2/catch_test_macros.hpp>
#include <sstream>

#include "collision/placed.h"
#include "history/snapshot.h"
#include "random_world.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

constexpr int steps = 120;

Hull fitted(const SpriteRecord& body) { return body.body->fit->hull.at(body.body->fit->position); }

bool hulls_overlap(const Hull& a, const Hull& b) {
  // Each is a box, or a point, grown by its radius.
  const Bounds first = grown(a.box, -a.radius);
  const Bounds second = grown(b.box, -b.radius);
  const Vec2 apart = max_of(top_left(first) - bottom_right(second), top_left(second) - bottom_right(first));
  return a.radius + b.radius == 0 ? std::max(apart.x, apart.y) < -1e-4
                                  : length(max_of(apart, {})) < a.radius + b.radius - 1e-4;
}

std::string describe(const SpriteRecord& body) {
  if (!body.body->fit) return "";
  const Bounds box = fitted(body).box;
  const Vec2 shift = body.body->fit->left_at - body.body->fit->position;
  std::ostringstream text;
  text << "\n  " << (fitted(body).radius > 0 ? "circle " : "box ") << box.left << " " << box.top << " to " << box.right
       << " " << box.bottom << ", velocity " << body.vx << " " << body.vy << ", spin " << body.spin << ", response "
       << static_cast<int>(body.response) << (body.solid == Solid::yes ? ", solid" : "")
       << (body.body->grounded ? ", grounded" : "") << (body.body->crushed ? ", crushed" : "")
       << (is_zero(shift) ? "" : ", shifted");
  return text.str();
}

class Oracle {
 public:
  explicit Oracle(RandomWorld& world) : world_(world), were_crushed_(world.bodies.size()) {
    for (const SpriteRecord* body : world.bodies) {
      std::vector<bool>& sides = sides_.emplace_back();
      for (const SpriteRecord* wall : world.partitions) sides.push_back(world.hull_of(*body).box.center().x < wall->x);
    }
  }

  /// The first rule that a body breaks, or "".
  std::string judge(std::size_t index) {
    const SpriteRecord& body = *world_.bodies[index];
    const bool crushed = body.body->crushed;
    const bool was_crushed = were_crushed_[index];
    were_crushed_[index] = crushed;
    // A turning body that contact.bounce() has shifted is fitted in its next move.
    const bool is_loose = body.spin != 0 && body.body->fit->left_at != body.body->fit->position;
    const Hull hull = crushed || is_loose ? fitted(body) : world_.hull_of(body);
    if (!encloses(grown(bounds_from(-RandomWorld::half_size, RandomWorld::half_size), 1e-4), hull.box))
      return "left its cage";
    if (world_.sinks_in_tiles(hull)) return "is in a tile";
    for (const SpriteRecord* solid : world_.still) {
      if (world_.sinks_in(hull, *solid)) return "is in a still solid";
    }
    for (std::size_t wall = 0; wall < world_.partitions.size(); ++wall) {
      const bool side = hull.box.center().x < world_.partitions[wall]->x;
      // One that moves goes on through a body that it has crushed.
      if (side != sides_[index][wall] && !(wall > 0 && (crushed || was_crushed)))
        return wall > 0 ? "passed a piston" : "passed a partition";
      sides_[index][wall] = side;
    }
    if (crushed) return has_cause_to_be_crushed(body) ? "" : "is crushed by nothing";
    for (const SpriteRecord* solid : world_.moving) {
      if (solid->solid == Solid::yes && !is_loose && world_.sinks_in(hull, *solid)) return "is in a moving solid";
    }
    for (const SpriteRecord* other : world_.bodies) {
      const bool meets = other != &body && other->solid == Solid::yes && !is_loose;
      if (meets && !other->body->crushed && hulls_overlap(hull, fitted(*other)))
        return "is in the solid" + describe(*other);
    }
    return tells_of_its_ground(body) ? "" : "stands on something that is not among its touches";
  }

 private:
  /// Judges a box that walks on whole tiles.
  [[nodiscard]] bool tells_of_its_ground(const SpriteRecord& body) const {
    const Hull hull = fitted(body);
    const bool has_landed =
        body.response == Response::slide && body.body->grounded && body.body->ground.slot == no_slot;
    // What callbacks move may have taken it on since.
    if (!has_landed || hull.radius > 0 || !world_.moving.empty() || world_.has_contacts()) return true;
    for (std::size_t row = 0; row < world_.tile_rows.size(); ++row) {
      for (std::size_t column = 0; column < world_.tile_rows[row].size(); ++column) {
        const Vec2 corner = (Vec2{static_cast<double>(column), static_cast<double>(row)} * 16) - RandomWorld::half_size;
        const bool is_under = world_.tile_rows[row][column] == '#' && std::fabs(corner.y - hull.box.bottom) < 1e-9 &&
                              hull.box.right > corner.x + 1e-4 && hull.box.left < corner.x + 16 - 1e-4;
        const auto is_it = [&](const BodyTouch& touch) {
          return std::cmp_equal(touch.column, column) && std::cmp_equal(touch.row, row) && touch.level != 0;
        };
        if (is_under && body.solid == Solid::no && std::ranges::none_of(body.body->touches, is_it)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] bool has_cause_to_be_crushed(const SpriteRecord& body) const {
    // All that it would take up, had it gone straight to its present shape.
    Hull room{fitted(body).box};
    room.box.include(world_.hull_of(body).box);
    if (std::fabs(world_.hull_of(body).box.center().x - fitted(body).box.center().x) > 1e-6 ||
        length(world_.hull_of(body).size() - fitted(body).size()) > 1e-9 ||
        world_.hull_of(body).radius != fitted(body).radius) {
      const auto presses = [&](const SpriteRecord* solid) { return world_.sinks_in(room, *solid, -8); };
      if (world_.sinks_in_tiles(room, -8) || std::ranges::any_of(world_.still, presses)) return true;
    }
    const auto is_near = [&](const SpriteRecord* solid) { return world_.sinks_in(room, *solid, -12); };
    const auto is_near_body = [&](const SpriteRecord* other) {
      return other != &body && other->solid == Solid::yes &&
             (grown(fitted(*other).box, 80).overlaps(room.box) || length(other->previous - body.previous) < 80);
    };
    return std::ranges::any_of(world_.moving, is_near) || std::ranges::any_of(world_.bodies, is_near_body);
  }

  RandomWorld& world_;
  std::vector<bool> were_crushed_;
  /// By body and partition: whether it is on the left.
  std::vector<std::vector<bool>> sides_;
};

/// The first step after which two variants are further apart than that, or 0.
int first_difference(std::uint64_t seed, const Variant& variant, int count, double tolerance) {
  RandomWorld plain(seed, {.with_contacts = variant.with_contacts});
  RandomWorld other(seed, variant);
  const Vec2 flip{variant.mirrored ? -1.0 : 1.0, 1};
  for (int step = 1; step <= count; ++step) {
    plain.step();
    other.step();
    if (variant.restored) {
      SavedState saved;
      REQUIRE((save_state(other.world, saved).ok() && load_state(other.world, saved.bytes, nullptr).ok()));
    }
    for (std::size_t i = 0; i < plain.bodies.size(); ++i) {
      const SpriteRecord& a = *plain.bodies[i];
      const SpriteRecord& b = *other.bodies[i];
      const double apart =
          length(position(a) - (position(b) * flip)) + length(velocity_of(a) - (velocity_of(b) * flip));
      if (apart > tolerance || a.body->crushed != b.body->crushed || a.body->grounded != b.body->grounded) {
        UNSCOPED_INFO("body " << i << " is off by " << apart);
        return step;
      }
    }
  }
  return 0;
}

}  // namespace

TEST_CASE("bodies keep to their side of every solid, or are crushed where they are") {
  int crushes = 0;
  int moments = 0;
  for (const std::uint64_t seed : seeds(40)) {
    RandomWorld world(seed, {});
    Oracle oracle(world);
    std::string broken;
    for (int step = 1; step <= steps && broken.empty(); ++step) {
      std::vector<std::string> before;
      for (const SpriteRecord* body : world.bodies) before.push_back(describe(*body));
      world.step();
      for (std::size_t body = 0; body < world.bodies.size() && broken.empty(); ++body) {
        broken = oracle.judge(body);
        if (!broken.empty())
          broken = join({"seed ", seed, " step ", step, " body ", body, " ", broken}) + before[body] +
                   describe(*world.bodies[body]);
        crushes += world.bodies[body]->body->crushed ? 1 : 0;
        ++moments;
      }
    }
    INFO(broken);
    CHECK(broken.empty());
  }
  // Crushing every body would keep all the rules.
  CHECK((crushes > 0 && crushes < moments / 20));
}

TEST_CASE("the order of spawning changes no bit") {
  for (const std::uint64_t seed : seeds(30)) {
    CAPTURE(seed);
    CHECK(first_difference(seed, {.shuffle = seed + 1, .with_contacts = false}, steps, 0) == 0);
  }
}

TEST_CASE("a mirror image moves as one") {
  for (const std::uint64_t seed : seeds(30)) {
    CAPTURE(seed);
    CHECK(first_difference(seed, {.mirrored = true, .with_contacts = false}, steps / 2, 1e-3) == 0);
  }
}

TEST_CASE("a restore after every step changes no bit") {
  for (const std::uint64_t seed : seeds(10)) {
    CAPTURE(seed);
    CHECK(first_difference(seed, {.restored = true}, steps, 0) == 0);
  }
}
