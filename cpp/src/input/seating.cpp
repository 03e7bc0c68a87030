#include "input/seating.h"

#include <algorithm>

namespace graze::core {
namespace {

bool is_of_pad(Control control) { return control >= first_pad_control && control < first_touch_control; }
bool holds(const std::vector<Control>& controls, Control control) { return std::ranges::count(controls, control) > 0; }

}  // namespace

Seating::Seating(std::size_t players) : players_(players) {
  owners_.fill(nobody);
  if (players == 1) return;
  for (Control key = first_key; key < control_count; ++key) left_half_[key] = is_on_left_half(key);
  owners_[touch] = 0;
  seat(left_keys, 0);
  seat(right_keys, 1);
  arrived_.reset();
}

void Seating::seat(std::size_t device, std::size_t player) {
  owners_[device] = player;
  if (player == nobody || (last_used_[player] && is_there(*last_used_[player]))) return;
  last_used_[player] = device;
  arrived_[player] = true;
}

// The mouse goes with the left hand's keys or, where nobody has those, with the touch controls.
std::size_t Seating::device_of(Control control, std::size_t pad) const {
  if (control < first_pad_control) return owners_[left_keys] != nobody ? left_keys : touch;
  if (control < first_key) return is_of_pad(control) ? first_pad + pad : touch;
  return left_half_[control] ? left_keys : right_keys;
}

std::size_t Seating::owner_of(std::size_t device) const {
  const std::size_t owner = only_.value_or(owners_[device]);
  return owner < players_ ? owner : nobody;
}

std::size_t Seating::free_seat() const {
  for (std::size_t player = 0; player < players_; ++player) {
    if (!last_used_[player]) return player;
  }
  return nobody;
}

/// One who has lost theirs comes first.
std::size_t Seating::seat_for_pad() const {
  for (std::size_t player = 0; player < players_; ++player) {
    if (last_used_[player] && !is_there(*last_used_[player])) return player;
  }
  for (std::size_t player = 0; player < players_ && joining_ == Joining::by_default; ++player) {
    bool has_one = false;
    for (std::size_t pad = 0; pad < max_pads; ++pad) has_one |= plugged_[pad] && owners_[first_pad + pad] == player;
    if (!has_one) return player;
  }
  return nobody;
}

void Seating::plug(Input& input, std::size_t pad, bool is_plugged) {
  if (players_ == 1 || plugged_[pad] == is_plugged) return;
  const std::size_t device = first_pad + pad;
  if (!is_plugged) {
    for (Control control = first_pad_control; control < first_touch_control; ++control) {
      if (pad_pushes_[pad][control] != 0) push(input, control, 0, pad);
    }
  } else if (owners_[device] == nobody) {
    const std::size_t player = seat_for_pad();
    // It takes the place of a pad that has gone.
    for (std::size_t other = first_pad; other < device_count; ++other) {
      if (owners_[other] == player && !is_there(other)) owners_[other] = nobody;
    }
    seat(device, player);
  } else {
    arrived_[owners_[device]] = true;
  }
  plugged_[pad] = is_plugged;
}

void Seating::push(Input& input, Control control, std::uint8_t amount, std::size_t pad) {
  if (players_ == 1) return input.set(control, amount);
  if (is_of_pad(control) && amount != 0) plug(input, pad, true);
  const std::size_t device = device_of(control, pad);
  std::uint8_t& own = is_of_pad(control) ? pad_pushes_[pad][control] : pushes_[control];
  const bool is_press = own < hold_push && amount >= hold_push && control != focus_lost;
  const bool joins =
      is_press && !only_ && joining_ == Joining::by_press && owners_[device] == nobody && control >= first_pad_control;
  // The press that joins does nothing else.
  if (joins) return seat(device, free_seat());
  own = amount;
  if (is_of_pad(control)) {
    pushes_[control] = 0;
    for (const auto& pushes : pad_pushes_) pushes_[control] = std::max(pushes_[control], pushes[control]);
  }
  input.set(control, pushes_[control]);

  const std::size_t owner = owner_of(device);
  if (is_press && owners_[device] != nobody && control >= first_pad_control) last_used_[owners_[device]] = device;
  if (control < first_pad_control && owner != nobody) input.pending_of(owner).set(control, amount);
  for (std::size_t player = 0; player < players_; ++player) {
    for (std::size_t action = 0; action < input.actions().size(); ++action) {
      const Action& bound = input.actions()[action];
      const std::vector<Control>& controls = controls_of(bound, player);
      if (holds(controls, control) && reaches(bound, controls, control, pad, player)) refresh(input, player, action);
    }
  }
}

void Seating::move_pointer(Input& input, Vec2 point) const {
  input.move_pointer(point);
  const std::size_t owner = owner_of(device_of(first_pointer_button, 0));
  if (owner != nobody) input.pending_of(owner).move_pointer(point);
}

void Seating::turn_wheel(Input& input, Vec2 notches) const {
  input.turn_wheel(notches);
  const std::size_t owner = owner_of(device_of(first_pointer_button, 0));
  if (owner != nobody) input.pending_of(owner).turn_wheel(notches);
}

void Seating::press_to_join(bool on) {
  const bool begins = on && joining_ != Joining::by_press;
  if (on || joining_ == Joining::by_press) joining_ = on ? Joining::by_press : Joining::closed;
  for (std::size_t player = 0; begins && player < players_; ++player) vacate(player);
}

void Seating::vacate(std::size_t player) {
  if (players_ == 1) return;
  std::ranges::replace(owners_, player, nobody);
  last_used_[player].reset();
  vacated_[player] = true;
}

const std::vector<Control>* Seating::own_controls(std::size_t player, std::string_view action) const {
  for (const OwnBinding& binding : own_) {
    if (binding.player == player && binding.action == action) return &binding.controls;
  }
  return nullptr;
}

// Online, whoever sits here has the codes that all share, as a lone player would.
const std::vector<Control>& Seating::controls_of(const Action& action, std::size_t player) const {
  const std::vector<Control>* own = only_ ? nullptr : own_controls(player, action.name);
  return own != nullptr ? *own : action.controls;
}

void Seating::bind(std::size_t player, std::string_view action, std::vector<Control> controls) {
  std::erase_if(own_, [&](const OwnBinding& old) { return old.player == player && old.action == action; });
  own_.push_back({player, std::string(action), std::move(controls)});
}

bool Seating::binds(Control control) const {
  return std::ranges::any_of(own_, [&](const OwnBinding& binding) { return holds(binding.controls, control); });
}

// A shared key goes by its half, unless it is somebody's own. If that half's player has other keys, it is the first's.
bool Seating::reaches(const Action& action, const std::vector<Control>& controls, Control control, std::size_t pad,
                      std::size_t player) const {
  const std::size_t owner = owner_of(device_of(control, pad));
  if (control < first_key || only_ || own_.empty()) return owner == player;
  if (&controls != &action.controls) return true;
  return !binds(control) && player == (own_controls(owner, action.name) != nullptr ? 0 : owner);
}

std::uint8_t Seating::furthest(const Action& action, std::size_t player) const {
  const std::vector<Control>& controls = controls_of(action, player);
  std::uint8_t most = 0;
  for (const Control control : controls) {
    for (std::size_t pad = 0; pad < (is_of_pad(control) ? max_pads : 1); ++pad) {
      const std::uint8_t amount = is_of_pad(control) ? pad_pushes_[pad][control] : pushes_[control];
      if (amount > most && reaches(action, controls, control, pad, player)) most = amount;
    }
  }
  return most;
}

void Seating::refresh(Input& input, std::size_t player, std::size_t action) const {
  input.pending_of(player).set(control_of_action(action), furthest(input.actions()[action], player));
}

void Seating::refresh(Input& input) const {
  // A lone player's devices are the machine's, so all that is left is what a script has set.
  if (players_ == 1 && !input.pending().players.empty()) input.pending_of(0).release_all();
  for (std::size_t player = 0; players_ > 1 && player < players_; ++player) {
    for (std::size_t action = 0; action < input.actions().size(); ++action) refresh(input, player, action);
  }
}

bool Seating::is_connected(std::size_t player) const {
  if (const std::optional<std::size_t> device = last_used_[player]) return is_there(*device);
  const auto has_keys = [&](const OwnBinding& binding) {
    return binding.player == player &&
           std::ranges::any_of(binding.controls, [](Control each) { return each >= first_key; });
  };
  return joining_ == Joining::by_default && std::ranges::any_of(own_, has_keys);
}

void Seating::update(Input& input) {
  if (players_ == 1) return;
  for (std::size_t player = 0; player < players_; ++player) {
    input.pending_of(player).connected = is_connected(player);
    if (vacated_[player] && !only_) input.pending_of(player).release_all();
    for (std::size_t action = 0; (arrived_[player] || rebound_.any()) && action < input.actions().size(); ++action) {
      if (arrived_[player] || rebound_[action]) refresh(input, player, action);
    }
  }
  vacated_.reset();
  arrived_.reset();
  rebound_.reset();
}

std::uint32_t Seating::pads_of(std::size_t player) const {
  std::uint32_t pads = 0;
  for (std::size_t pad = 0; pad < max_pads; ++pad) {
    if (players_ == 1 || owner_of(first_pad + pad) == player) pads |= 1U << pad;
  }
  return pads;
}

}  // namespace graze::core
