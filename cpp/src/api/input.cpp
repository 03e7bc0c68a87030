#include "api/input.h"

#include "api/engine.h"

namespace graze {

using core::Access;
using core::Control;
using core::Engine;
using core::Signal;
using core::Source;

namespace {

/// A getter has no Status to return, so its error stops the game.
Signal read(Engine& engine, Result<Source> source) {
  return engine.expect(source.status()) ? core::ask(engine.world, *source) : Signal{};
}

Status hold(Engine& engine, Result<Control> control, bool down) {
  if (control.ok()) engine.world.state.input.set(*control, down ? core::full_push : 0);
  return engine.hand_over(control.status());
}

Result<Control> require_button(int button) {
  GRAZE_TRY(core::check_integer("button", button, 0, core::pointer_button_count - 1));
  return static_cast<Control>(core::first_pointer_button + button);
}

Signal read_key(Engine& engine, std::string_view code) { return read(engine, core::require_control(code)); }

Signal read_action(Engine& engine, std::string_view action) {
  return read(engine, engine.world.state.input.require_action(action));
}

Vec2 in_view(const Engine& engine) { return engine.world.state.input.latched().pointer; }

}  // namespace

Keyboard Game::keyboard() const { return Access::facet<Keyboard>(*engine_); }
Pointer Game::pointer() const { return Access::facet<Pointer>(*engine_); }
Actions Game::actions() const { return Access::facet<Actions>(*engine_); }

bool Keyboard::key(std::string_view code) const { return read_key(*engine_, code).down; }
bool Keyboard::pressed(std::string_view code) const { return read_key(*engine_, code).pressed; }
bool Keyboard::released(std::string_view code) const { return read_key(*engine_, code).released; }
Status Keyboard::set(std::string_view code, bool down) const {
  return hold(*engine_, core::require_control(code), down);
}

double Pointer::x() const { return core::screen_to_world(engine_->world, in_view(*engine_)).x; }
double Pointer::y() const { return core::screen_to_world(engine_->world, in_view(*engine_)).y; }
double Pointer::screen_x() const { return in_view(*engine_).x; }
double Pointer::screen_y() const { return in_view(*engine_).y; }
bool Pointer::down(int button) const { return read(*engine_, require_button(button)).down; }
bool Pointer::pressed(int button) const { return read(*engine_, require_button(button)).pressed; }
bool Pointer::released(int button) const { return read(*engine_, require_button(button)).released; }
Status Pointer::set(int button, bool down) const { return hold(*engine_, require_button(button), down); }

Vec2 Pointer::wheel() const { return core::ask_wheel(engine_->world); }

Status Pointer::scroll(double notches_x, double notches_y) const {
  Status status = core::check_point(notches_x, notches_y);
  if (status.ok()) engine_->world.state.input.turn_wheel({notches_x, notches_y});
  return engine_->hand_over(std::move(status));
}

Sprite Pointer::dragging() const {
  const core::State& state = engine_->world.state;
  return state.sprites.find(state.drag.sprite) == nullptr ? Sprite() : Access::sprite(*engine_, state.drag.sprite);
}

Status Pointer::move(double screen_x, double screen_y) const {
  Status status = core::check_number("screenX", screen_x);
  if (status.ok()) status = core::check_number("screenY", screen_y);
  if (status.ok()) engine_->world.state.input.move_pointer({screen_x, screen_y});
  return engine_->hand_over(std::move(status));
}

Status Actions::bind(std::string_view action, const std::vector<std::string>& codes) const {
  return engine_->hand_over(core::bind_action(engine_->world, action, codes));
}

std::vector<std::string> Actions::codes(std::string_view action) const {
  const core::Input& input = engine_->world.state.input;
  Result<Source> source = input.require_action(action);
  if (!engine_->expect(source.status())) return {};
  const std::vector<Control>& controls = input.actions()[*source - core::first_action].controls;
  std::vector<std::string> codes(controls.size());
  for (std::size_t i = 0; i < codes.size(); ++i) codes[i] = core::control_code(controls[i]);
  return codes;
}

bool Actions::down(std::string_view action) const { return read_action(*engine_, action).down; }
bool Actions::pressed(std::string_view action) const { return read_action(*engine_, action).pressed; }
bool Actions::released(std::string_view action) const { return read_action(*engine_, action).released; }
double Actions::value(std::string_view action) const { return read_action(*engine_, action).value(); }

}  // namespace graze
