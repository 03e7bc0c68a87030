// A designer's changes to a game's tuning, with undo. A value counts as changed if it differs from what the game had
// when the editor was made: the game's own value, or that of the tuning file that its page applied.
#pragma once

#include <optional>

#include "assets/tuning_file.h"
#include "world/world.h"

namespace graze::core::overlay {

/// The entry of a tuning that has the same key, or null.
const Tuning::MoverValue* entry_in(const Tuning& tuning, const Tuning::MoverValue& key);
const Tuning::Boxes* entry_in(const Tuning& tuning, const Tuning::Boxes& key);

class TuningEditor {
 public:
  static constexpr std::size_t max_undo = 256;

  explicit TuningEditor(World& world) : world_(world), original_(world.state.tuning) {}

  [[nodiscard]] double original(const ParamDefinition& param) const;
  [[nodiscard]] const Tuning& original() const { return original_; }
  [[nodiscard]] bool changed(const ParamDefinition& param) const;
  [[nodiscard]] bool changed(const Tuning::MoverValue& key) const;
  [[nodiscard]] bool changed(const Tuning::Boxes& key) const;
  [[nodiscard]] bool any_changed() const;

  // All changes up to the next finish() are one step to undo.
  Status set(const ParamDefinition& param, double value);
  Status set(const Tuning::MoverValue& value);
  Status set(Tuning::Boxes key, std::vector<Box> boxes);
  void reset(const Tuning::MoverValue& key);
  void reset(Tuning::Boxes key);
  void reset_all();
  void replace(Tuning tuning);
  /// Counts what something else has done to the world's tuning as a change.
  void adopt(const Tuning& before);
  void finish();

  [[nodiscard]] bool can_undo() const { return done_ > 0; }
  [[nodiscard]] bool can_redo() const { return done_ < steps_.size(); }
  void undo();
  void redo();

  /// What to keep for the next visit: the designer's changes, without those that the game's code made.
  [[nodiscard]] TuningFile changes() const;
  /// Whether changes() may differ since this was last asked.
  bool take_unsaved() { return std::exchange(unsaved_, false); }
  /// Applies the changes of an earlier visit. Those that do not fit the game wait, as it may define them later.
  void resume(const TuningFile& changes);
  /// Tries them again if the game has defined or loaded anything since.
  void retry_waiting();
  [[nodiscard]] const TuningFile& waiting() const { return waiting_; }
  void forget_waiting();

 private:
  struct Step {
    Tuning before;
    Tuning after;
    /// Indices of the parameters that it changed. Undoing leaves the others, which the game may have set since.
    std::vector<std::size_t> params;
  };

  [[nodiscard]] std::vector<std::size_t> differing_params(const Tuning& other) const;
  void claim(const std::vector<std::size_t>& params);
  void go_to(const Step& step, const Tuning& side);

  World& world_;
  Tuning original_;
  std::vector<Step> steps_;
  std::size_t done_ = 0;
  std::optional<Step> open_;
  /// By parameter: whether the designer has ever set it.
  std::vector<bool> claimed_;
  TuningFile waiting_;
  std::size_t definitions_tried_ = 0;
  bool unsaved_ = false;
};

}  // namespace graze::core::overlay
