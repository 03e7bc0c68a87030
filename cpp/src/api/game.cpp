// The game itself: its clock, its sprites, its timers and its scenes.
#include <algorithm>

#include "api/engine.h"
#include "world/scenes.h"

namespace graze {

using namespace core;

namespace {

Status set_timer(Engine& engine, int steps, bool repeats, std::string_view event, Sprite sprite,
                 const TimerOptions& options) {
  Result<SpriteRecord*> record = Access::require_optional(engine, sprite, "sprite");
  if (!record) return record.status();
  GRAZE_TRY(begin_edit(engine.world));
  return start_timer(engine.world, steps, repeats, event, *record ? link_to(**record) : SpriteLink(), options);
}

}  // namespace

Game::Game(const Access& /*host*/, const GameOptions& options) : engine_(std::make_unique<Engine>(options)) {}
Game::Game(const GameOptions& options) : Game(Access(), options) { keep_cpp_state(*engine_); }
Game::~Game() = default;

int Game::width() const { return static_cast<int>(engine_->world.view.x); }
int Game::height() const { return static_cast<int>(engine_->world.view.y); }
Color Game::background() const { return engine_->world.state.background; }

void Game::set_background(Color color) {
  if (engine_->expect(begin_edit(engine_->world))) engine_->world.state.background = color;
}

std::optional<Color> Game::ambient() const { return engine_->world.state.ambient; }

void Game::set_ambient(std::optional<Color> color) {
  if (engine_->expect(begin_edit(engine_->world))) engine_->world.state.ambient = color;
}

Camera Game::camera(int index) const {
  const bool is_one = engine_->expect(check_integer("camera", index, 0, camera_count - 1));
  return Access::camera(*engine_, static_cast<std::uint8_t>(is_one ? index : 0));
}

Sprite Game::focus() const {
  const SpriteRecord* sprite = focused_sprite(engine_->world);
  return sprite == nullptr ? Sprite() : Access::sprite(*engine_, sprite->slot);
}

Status Game::set_focus(Sprite sprite) {
  Result<SpriteRecord*> record = Access::require_optional(*engine_, sprite, "focus");
  return engine_->hand_over(record ? core::set_focus(engine_->world, *record) : record.status());
}

double Game::random() {
  World& world = engine_->world;
  if (world.drawing) return world.picture_random.unit();
  note_edit(world);
  return world.state.random.unit();
}

std::vector<Sprite> Game::sprites(std::string_view tag) const {
  World& world = engine_->world;
  const std::optional<Name> name = world.names.find(tag);
  if (!name) return {};
  if (*name != any_name) return handles_of(*engine_, world.sprite_cache.tags.find(world.state.sprites, *name));
  std::vector<Slot> slots;
  world.state.sprites.each([&](const SpriteRecord& sprite) { slots.push_back(sprite.slot); });
  return oldest_first(*engine_, slots);
}

Status Game::burst(const BurstOptions& options) {
  Result<ImageRecord*> image = Access::require_optional(*engine_, options.image, "image");
  return engine_->hand_over(image ? start_burst(engine_->world, options, *image) : image.status());
}

Status Game::step(int count) {
  Engine& engine = *engine_;
  Status status = check_integer("count", count, 0, max_number);
  if (status.ok()) status = require_idle(engine.world, "step");
  for (; count > 0 && status.ok(); --count) status = engine.session ? engine.session->tick() : engine.history.step();
  return engine.hand_over(std::move(status));
}

double Game::steps() const { return static_cast<double>(engine_->world.state.step); }
bool Game::paused() const { return engine_->world.state.tempo.paused; }

void Game::set_paused(bool paused) {
  if (engine_->expect(begin_edit(engine_->world))) engine_->world.state.tempo.paused = paused;
}

double Game::time_scale() const { return engine_->world.state.tempo.scale; }

Status Game::set_time_scale(double scale) {
  Status status = check_number("timeScale", scale, 0, max_pace);
  if (status.ok()) status = begin_edit(engine_->world);
  if (status.ok()) engine_->world.state.tempo.scale = scale + 0.0;
  return engine_->hand_over(std::move(status));
}

Status Game::after(int steps, std::string_view event, Sprite sprite, const TimerOptions& options) {
  return engine_->hand_over(set_timer(*engine_, steps, false, event, sprite, options));
}

Status Game::every(int steps, std::string_view event, Sprite sprite, const TimerOptions& options) {
  return engine_->hand_over(set_timer(*engine_, steps, true, event, sprite, options));
}

Status Game::cancel(std::string_view event, Sprite sprite) {
  World& world = engine_->world;
  Result<SpriteRecord*> record = Access::require_optional(*engine_, sprite, "sprite");
  if (!record) return engine_->hand_over(record.status());
  GRAZE_TRY(engine_->hand_over(begin_edit(world)));
  if (const std::optional<Name> name = world.names.find(event)) {
    cancel_timers(world, *name, *record ? link_to(**record) : SpriteLink());
  }
  return {};
}

Status Game::go(std::string_view scene, const GoOptions& options) {
  return engine_->hand_over(go_to_scene(engine_->world, scene, options));
}

bool Game::fading() const {
  const Fade& fade = engine_->world.state.fade;
  return fade.scene != no_name || fade.covered > 0;
}

std::string_view Game::current_scene() const { return engine_->world.names.text(engine_->world.state.scene); }

}  // namespace graze
