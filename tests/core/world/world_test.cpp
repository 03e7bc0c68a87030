// The world's bookkeeping, against plain readings of what it should come to.
#include <graze/graze.h>

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "math/random.h"
#include "support/refusal.h"

using namespace graze;
using graze::testing::check_refusal;

namespace {

using IdPair = std::pair<double, double>;

IdPair ids_of(Sprite a, Sprite b) { return std::minmax({a.data("id"), b.data("id")}); }

bool accepts(Sprite sprite, Sprite other) {
  const auto tags = sprite.collides_with();
  return !tags || std::ranges::find(*tags, other.tag()) != tags->end();
}

/// Spawns, removes, moves, reshapes, reparents and refilters at random.
class Churn {
 public:
  Churn(Game& game, std::uint64_t seed) : game_(game), random_(core::Random::seeded(seed)) {}

  void once() {
    const std::vector<Sprite> sprites = game_.sprites();
    const std::uint32_t choice = sprites.size() < 12 ? 0 : random_.below(8);
    if (choice <= 1) return spawn();
    const Sprite sprite = sprites[random_.below(static_cast<std::uint32_t>(sprites.size()))];
    const Sprite other = sprites[random_.below(static_cast<std::uint32_t>(sprites.size()))];
    if (choice == 2) sprite.remove();
    if (choice == 3) sprite.set_x(coordinate());
    if (choice == 4) sprite.set_shape(shape());
    if (choice == 5) std::ignore = sprite.set_parent(random_.below(2) == 0 ? other : Sprite()).ok();
    if (choice == 6) sprite.set_collides_with(std::vector{tag(), tag()});
    if (choice == 7) sprite.set_tag(tag());
  }

  double coordinate() { return random_.between(-40, 40); }

 private:
  std::string tag() { return {static_cast<char>('a' + random_.below(4))}; }

  Shape shape() {
    const double size = random_.between(3, 20);
    return random_.below(2) == 0 ? Shape::circle(size) : Shape::boxes({{"a", 0, 0, size, 9}, {"b", -9, -4, 6, size}});
  }

  void spawn() {
    const std::string name = tag();
    const Sprite sprite = *game_.spawn({.x = coordinate(),
                                        .y = coordinate(),
                                        .vx = coordinate() / 20,
                                        .spin = coordinate(),
                                        .tag = name,
                                        .shape = shape()});
    sprite.set_data("id", ++spawned_);
  }

  Game& game_;
  core::Random random_;
  int spawned_ = 0;
};

std::set<IdPair> all_against_all(const Game& game) {
  std::set<IdPair> pairs;
  const std::vector<Sprite> sprites = game.sprites();
  for (std::size_t i = 0; i < sprites.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Sprite a = sprites[i];
      const Sprite b = sprites[j];
      if (accepts(a, b) && accepts(b, a) && a.overlap(b)) pairs.insert(ids_of(a, b));
    }
  }
  return pairs;
}

}  // namespace

TEST_CASE("contacts, their beginnings and their ends follow all-against-all while the world churns") {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Game game;
    Churn churn(game, seed);
    std::set<IdPair> touching;
    std::set<IdPair> began;
    int open = 0;
    game.on_contact("*", "*", [&](Sprite a, Sprite b, const Contact&) { CHECK(touching.insert(ids_of(a, b)).second); });
    game.on_contact_begin("*", "*", [&](Sprite a, Sprite b, const Contact&) {
      began.insert(ids_of(a, b));
      ++open;
    });
    game.on_contact_end("*", "*", [&](Sprite, Sprite) { --open; });

    std::size_t seen = 0;
    for (int step = 0; step < 80; ++step) {
      for (int i = 0; i < 4; ++i) churn.once();
      const std::set<IdPair> before = std::exchange(touching, {});
      began.clear();
      REQUIRE(game.step().ok());
      REQUIRE(touching == all_against_all(game));
      std::set<IdPair> fresh;
      std::ranges::set_difference(touching, before, std::inserter(fresh, fresh.end()));
      REQUIRE(began == fresh);
      REQUIRE(open == static_cast<int>(touching.size()));
      seen += touching.size();
    }
    CHECK(seen > 200);
  }
}

