// Runs a world ahead of what is known, on guesses, and runs it again where they prove wrong.
#pragma once

#include "history/check.h"
#include "history/recording.h"
#include "online/checkpoints.h"
#include "online/easing.h"
#include "online/held_page.h"

namespace graze::core::online {

struct RollbackCounts {
  std::uint64_t rollbacks = 0;
  std::uint64_t steps_run_again = 0;
  /// Of the last one, in steps.
  Step depth = 0;
};

class Rollback {
 public:
  Rollback(World& world, const Ledger& ledger, const StepFunction& take)
      : world_(world), ledger_(ledger), take_(take) {}

  /// Forgets the past, and takes the world's present as confirmed.
  Status restart();
  [[nodiscard]] Step present() const { return world_.state.step; }
  /// No step before it will be run with other input.
  [[nodiscard]] Step confirmed() const { return confirmed_; }

  /// Goes back to the first wrong guess, if there is one, and comes to the present again.
  Status correct();
  /// One new step. `age` is how many more will follow at once.
  Status advance(Step age = 0);
  /// After correct(), takes the ledger's settled steps as final.
  void confirm();
  /// For a match that has ended: whatever was guessed is now what happened.
  void release_all() { page_.release(world_, present()); }

  struct Adopted {
    /// Empty if the state was refused, and nothing has changed.
    std::optional<Step> step;
    /// Whether the steps since have been run again from it.
    bool has_gone_on = false;
    /// Where the two parted, if this side still had that step.
    std::string difference;
  };
  /// Takes a peer's state, which may be of a step in this side's own past.
  Status adopt(ByteView packed, bool own_past, Adopted& out);
  /// Null before restart().
  [[nodiscard]] const Checkpoint* last_confirmed() const { return checkpoints_.latest(confirmed_); }
  [[nodiscard]] const Checkpoints& checkpoints() const { return checkpoints_; }
  /// Of the confirmed steps, since the last state that was taken from a peer.
  Result<Bytes> replay();
  [[nodiscard]] const std::vector<ImageRef>& replay_images() const { return log_.images; }

  RollbackCounts counts;
  Easing easing;

 private:
  /// What a step was last run with.
  struct Given {
    InputFrame frame;
    Seats seats = 0;
    /// The players whose input was known, and not guessed.
    Seats known = 0;
    Bytes tuning;
  };

  [[nodiscard]] bool was_right(Step step) const;
  void give_input(Given& given);
  void give_tuning(Given& given);
  Status run_step(Step age, bool is_new);
  Status run_again_to(Step end);
  void start_log(const Checkpoint& from);
  /// Reading may add names to the world, which stay for good.
  Status read_foreign(const std::function<Status()>& read);

  World& world_;
  const Ledger& ledger_;
  const StepFunction& take_;
  Checkpoints checkpoints_;
  StepRing<Given> given_;
  HeldPage page_;
  Recording log_;
  std::size_t log_bytes_ = 0;
  Step confirmed_ = 0;
  std::size_t room_for_names_ = 16384;
};

}  // namespace graze::core::online
