// A game: its world, its callbacks and its clock. On a page, the runtime makes one and hands it to graze_setup().
// Natively, make one yourself and step it.
#pragma once

#include <graze/camera.h>
#include <graze/contact.h>
#include <graze/input.h>
#include <graze/level.h>
#include <graze/match.h>
#include <graze/param.h>
#include <graze/saves.h>
#include <graze/sheet.h>
#include <graze/sprite_options.h>

#include <concepts>
#include <functional>
#include <memory>
#include <span>

namespace graze {

struct GameOptions {
  /// The size of the view.
  int width = 320;
  int height = 180;
  double seed = 0;
  /// Natively, the folder that files are loaded from.
  std::string assets{};
  /// From 1 to 8.
  int players = 1;
};

struct SoundOptions {
  double volume = 1;
  /// 2 is an octave up, and twice as fast.
  double pitch = 1;
  /// From -1, left, to 1, right.
  double pan = 0;
  /// The steps that it takes to fade in. Music fades the piece before it out as well.
  double fade = 0;
  /// Where an effect is in the world. It is panned that way, and quieter the further it is from the camera.
  std::optional<Vec2> at{};
  /// The distance at which it is no longer heard. By default, the width of what the camera sees.
  std::optional<double> range{};
};

struct TimerOptions {
  /// It counts every step, whatever the pause and the time scales.
  bool real_time = false;
};

struct GoOptions {
  /// The steps that it takes to fade out, and as many to fade in.
  int fade = 0;
  Color color{0};
};

struct Scene {
  /// Fills the empty world.
  std::function<void()> enter{};
  /// These run beside the game's own, while the scene is the current one.
  std::function<void()> step{};
  std::function<void(Pen&)> draw{};
};

/// What Game::state() can hold.
template <class T>
concept StateValue = std::same_as<T, int> || std::same_as<T, double> || std::same_as<T, bool> ||
                     std::same_as<T, std::string> || std::same_as<T, Sprite> || std::same_as<T, Level> ||
                     std::same_as<T, std::vector<double>> || std::same_as<T, std::vector<Sprite>>;

class Game {
 public:
  explicit Game(const GameOptions& options = {});
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;

  // Assets.
  Result<Image> image(int width, int height, std::span<const std::uint8_t> rgba);
  Result<Image> sheet(Image image, const SheetOptions& options);
  Result<Image> font(Image image, const FontOptions& options);
  Result<Surface> surface(int width, int height);
  /// From GLSL that defines `vec4 shade(vec2 uv)`. Make it while setting up.
  Result<Shader> shader(std::string_view glsl, const std::vector<Uniform>& uniforms = {},
                        const ShaderOptions& options = {});
  Result<Image> load_image(std::string_view path);
  /// An .aseprite file, or Aseprite or TexturePacker JSON.
  Result<Image> load_sheet(std::string_view path, const LoadOptions& options = {});
  /// BMFont, as text or XML.
  Result<Image> load_font(std::string_view path);
  Result<TiledMap> load_map(std::string_view path, const LoadOptions& options = {});
  /// An LDtk project or a Tiled world.
  Result<MapWorld> load_world(std::string_view path, const LoadOptions& options = {});
  Result<Sound> load_sound(std::string_view path);

  // The world.
  Result<Sprite> spawn(const SpriteOptions& options);
  /// All of them, or those with a tag, oldest first.
  [[nodiscard]] std::vector<Sprite> sprites(std::string_view tag = "*") const;
  Result<Level> add_map(TiledMap map, const LevelOptions& options = {});
  Status burst(const BurstOptions& options);
  /// There are eight.
  [[nodiscard]] Camera camera(int index = 0) const;
  [[nodiscard]] Color background() const;
  void set_background(Color color);
  /// The light that falls everywhere. Without one, nothing is darkened, and no light is drawn.
  [[nodiscard]] std::optional<Color> ambient() const;
  void set_ambient(std::optional<Color> color);
  // But for a measure in a bitmap font, these depend on the visitor's machine, so no rule may depend on them.
  [[nodiscard]] TextSize measure_text(std::string_view text, const TextStyle& style = {}) const;
  [[nodiscard]] bool has_shaders() const;
  /// In [0, 1), from the seed. A draw callback gets numbers of its own, which leave the game's alone.
  double random();

