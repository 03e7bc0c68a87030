// A game that is played across a network: what a real match and a rehearsal of one share.
#pragma once

#include <optional>

#include "online/rollback.h"

namespace graze::core::online {

/// How many steps may be run on guesses.
inline constexpr Step guessed_steps = 12;
inline constexpr double milliseconds_a_step = 1000.0 / 60;

/// Part of the lag is hidden by holding one's own input back, so that less has to be corrected.
Step delay_for(double round_trip_steps);
/// Fails unless the world could go online as it is.
Status check_can_join(const World& world);
Status check_mover_online(const Input& input, const SpriteRecord& sprite);

class Session {
 public:
  /// Until it ends, this machine's input is held apart from the state.
  Session(World& world, const StepFunction& take, std::size_t own_player);
  virtual ~Session() = default;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// In place of a step. It takes none while it must wait, and several to catch up.
  Status tick();
  /// The game goes on from its present, on this machine alone.
  virtual void end();
  /// For the clock, which runs a little slow or fast to keep level with the others.
  [[nodiscard]] virtual double speed() const { return 1; }
  /// In milliseconds.
  [[nodiscard]] virtual double ping() const = 0;

  Ledger ledger;
  Rollback rollback;
  Step delay = 1;
  std::uint64_t ticks = 0;
  std::uint64_t waits = 0;
  /// Whether the last tick took no step.
  bool is_waiting = true;
  /// The last thing that went wrong without ending the game.
  std::string problem;

 protected:
  virtual Status play() = 0;
  [[nodiscard]] bool may_step() const;
  /// What a player here has done since the last call. Follow it with own_input.latch().
  void take_input(std::size_t player, Step step, PlayerInput& out);
  /// Drops a change of tuning that nobody will be told of.
  void forget_wish() { wish_.reset(); }

  World& world;
  Input own_input;
  /// Until then the world is the game's own to change.
  bool has_begun = false;

 private:
  void set_tuning_to(const Tuning& tuning);

  // A change of tuning between steps is only a wish. It is shown until its step has come on every peer.
  Tuning true_tuning_;
  Tuning shown_tuning_;
  std::optional<Tuning> wish_;
  bool is_wish_sent_ = false;
  Step wish_step_ = 0;
  std::array<Vec2, max_seats> sent_pointers_{};
};

}  // namespace graze::core::online
