// All that the panels share and work on. It knows nothing of Dear ImGui.
#pragma once

#include <string>
#include <vector>

#include "online/rehearsal.h"
#include "overlay/boxes.h"
#include "overlay/census.h"
#include "overlay/ghost_paths.h"
#include "overlay/presets.h"
#include "overlay/samples.h"
#include "overlay/stored_changes.h"
#include "overlay/transport.h"
#include "overlay/tuning_editor.h"

namespace graze::core::overlay {

struct Notice {
  /// News goes by itself. The others stay until they are dismissed.
  enum class Kind : std::uint8_t { news, warning, error };

  std::string text{};
  Kind kind = Kind::news;
  double since = 0;
  /// A loaded replay's, for the designer to take in place of theirs.
  std::optional<Tuning> offered{};
};

enum class Tab : std::uint8_t { parameters, inspector, layers, plots, files, online };

enum class Layer : std::uint8_t { masks, shapes, names, tiles, contacts, overlaps, normals, velocities, ghost };
inline constexpr std::size_t layer_count = static_cast<std::size_t>(Layer::ghost) + 1;

struct BoxDrag {
  TuningKey key;
  Grip grip;
  // As they were when it began.
  std::vector<Box> boxes;
  Transform to_canvas;
  Vec2 pointer;
};

class Workbench {
 public:
  /// Starts the timeline, and applies what was stored. The game must be between steps.
  Workbench(Game& of_game, Shell& of_shell, const std::vector<Stored>& stored);
  ~Workbench();
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  /// Before each frame, shown or not.
  void update(bool shown);
  /// Writes what the panels show, or reads it once the timeline has been taken over.
  void carry(Archive& io, bool ran_again = false);
  /// All that storage has now, whenever another tab may have changed it.
  void take_in(const std::vector<Stored>& stored);

  /// Ends a step of undo, and stores what has changed.
  void finish_edit();
  void undo();
  void redo();
  void reset_all();
  void edit_sprite(SpriteRecord& sprite, Prop prop, double value);

  void tell(std::string text, Notice::Kind kind = Notice::Kind::news);
  /// Shows a failure. Returns whether all was well.
  bool expect(const Status& status);

  /// The sprite that was chosen or, while there is none, the one most likely to be the player's. May be null.
  [[nodiscard]] SpriteRecord* selected() const;
  void select(const SpriteRecord* sprite) { chosen_ = sprite == nullptr ? SpriteLink{} : link_to(*sprite); }

  [[nodiscard]] bool shows(Layer layer) const { return layers_[static_cast<std::size_t>(layer)] == '1'; }
  void show(Layer layer, bool shown);

  // Files and presets: workbench_files.cpp.
  [[nodiscard]] std::string tuning_text() const;
  /// Into the project if the page can, and else as a download.
  void export_tuning();
  void download_tuning();
  void import_tuning(std::string_view file_name, ByteView bytes);
  void export_replay();
  void import_replay(std::string_view file_name, ByteView bytes);
  void take_offered_tuning();
  void save_preset(const std::string& name);
  void load_preset(const std::string& name);

  /// Null unless the game is online.
  [[nodiscard]] online::Session* session() const;
  /// Null unless that is only a rehearsal.
  [[nodiscard]] online::Rehearsal* rehearsal() const;
  void rehearse(bool on);

  Game& game;
  World& world;
  Shell& shell;
  Notice notice;
  Timeline& timeline;
  UndoStack undo_stack;
  TuningEditor editor;
  StoredChanges stored_changes;
  Presets presets;
  Transport transport;
  Samples samples;
  GhostPaths paths;
  Census census;

  online::Conditions conditions;
  Tab tab = Tab::parameters;
  std::optional<BoxDrag> box_drag;
  /// Whether the page has the game running, paused by the overlay or not.
  bool running = false;
  bool shows_whole_timeline = false;
  /// Set when the layers had more to draw than a frame allows.
  bool layers_cut_short = false;
  std::array<char, 96> new_preset_name{};

 private:
  Keep keeper();
  void finish_sprite_edit();
  void guess_selection();

  SpriteEditRef open_edit_;
  /// A digit for each Layer.
  std::string layers_ = "110011001";
  SpriteLink chosen_;
  SpriteLink guessed_;
  bool told_of_storage_ = false;
};

}  // namespace graze::core::overlay