  // Input.
  [[nodiscard]] Keyboard keyboard() const;
  [[nodiscard]] Pointer pointer() const;
  /// The first player's.
  [[nodiscard]] Actions actions() const;
  [[nodiscard]] int players() const;
  [[nodiscard]] Player player(int index) const;
  /// Turning it on frees every seat, and each device then takes one with its next press. Turning it off keeps them.
  void press_to_join(bool on = true);
  /// Each player sees through their own camera: in a part of the view or, online, in all of it.
  [[nodiscard]] bool split_screen() const;
  void set_split_screen(bool on);
  /// From here on this machine's input is one player's, and step() rolls back, or waits, as needed.
  Result<Match> join(JoinOptions options);
  /// The focusable sprite that keys and pads would press, if any.
  [[nodiscard]] Sprite focus() const;
  Status set_focus(Sprite sprite);

  // Callbacks. Register them while setting up: they are code, so a rewind does not undo them. The tag "*" is any.
  Status on_step(std::function<void()> callback);
  Status on_draw(std::function<void(Pen&)> callback);
  using ContactCallback = std::function<void(Sprite a, Sprite b, const Contact& contact)>;
  /// On every step in which the two touch.
  Status on_contact(std::string_view tag_a, std::string_view tag_b, ContactCallback callback);
  Status on_contact_begin(std::string_view tag_a, std::string_view tag_b, ContactCallback callback);
  /// Also when one of them has been removed, or when a new tag or a scene parts the two.
  Status on_contact_end(std::string_view tag_a, std::string_view tag_b, std::function<void(Sprite, Sprite)> callback);
  /// When a box of one name begins to meet a box of another, even if the two sprites touch already.
  Status on_hit(std::string_view tag_a, std::string_view box_a, std::string_view tag_b, std::string_view box_b,
                ContactCallback callback);
  /// When a sprite is clicked or tapped, or has the focus as Enter or the action "jump" is pressed.
  Status on_press(std::string_view tag, std::function<void(Sprite)> callback);
  /// On every step in which a solid stops a sprite, which makes no contact. Only "*" matches a tile.
  Status on_touch(std::string_view tag, std::string_view solid_tag, std::function<void(Sprite, const Touch&)> callback);
  /// On every step in which solids leave a sprite no room.
  Status on_crush(std::string_view tag, std::function<void(Sprite)> callback);
  /// When a clip that plays once ends.
  Status on_clip_end(std::string_view tag, std::function<void(Sprite, std::string_view clip)> callback);

  // Collision.
  [[nodiscard]] std::vector<Contact> contacts() const;
  /// Sprites whose shapes hold the point, or overlap the rectangle, frontmost first.
  [[nodiscard]] std::vector<Sprite> query_point(double x, double y, const QueryOptions& options = {}) const;
  [[nodiscard]] std::vector<Sprite> query_rect(const Rect& rect, const QueryOptions& options = {}) const;
  /// The same for solid tiles, one-way ones too, by level and layer.
  [[nodiscard]] std::vector<TileCell> query_tiles(double x, double y) const;
  [[nodiscard]] std::vector<TileCell> query_tiles(const Rect& rect) const;
  /// The first thing on the way from one point to another.
  [[nodiscard]] std::optional<Hit> raycast(Vec2 from, Vec2 to, const RayOptions& options = {}) const;

  // Timers raise named events, so that they can be saved and rewound. One with a sprite ends when the sprite does.
  Status on(std::string_view event, std::function<void(Sprite)> callback);
  Status after(int steps, std::string_view event, Sprite sprite = {}, const TimerOptions& options = {});
  Status every(int steps, std::string_view event, Sprite sprite = {}, const TimerOptions& options = {});
  Status cancel(std::string_view event, Sprite sprite = {});

