// The recent past of a running game, to move about in, to tune again and to save as a replay.
//
// Wherever it stops, the world has the present tuning. The past is still run again exactly as it happened, until
// play_recorded() or play_on() writes it anew.
#pragma once

#include <functional>

#include "history/data_watch.h"
#include "history/handover.h"
#include "history/keyframes.h"
#include "history/recording.h"
#include "history/retuning.h"
#include "history/sprite_edits.h"

namespace graze::core {

struct LoadedReplay {
  /// The last one that it was given, without what its steps set.
  Tuning tuning;
  bool is_older = false;
};

class Timeline {
 public:
  static constexpr std::size_t default_budget = 32'000'000;

  /// It starts at the world's present, which must be between steps.
  explicit Timeline(World& world, std::size_t budget = default_budget);

  // Steps are numbered as Game::steps() does, until the game itself restores a snapshot.
  [[nodiscard]] std::uint64_t first() const { return log_.first; }
  [[nodiscard]] std::uint64_t last() const { return log_.last; }
  [[nodiscard]] std::uint64_t current() const { return current_; }
  /// Never above the budget, unless one saved state alone is.
  [[nodiscard]] std::size_t bytes() const;
  /// Why it cannot record, or where a run of the past differed. Empty if all is well.
  [[nodiscard]] const std::string& problem() const { return problem_; }
  /// Whether the steps from here were taken by an earlier version of the game. Of those, only keyframes can be visited.
  [[nodiscard]] bool is_inherited() const { return current_ < inherited_until_; }
  /// Whether that, or another tuning than was recorded here, may make the future differ.
  [[nodiscard]] bool retuned() const;
  /// Whether steps take the recorded input, and not the player's.
  [[nodiscard]] bool playing_recorded() const { return following_; }

  /// Whether the world has come from the recording since the player last had it.
  [[nodiscard]] bool travelled() const { return travelled_; }

  [[nodiscard]] const Retuning& retuning() const { return retuning_; }
  void retune(const Choices& choices);

  /// Sets a property now, as a part of `edit`.
  Status edit_sprite(const SpriteEditRef& edit, SpriteRecord& sprite, Prop prop, double value);
  /// These go to the step where the edit began. It must have changes, and any later edit must have been taken back.
  Status take_back(SpriteEdit& edit);
  Status make_again(SpriteEdit& edit);

  /// Silently, to a step from first() to last(). Seeking to current() + 1 costs one step.
  Status seek(std::uint64_t step);
  /// Has the game's steps take the recorded input from here on, until it runs out or is stopped by a seek or by
  /// play_on(). Under a changed tuning or after an edit, they replace the recorded future.
  void play_recorded();
  /// Drops the future, and lets go of the keys that the recording held. A step in the past does this by itself.
  void play_on();

  /// From first(), or the end of what is inherited, to last().
  Result<Bytes> export_replay();
  /// Takes the place of the whole timeline, and goes to its start. The present tuning stays. A bad file changes
  /// nothing.
  Result<LoadedReplay> load_replay(ByteView file);
  /// For the next version of the game. If the last step threw, it goes back to before that.
  Result<Handover> hand_over();
  /// For a game that has just been set up. If that made the same world as before, the world is kept; otherwise, or if
  /// told, the recorded input is run again up to the same step. After a failure the game is of no further use.
  Result<Takeover> take_over(Handover handover, bool runs_again);
  /// Silently runs the recorded steps between two again, tells `look` of each as it ends, and comes back.
  Status review(std::uint64_t from, std::uint64_t to, const std::function<void(std::uint64_t)>& look);

  /// The game's step, recorded. `take` steps the world itself.
  Status step(const std::function<Status()>& take);
  /// Takes in what has been changed since the last call. Everything above does so by itself.
  void catch_up();
  /// Changes whenever the way on from the present may have, as of the last catch_up().
  [[nodiscard]] std::uint32_t revision() const { return revision_; }
  /// What a step from there would be given. After last(), no key is held.
  [[nodiscard]] InputFrame input_at(std::uint64_t step) const;
  /// With this, steps from here give the handles that they gave before.
  [[nodiscard]] double recorded_ticket_offset() const { return recorded_offset_; }
  [[nodiscard]] const Tuning& recorded_tuning() const { return recorded_tuning_; }
  /// Does to a world that is looking ahead what happened between steps there. Of a future that would not stay `intact`,
  /// only the designer's edits happen.
  Status preview_changes(std::uint64_t step, bool intact) const;

  /// Told the step after which the recorded states no longer hold.
  std::function<void(std::uint64_t)> on_rewrite = [](std::uint64_t) {};

 private:
  static constexpr std::uint64_t nowhere = ~std::uint64_t{0};

  void commit_settings();
  void drop_results(std::uint64_t from);
  void start_anew();
  void rewrite_future();
  void keep_state(bool edit);
  void finish_step();
  Status enter(const Keyframe& frame);
  Status repeat_step(const std::function<Status()>& take);
  Status go_to(std::uint64_t step);
  /// Has `work` move about in the recording, and then puts the present back as it was.
  Status visit(const std::function<Status()>& work);
  /// Before any change between steps. Nothing, if the recording does not run that far as it did.
  std::optional<Tuning> tuning_left_by(std::uint64_t step);
  /// Keeps the present tuning wherever a loaded recording was given another, and returns the last that it was given.
  Tuning hold_against(const std::map<std::uint64_t, Tuning>& marked);
  void arrive();
  void depart();
  void keep_to_budget();
  void watch_data();
  [[nodiscard]] std::uint64_t nearest_reachable(std::uint64_t step) const;
  Status load_inherited(ByteView state);
  Result<bool> starts_as(const Handover& handover);
  Status keep_world(Handover& handover);
  Status run_again(Handover& handover);

  World& world_;
  std::size_t budget_;
  /// Its states are in `keyframes_`.
  Recording log_;
  Keyframes keyframes_;
  Retuning retuning_;
  SpriteEdits edits_;
  std::uint64_t current_ = 0;
  /// A step that must stay within reach, as the world is about to go back to it.
  std::uint64_t visiting_from_ = nowhere;
  Handover::Moment start_;
  /// The keyframe at this step is the game's own, and those before it were made with these files.
  std::uint64_t inherited_until_ = 0;
  FileNotes inherited_files_;
  std::uint64_t failed_step_ = nowhere;
  // What the recording has for the next step.
  Tuning recorded_tuning_;
  double recorded_offset_ = 0;
  /// The keys that a seek left held.
  InputFrame left_input_;
  DataWatch data_;
  SavedState scratch_;
  std::string problem_;
  std::uint32_t revision_ = 0;
  bool following_ = false;
  bool travelled_ = false;
};

}  // namespace graze::core
