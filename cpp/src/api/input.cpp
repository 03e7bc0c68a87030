#include "api/input.h"

namespace graze {

using namespace core;

namespace {

Status refuse_keyboard(const World& world) {
  return refuse_if_shared(world, "game.keyboard", "bind an action, and use game.player(i).actions");
}

Status refuse_pointer(const World& world) {
  return refuse_if_shared(world, "game.pointer", "use game.player(i).pointer");
}

Result<Control> require_button(int button) {
  GRAZE_TRY(check_integer("button", button, 0, pointer_button_count - 1));
  return static_cast<Control>(first_pointer_button + button);
}

Signal read_key(Engine& engine, std::string_view code) {
  Result<Control> control = require_control(code);
  return engine.expect(control.status()) ? ask_control(engine, *control) : Signal{};
}

Signal read_pointer(Engine& engine, int button, int player) {
  Result<Control> control = require_button(button);
  return engine.expect(control.status()) ? ask_button(engine, *control, player) : Signal{};
}

Signal read_action(Engine& engine, std::string_view action, int player) {
  Result<Source> source = engine.world.state.input.require_action(action);
  return engine.expect(source.status()) ? ask_action(engine, *source, player) : Signal{};
}

/// A lone player's pointer is the machine's.
template <class OfMachine, class OfPlayer>
Status change_pointer(Engine& engine, int player, Status checked, OfMachine of_machine, OfPlayer of_player) {
  World& world = engine.world;
  if (!checked.ok()) return engine.hand_over(std::move(checked));
  if (player == no_player || world.state.input.player_count == 1) {
    Status refusal = refuse_pointer(world);
    if (refusal.ok()) of_machine(world.seating, machine_input(world));
    return engine.hand_over(std::move(refusal));
  }
  Result<ControlFrame*> frame = frame_to_set(engine, player);
  if (frame) of_player(**frame);
  return engine.hand_over(frame.status());
}

}  // namespace

Signal core::ask_control(Engine& engine, Control control) {
  World& world = engine.world;
  if (!engine.expect(refuse_keyboard(world))) return {};
  if (world.page != nullptr && control < control_count) world.page->asked[control] = true;
  return machine_input(world).read(control);
}

Signal core::ask_action(Engine& engine, Source action, int player) {
  return engine.world.state.input.read(action, static_cast<std::size_t>(player));
}

const ControlFrame& core::ask_pointer(Engine& engine, int player) {
  World& world = engine.world;
  if (player == no_player)
    return (engine.expect(refuse_pointer(world)) ? machine_input(world) : world.state.input).latched();
  world.reads_player_pointers = true;
  return world.state.input.pointing(static_cast<std::size_t>(player));
}

Signal core::ask_button(Engine& engine, Control button, int player) {
  if (engine.world.page != nullptr) engine.world.page->asked[button] = true;
  return read_button(ask_pointer(engine, player), button);
}

Vec2 core::ask_wheel(Engine& engine, int player) {
  if (engine.world.page != nullptr) engine.world.page->asked_wheel = true;
  return ask_pointer(engine, player).wheel;
}

Vec2 core::pointer_in_world(Engine& engine, int player) {
  const World& world = engine.world;
  const Vec2 screen = ask_pointer(engine, player).pointer;
  if (player != no_player) return screen_to_world(world, static_cast<std::size_t>(player), screen);
  return main_camera(world) != 0 ? screen_to_world(world, main_camera(world), screen) : screen_to_world(world, screen);
}

Result<ControlFrame*> core::frame_to_set(Engine& engine, int player) {
  World& world = engine.world;
  const auto index = static_cast<std::size_t>(player);
  if (is_shared(world)) return &world.state.input.pending_of(index);
  if (engine.match == nullptr || index == world.own_player) return &machine_input(world).pending_of(index);
  return fail(ErrorCode::bad_state,
              {"online, player ", player, " is not this machine's: only a step can play an empty seat"});
}

Keyboard Game::keyboard() const { return Access::facet<Keyboard>(*engine_); }
Pointer Game::pointer() const { return Access::facet<Pointer>(*engine_); }
Actions Game::actions() const { return Access::facet<Actions>(*engine_); }

bool Keyboard::key(std::string_view code) const { return read_key(*engine_, code).down; }
bool Keyboard::pressed(std::string_view code) const { return read_key(*engine_, code).pressed; }
bool Keyboard::released(std::string_view code) const { return read_key(*engine_, code).released; }

Status Keyboard::set(std::string_view code, bool down) const {
  World& world = engine_->world;
  Result<Control> control = require_control(code);
  Status status = control ? refuse_keyboard(world) : control.status();
  if (status.ok()) world.seating.push(machine_input(world), *control, down ? full_push : 0);
  return engine_->hand_over(std::move(status));
}

double Pointer::x() const { return pointer_in_world(*engine_, player_).x; }
double Pointer::y() const { return pointer_in_world(*engine_, player_).y; }
double Pointer::screen_x() const { return ask_pointer(*engine_, player_).pointer.x; }
double Pointer::screen_y() const { return ask_pointer(*engine_, player_).pointer.y; }
bool Pointer::down(int button) const { return read_pointer(*engine_, button, player_).down; }
bool Pointer::pressed(int button) const { return read_pointer(*engine_, button, player_).pressed; }
bool Pointer::released(int button) const { return read_pointer(*engine_, button, player_).released; }
Vec2 Pointer::wheel() const { return ask_wheel(*engine_, player_); }

Status Pointer::set(int button, bool down) const {
  Result<Control> control = require_button(button);
  const std::uint8_t push = down ? full_push : 0;
  return change_pointer(
      *engine_, player_, control.status(), [&](Seating& seating, Input& input) { seating.push(input, *control, push); },
      [&](ControlFrame& frame) { frame.set(*control, push); });
}

Status Pointer::scroll(double notches_x, double notches_y) const {
  const Vec2 notches{notches_x, notches_y};
  return change_pointer(
      *engine_, player_, check_point(notches_x, notches_y),
      [&](Seating& seating, Input& input) { seating.turn_wheel(input, notches); },
      [&](ControlFrame& frame) { frame.turn_wheel(notches); });
}

Status Pointer::move(double screen_x, double screen_y) const {
  Status status = check_number("screenX", screen_x);
  if (status.ok()) status = check_number("screenY", screen_y);
  const Vec2 point{screen_x, screen_y};
  return change_pointer(
      *engine_, player_, std::move(status), [&](Seating& seating, Input& input) { seating.move_pointer(input, point); },
      [&](ControlFrame& frame) { frame.move_pointer(point); });
}

Sprite Pointer::dragging() const {
  const State& state = engine_->world.state;
  const Signal button = read_button(ask_pointer(*engine_, player_), first_pointer_button);
  const bool is_anothers = player_ != no_player && !button.down && !button.released;
  return is_anothers ? Sprite() : Access::sprite(*engine_, state.drag.sprite);
}

Status Actions::bind(std::string_view action, const std::vector<std::string>& codes) const {
  return engine_->hand_over(bind_action(engine_->world, action, codes, static_cast<std::size_t>(player_)));
}

std::vector<std::string> Actions::codes(std::string_view action) const {
  World& world = engine_->world;
  const Input& input = machine_input(world);
  Result<Source> source = input.require_action(action);
  if (!engine_->expect(source.status())) return {};
  if (!engine_->expect(refuse_if_shared(world, "an action's codes", "read them in a draw callback"))) return {};
  const std::vector<Control>* own = world.seating.own_controls(static_cast<std::size_t>(player_), action);
  const std::vector<Control>& controls = own != nullptr ? *own : input.actions()[*source - first_action].controls;
  std::vector<std::string> codes(controls.size());
  for (std::size_t i = 0; i < codes.size(); ++i) codes[i] = control_code(controls[i]);
  return codes;
}

bool Actions::down(std::string_view action) const { return read_action(*engine_, action, player_).down; }
bool Actions::pressed(std::string_view action) const { return read_action(*engine_, action, player_).pressed; }
bool Actions::released(std::string_view action) const { return read_action(*engine_, action, player_).released; }
double Actions::value(std::string_view action) const { return read_action(*engine_, action, player_).value(); }

}  // namespace graze