  // Scenes.
  Status scene(std::string_view name, Scene scene);
  /// Empties the world and enters the scene: at once, at the end of the step that is under way, or after a fade.
  Status go(std::string_view scene, const GoOptions& options = {});
  /// From a go() with a fade until the picture is clear again.
  [[nodiscard]] bool fading() const;
  [[nodiscard]] std::string_view current_scene() const;

  // Sound. Nothing is heard without a page, or while the past is being run again.
  Status play(const Sound& sound, const SoundOptions& options = {});
  /// Loops for as long as it is called on every step, as for an engine.
  Status sustain(const Sound& sound, const SoundOptions& options = {});
  /// Loops until another is given, or an empty one. Giving the same one again changes only the options.
  Status music(const Sound& sound, const SoundOptions& options = {});
  /// Ends every effect that plays this sound, after fading for that many steps.
  Status stop_sound(const Sound& sound, double fade = 0);
  [[nodiscard]] double volume() const;
  [[nodiscard]] double music_volume() const;
  [[nodiscard]] double effects_volume() const;
  Status set_volume(double volume);
  Status set_music_volume(double volume);
  Status set_effects_volume(double volume);
  [[nodiscard]] bool muted() const;
  void set_muted(bool muted);

  // The page.
  /// Fires an event of this name on the element.
  Status emit(std::string_view event, double detail = 0);
  /// Numbers that outlast the page, such as high scores.
  [[nodiscard]] double stored(std::string_view key, double fallback = 0) const;
  Status store(std::string_view key, double value);
  // Save slots, which need a page. From a step, they wait for its end. A failure that no callback takes is logged.
  void save(std::string_view slot, SavesCallback done = {});
  void load_save(std::string_view slot, SavesCallback done = {});
  void saves(SavesCallback done);
  void delete_save(std::string_view slot, SavesCallback done = {});

  // Tuning.
  Result<Param> param(std::string_view name, double initial, const ParamOptions& options = {});
  Result<Param> switch_param(std::string_view name, bool initial, std::string_view group = {});
  Result<Param> color_param(std::string_view name, Color initial, std::string_view group = {});
  Result<Param> choice_param(std::string_view name, std::string_view initial, std::vector<std::string> choices,
                             std::string_view group = {});
  /// One that has been defined.
  Result<Param> param(std::string_view name);
  Status load_tuning(std::string_view path);

  // Time.
  Status step(int count = 1);
  /// The number of steps taken.
  [[nodiscard]] double steps() const;
  /// While it is paused, a step reads input and runs the step callbacks, and the world stands still. go() ends a pause.
  [[nodiscard]] bool paused() const;
  void set_paused(bool paused);
  /// How much of the world's time passes in a step: below 1 for slow motion, and 0 for hit-stop. go() resets it.
  [[nodiscard]] double time_scale() const;
  Status set_time_scale(double scale);
  /// A value of the game's own, saved and rewound with the world. The reference lasts as long as the game.
  template <StateValue T>
  T& state(std::string_view name, T initial = {});
  Result<std::vector<std::uint8_t>> snapshot();
  Status restore(std::span<const std::uint8_t> snapshot);
  Result<std::string> hash();
  /// Starts recording, from now.
  Status record();
  /// The recording so far.
  Result<std::vector<std::uint8_t>> recording();
  /// Runs a recording to its end, and fails at the first hash that differs.
  Status replay(std::span<const std::uint8_t> recording);
  /// While on, each step runs twice, and fails if the two runs differ.
  void set_check(bool on);

 private:
  friend struct detail::Access;

  Game(const detail::Access& host, const GameOptions& options);
  std::unique_ptr<detail::Engine> engine_;
};

}  // namespace graze

/// A game built with graze_add_game() defines this. It runs once, before the first step.
graze::Status graze_setup(graze::Game& game);