TEST_CASE("queries see each change at once, whether or not their index has been built") {
  Game game;
  Churn churn(game, 9);
  std::size_t found = 0;
  for (int round = 0; round < 1500; ++round) {
    churn.once();
    if (round % 97 == 0) REQUIRE(game.step().ok());
    const Vec2 point{churn.coordinate(), churn.coordinate()};
    const Sprite probe = *game.spawn({.x = point.x, .y = point.y, .shape = Shape::boxes({{"", 0, 0, 7, 5}})});
    std::vector<Sprite> expected;
    for (const Sprite sprite : game.sprites()) {
      if (sprite != probe && sprite.overlap(probe)) expected.insert(expected.begin(), sprite);
    }
    probe.remove();
    REQUIRE(game.query_rect({point.x, point.y, 7, 5}) == expected);
    found += expected.size();
  }
  CHECK(found > 500);
}

TEST_CASE("a refused spawn leaves no trace") {
  Game game;
  const Sprite parent = *game.spawn({});
  const std::string before = *game.hash();
  check_refusal(game.spawn({.parent = parent, .tag = "new", .shape = Shape::circle(-1)}), ErrorCode::invalid_argument,
                {"radius"});
  check_refusal(game.spawn({.vy = NAN}), ErrorCode::invalid_argument, {"vy", "NaN"});
  CHECK(parent.children().empty());
  CHECK(*game.hash() == before);
}

TEST_CASE("an error that the game drops stops the next step, and one that it looks at does not") {
  Game game;
  const Sprite sprite = *game.spawn({});
  CHECK_FALSE(sprite.set_x(NAN).ok());
  CHECK(game.step().ok());

  sprite.set_alpha(2);
  check_refusal(game.step(), ErrorCode::invalid_argument, {"alpha", "2"});
  sprite.remove();
  game.on_step([&] { std::ignore = sprite.y(); });
  check_refusal(game.step(), ErrorCode::removed, {"y", "removed"});
}

TEST_CASE("handles of another game, and empty ones, are refused") {
  Game game;
  Game other;
  const std::array<std::uint8_t, 4> pixel{1, 2, 3, 255};
  check_refusal(game.spawn({.image = *other.image(1, 1, pixel)}), ErrorCode::invalid_argument, {"image"});
  check_refusal(game.spawn({.parent = *other.spawn({})}), ErrorCode::invalid_argument, {"parent"});
  check_refusal(Sprite().set_x(1), ErrorCode::removed, {"never spawned"});
  check_refusal(game.add_map({}), ErrorCode::invalid_argument, {"map"});
  CHECK(game.sprites().empty());
}

TEST_CASE("a contact keeps its step's details, and is refused after the next") {
  Game game;
  const Sprite a = *game.spawn({.tag = "a", .shape = Shape::boxes({{"fist", 0, 0, 10, 10}})});
  game.spawn({.x = 6, .y = 8, .tag = "b", .shape = Shape::boxes({{"head", 0, 0, 10, 10}})});
  Contact kept;
  game.on_contact("b", "a", [&](Sprite, Sprite, const Contact& contact) {
    a.set_shape(Shape::circle(1));
    a.remove();
    kept = contact;
  });
  REQUIRE(game.step().ok());
  CHECK(kept.overlap().area == 8);
  CHECK(kept.met("head", "fist"));
  CHECK_FALSE(kept.met("fist", "head"));
  CHECK(kept.b() == a);
  CHECK(game.contacts().empty());
  REQUIRE(game.step().ok());
  check_refusal(kept.bounce(), ErrorCode::bad_state, {"earlier step"});
}
