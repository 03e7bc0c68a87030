// A game's players.
#include <cmath>

#include "api/input.h"

namespace graze {

using namespace core;

namespace {

constexpr int max_rumble_steps = 300;

Status set_action(Engine& engine, int player, std::string_view action, double amount) {
  Result<Source> source = engine.world.state.input.require_action(action);
  GRAZE_TRY(source.status());
  GRAZE_TRY(check_number(std::string(action).c_str(), amount, 0, 1));
  GRAZE_TRY(refuse_in_draw(engine.world));
  Result<ControlFrame*> frame = frame_to_set(engine, player);
  GRAZE_TRY(frame.status());
  (*frame)->set(control_of_action(*source - first_action), static_cast<std::uint8_t>(std::round(amount * full_push)));
  return {};
}

}  // namespace

int Game::players() const { return static_cast<int>(engine_->world.state.input.player_count); }

Player Game::player(int index) const {
  return Access::facet<Player>(*engine_, engine_->expect(check_player(engine_->world.state.input, index)) ? index : 0);
}

void Game::press_to_join(bool on) {
  if (is_fresh(engine_->world) && engine_->match == nullptr) engine_->world.seating.press_to_join(on);
}

bool Game::split_screen() const { return engine_->world.state.splits_screen; }

void Game::set_split_screen(bool on) {
  if (engine_->expect(begin_edit(engine_->world))) engine_->world.state.splits_screen = on;
}

Actions Player::actions() const { return Access::facet<Actions>(*engine_, player_); }
Pointer Player::pointer() const { return Access::facet<Pointer>(*engine_, player_); }
Camera Player::camera() const { return Access::camera(*engine_, static_cast<std::uint8_t>(player_)); }

bool Player::connected() const {
  const Input& input = engine_->world.state.input;
  return input.player_count == 1 || input.latched().player(static_cast<std::size_t>(player_)).connected;
}

bool Player::local() const {
  const World& world = engine_->world;
  if (!engine_->expect(refuse_if_shared(world, "player.local", "ask in a draw callback"))) return false;
  return !is_online(world) || world.own_player == static_cast<std::size_t>(player_);
}

Status Player::set(std::string_view action, double amount) const {
  return engine_->hand_over(set_action(*engine_, player_, action, amount));
}

Status Player::rumble(double strength, int steps) const {
  Status status = check_number("strength", strength, 0, 1);
  if (status.ok()) status = check_integer("steps", steps, 0, max_rumble_steps);
  Page* page = live_page(engine_->world);
  if (status.ok() && page != nullptr) page->rumble(static_cast<std::size_t>(player_), strength, steps);
  return engine_->hand_over(std::move(status));
}

void Player::leave() const {
  if (is_fresh(engine_->world) && engine_->match == nullptr)
    engine_->world.seating.vacate(static_cast<std::size_t>(player_));
}

}  // namespace graze
