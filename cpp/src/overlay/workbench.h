// All that the panels share and work on. It knows nothing of Dear ImGui.
#pragma once

#include <string>
#include <vector>

#include "history/ghost.h"
#include "overlay/boxes.h"
#include "overlay/samples.h"
#include "overlay/transport.h"
#include "overlay/tuning_editor.h"

namespace graze::core::overlay {

/// Something that an earlier visit gave to Shell::store().
struct Stored {
  std::string key;
  std::string text;
};

struct Preset {
  std::string name;
  /// A tuning file.
  std::string text;
};

struct Notice {
  std::string text;
  /// An error stays until it is dismissed. Other news goes by itself.
  bool is_error = false;
  double since = 0;
};

enum class Tab : std::uint8_t { parameters, inspector, layers, plots, files };

enum class Layer : std::uint8_t { masks, shapes, names, tiles, contacts, overlaps, normals, velocities, ghost };
inline constexpr std::size_t layer_count = static_cast<std::size_t>(Layer::ghost) + 1;

struct BoxDrag {
  Tuning::Boxes key;
  Grip grip;
  // As they were when it began.
  std::vector<Box> boxes;
  Transform to_canvas;
  Vec2 pointer;
};

class Workbench {
 public:
  static constexpr std::size_t max_presets = 64;

  /// Applies what was stored, then starts the timeline. The game must be between steps.
  Workbench(Game& of_game, Shell& of_shell, const std::vector<Stored>& stored);
  ~Workbench();
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  /// Before each frame, shown or not.
  void update(bool shown);
  /// Ends a step of undo, and stores what has changed.
  void finish_edit();

  void tell(std::string text);
  /// Shows a failure. Returns whether all was well.
  bool expect(const Status& status);

  /// The sprite that was chosen or, while there is none, the one most likely to be the player's. May be null.
  [[nodiscard]] SpriteRecord* selected() const;
  void select(const SpriteRecord* sprite) { chosen_ = sprite == nullptr ? SpriteLink{} : link_to(*sprite); }

  [[nodiscard]] bool shows(Layer layer) const { return layers_[static_cast<std::size_t>(layer)] == '1'; }
  void show(Layer layer, bool shown);

  [[nodiscard]] std::string tuning_text() const;
  void export_tuning();
  void import_tuning(std::string_view file_name, ByteView bytes);
  void export_replay();
  void import_replay(std::string_view file_name, ByteView bytes);

  /// Sorted by name. Saving under a name that is taken replaces that preset.
  [[nodiscard]] const std::vector<Preset>& presets() const { return presets_; }
  void save_preset(std::string_view name);
  void load_preset(const Preset& preset);
  void remove_preset(std::size_t index);

  Game& game;
  World& world;
  Shell& shell;
  Notice notice;
  TuningEditor editor;
  Timeline& timeline;
  Transport transport;
  Samples samples;
  Ghost ghost;
  /// The selected sprite's way from here before the tuning was changed, to compare its ghost with.
  struct {
    std::vector<Vec2> path;
    std::uint64_t step = 0;
    SpriteLink sprite;
  } recorded_way;

  Tab tab = Tab::parameters;
  std::optional<BoxDrag> box_drag;
  /// Whether the page has the game running, paused by the overlay or not.
  bool running = false;
  bool shows_whole_timeline = false;
  /// Set when the layers had more to draw than a frame allows.
  bool layers_cut_short = false;
  std::array<char, 96> new_preset_name{};

 private:
  Timeline& resume(const std::vector<Stored>& stored);
  void keep(std::string_view key, std::string_view text);
  void put_preset(Preset preset);
  void guess_selection();

  std::vector<Preset> presets_;
  /// A digit for each Layer.
  std::string layers_ = "110011001";
  SpriteLink chosen_;
  SpriteLink guessed_;
  bool told_of_storage_ = false;
};

}  // namespace graze::core::overlay
