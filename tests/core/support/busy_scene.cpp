#include "support/busy_scene.h"

#include <array>
#include <memory>

#include "base/fail.h"
#include "math/random.h"

namespace graze::testing {
namespace {

class BusyScene {
 public:
  BusyScene(Game& game, Busy kind) : game_(game), kind_(kind) {}
  Status load();
  void enter();
  void listen();
  void step();

 private:
  Level& level() { return kind_ == Busy::full ? game_.state<Level>("level") : level_; }
  Sprite the(std::string_view tag) {
    const std::vector<Sprite> found = game_.sprites(tag);
    return found.empty() ? Sprite() : found.front();
  }
  double between(double low, double high) { return low + (game_.random() * (high - low)); }
  void add_players();
  void drop_rock();
  void shoot();
  void keep_own_state();

  Game& game_;
  Busy kind_;
  Image shapes_;
  TiledMap arena_;
  Level level_;
  Param pull_;
  Param storm_;
  Param mode_;
  Param glow_;
};

Status BusyScene::load() {
  SheetOptions grid{.frame_width = 16, .frame_height = 16};
  grid.clips = {{"turn", {0, 1, 2, 3}, {50, 70, 90, 110}}, {"pop", {3, 1}, {60}, false}};
  for (int frame = 0; frame < 4; ++frame)
    grid.boxes.push_back({{"body", 3, 2, 10, 14}, {"fist", 12, 4, 2.0 + frame, 4}});
  shapes_ = *game_.sheet(*game_.load_image("shapes.png"), grid);
  arena_ = *game_.load_map("arena.tmx");
  pull_ = *game_.param("pull", 0.1, {.min = 0, .max = 1});
  storm_ = *game_.switch_param("storm", false);
  mode_ = *game_.choice_param("mode", "calm", {"calm", "wild"});
  glow_ = *game_.color_param("glow", 0xffcc00);
  return game_.step(0);
}

void BusyScene::add_players() {
  const Sprite hero = *game_.spawn({.image = shapes_,
                                    .clip = "turn",
                                    .x = 60,
                                    .y = 100,
                                    .tag = "hero",
                                    .shape = Shape::frame_boxes(),
                                    .mover = Platformer{}});
  game_.spawn({.image = shapes_,
               .frame = 2,
               .x = 12,
               .scale_x = -0.5,
               .origin_y = 1,
               .parent = hero,
               .spin = 7,
               .tag = "hat",
               .alpha_threshold = 200});
  game_.spawn({.image = shapes_,
               .x = 160,
               .y = 40,
               .tag = "ship",
               .shape = Shape::circle(6),
               .mover = Heading{.speed = 2},
               .response = Response::slide});
  game_.spawn({.x = 240,
               .y = 40,
               .color = Color(0x40c0ff),
               .blend = Blend::add,
               .tag = "puck",
               .shape = Shape::circle(5),
               .mover = Inertia{},
               .response = Response::bounce});
  game_.spawn({.x = 120,
               .y = 60,
               .tag = "cursor",
               .shape = Shape::polygon({{0, -9}, {9, 9}, {-9, 9}}),
               .draggable = true,
               .mover = Axis{.speed = 1, .keys = {.left = {"KeyJ"}, .right = {"KeyL", "jump"}}},
               .response = Response::stop});
  game_.camera().set_bounds(Rect{-40, -40, 400, 272});
  game_.camera().follow(hero, {.dead_zone_x = 20, .smoothing = 0.8});
}

void BusyScene::enter() {
  level() = *game_.add_map(arena_, {.solid = {"ground"}});
  add_players();
  game_
      .spawn(
          {.x = 130, .y = 140, .tag = "lift", .shape = Shape::boxes({{"top", -16, 0, 32, 4}}), .solid = Solid::one_way})
      ->tween({.y = 90, .steps = 70, .ease = Ease::in_out, .yoyo = true, .loop = true});
  game_.spawn({.image = shapes_,
               .frame = 3,
               .x = 250,
               .y = 150,
               .scale_x = 3,
               .scale_y = 3,
               .tag = "hill",
               .solid = Solid::yes});
  game_.spawn({.x = 4, .y = 4, .z = 9, .fixed = true, .tag = "label", .text = "0"});
  game_.set_background(0x102030);
  game_.every(7, "rock");
  game_.every(11, "shot");
}

void BusyScene::drop_rock() {
  const double x = between(40, 280);
  const double vx = between(-2, 2);
  const Sprite rock = *game_.spawn({.image = shapes_,
                                    .clip = "turn",
                                    .x = x,
                                    .y = 30,
                                    .vx = vx,
                                    .spin = vx * 3,
                                    .tint = glow_.color(),
                                    .tag = "rock",
                                    .response = Response::bounce,
                                    .gravity = pull_.value(),
                                    .mass = 2,
                                    .restitution = 0.8});
  game_.after(mode_.choice() == "wild" ? 200 : 120, "expire", rock);
}

void BusyScene::shoot() {
  const Sprite ship = the("ship");
  const double vx = between(-20, 20);
  const double vy = between(-20, 20);
  const Sprite shot = *game_.spawn({.x = ship.x(),
                                    .y = ship.y(),
                                    .vx = vx,
                                    .vy = vy,
                                    .tag = "shot",
                                    .shape = Shape::circle(1),
                                    .collides_with = std::vector<std::string>{"rock", "hill"},
                                    .swept = true});
  game_.after(20, "expire", shot);
}

void BusyScene::listen() {
  game_.on("rock", [this](Sprite) { drop_rock(); });
  game_.on("shot", [this](Sprite) { shoot(); });
  game_.on("expire", [](Sprite sprite) { sprite.remove(); });
  game_.on_contact("rock", "rock", [](Sprite, Sprite, const Contact& contact) { contact.bounce(); });
  game_.on_contact_begin("shot", "rock", [this](Sprite shot, Sprite rock, const Contact& contact) {
    game_.burst({.x = contact.overlap().x, .y = rock.y(), .count = 5});
    rock.play("pop");
    rock.tween({.scale_x = 2, .alpha = 0, .steps = 9, .delay = 1});
    shot.remove();
  });
  game_.on_contact("shot", "hill", [](Sprite shot, Sprite hill, const Contact& contact) {
    hill.carve(contact.overlap().x, contact.overlap().y, 5);
    shot.remove();
  });
  game_.on_contact_end("hero", "rock", [this](Sprite, Sprite rock) { game_.camera().shake(rock.alive() ? 1 : 3, 8); });
  game_.on_clip_end("rock", [](Sprite rock, std::string_view) { rock.remove(); });
}

void BusyScene::step() {
  const auto steps = static_cast<int>(game_.steps());
  // The last step's contacts, read late, must be the same after a restore.
  double touching = 0;
  for (const Contact& contact : game_.contacts()) touching += contact.overlap().area;
  the("label").set_x(touching);
  if (steps % 13 == 0) the("label").set_text(std::to_string(game_.sprites().size()));
  if (steps % 31 == 0) level().set_tile("ground", 7 + (steps % 9), 5, steps % 3 == 0 ? 2 : 0);
  if (steps % 47 == 0) the("hill").fill(between(230, 270), 160, 7, 0x808080);
  if (const auto hit = game_.raycast({20, 120}, {300, 150})) the("label").set_y(hit->distance);
  if (game_.pointer().pressed() || storm_.on()) {
    const Rect around{game_.pointer().x() - 30, game_.pointer().y() - 30, 60, 60};
    for (const Sprite rock : game_.query_rect(around, {.tags = {"rock"}})) rock.impulse(0, -1);
  }
  if (kind_ == Busy::full) keep_own_state();
}

void BusyScene::keep_own_state() {
  int& left = game_.state<int>("left", 400);
  auto& watched = game_.state<Sprite>("watched");
  auto& seen = game_.state<std::vector<Sprite>>("seen");
  auto& heights = game_.state<std::vector<double>>("heights");
  if (!watched.alive()) {
    watched = the("rock");
    if (seen.size() == 4) seen.erase(seen.begin());
    seen.push_back(watched);
    game_.state<std::string>("trail") += game_.state<bool>("odd") ? 'o' : 'e';
  }
  if (watched.alive()) {
    watched.set_data("age", watched.data("age") + 1);
    game_.state<double>("height") += watched.y();
    game_.state<bool>("odd") = !game_.state<bool>("odd");
  }
  if (--left > 0) return;
  left = 400;
  heights.push_back(game_.state<double>("height"));
  game_.store("best", heights.back());
  game_.actions().bind("fire", {heights.size() % 2 == 0 ? "KeyF" : "KeyG"});
  game_.go("play");
}

}  // namespace

GameOptions busy_options(double seed) { return {.seed = seed, .assets = "tests/fixtures/history"}; }

Status set_up_busy(Game& game, Busy kind) {
  const auto scene = std::make_shared<BusyScene>(game, kind);
  GRAZE_TRY(scene->load());
  scene->listen();
  GRAZE_TRY(game.scene("play", {.enter = [scene] { scene->enter(); }, .step = [scene] { scene->step(); }}));
  return game.go("play");
}

void press_busy_keys(Game& game, std::uint64_t step) {
  static constexpr std::array codes{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "ShiftLeft", "KeyJ"};
  core::Random random = core::Random::seeded(step);
  if (random.below(4) == 0) {
    const char* code = codes[random.below(codes.size())];
    game.keyboard().set(code, random.below(2) == 0);
  }
  if (random.below(8) == 0) {
    const double x = random.below(320 * 4) / 4.0;
    game.pointer().move(x, random.below(180));
  }
  if (random.below(10) == 0) game.pointer().set(0, random.below(2) == 0);
}

Status play_busy(Game& game, int steps) {
  for (int taken = 0; taken < steps; ++taken) {
    press_busy_keys(game, static_cast<std::uint64_t>(game.steps()));
    GRAZE_TRY(game.step());
  }
  return {};
}

}  // namespace graze::testing
