// A running game. `State` is everything that decides the future; the rest is loaded, derived from it, or code.
#pragma once

#include <cstdint>
#include <vector>

#include "assets/tuning_file.h"
#include "base/fail.h"
#include "contacts/contacts.h"
#include "input/seating.h"
#include "math/random.h"
#include "motion/motion.h"
#include "sprites/animation.h"
#include "sprites/repaints.h"
#include "tiles/level.h"
#include "tuning/tuning.h"
#include "world/bursts.h"
#include "world/buttons.h"
#include "world/camera.h"
#include "world/dragging.h"
#include "world/emitters.h"
#include "world/listeners.h"
#include "world/page.h"
#include "world/scenes.h"
#include "world/shaders.h"
#include "world/timers.h"
#include "world/tweens.h"
#include "world/visitor.h"

namespace graze::core {

struct State {
  /// The number of steps taken.
  std::uint64_t step = 0;
  Random random;
  /// For the next sprite or level.
  std::uint64_t next_id = 1;
  /// A new handle's ticket is its id plus this. A rewind that abandons a future raises it, so that handles from that
  /// future never come to life again. Tickets decide nothing, so they are saved but not hashed.
  double ticket_offset = 0;
  Input input;
  Drag drag;
  Buttons buttons;
  SpriteStore sprites;
  /// It follows from the sprites, which hold its numbers.
  Filters filters;
  ContactState contacts;
  std::vector<LevelState> levels;
  std::array<CameraState, camera_count> cameras;
  /// Whether each player sees through their own camera.
  bool splits_screen = false;
  /// Whether the players sit at different screens, so that each has all of the view.
  bool is_apart = false;
  std::vector<Timer> timers;
  std::vector<TweenState> tweens;
  std::vector<Burst> bursts;
  std::vector<Emission> emissions;
  Repaints repaints;
  /// After setting up. Like tickets, it tells images apart and is not hashed.
  std::uint32_t images_made = 0;
  std::uint32_t surfaces_made = 0;
  Tuning tuning;
  Name scene = no_name;
  Fade fade;
  Tempo tempo;
  Color background{0, 0};
  std::optional<Color> ambient;
  Playing music;
  /// The visitor's stored values, as this state has seen them. So are the bindings in `input`.
  Store store;
  /// What a hash has in place of those two. It is the defaults, but for a state from a file of version 1, whose hashes
  /// took the visitor's data in.
  VisitorData hashed_visitor;
};

/// Knows which of the game's objects some saved bytes came from.
class Memento {
 public:
  virtual ~Memento() = default;
  /// Has the next load of those bytes refill the same objects.
  virtual void recall() const = 0;
};

/// The game's own state, which the world saves without understanding it: JavaScript's, or Game::state().
class GameData {
 public:
  virtual ~GameData() = default;
  virtual Status save(Bytes& out) = 0;
  /// Of saved bytes, how many a hash takes in.
  [[nodiscard]] virtual std::size_t hashed_size(ByteView saved) const { return saved.size(); }
  /// Checks saved bytes, and changes nothing.
  virtual Status check(ByteView saved) = 0;
  /// Says which of the objects of the last save the game's set-up made. It is not hashed.
  virtual void identify(Bytes& /*out*/) {}
  /// Applies bytes that check() accepted, once the world around them has been restored.
  virtual void load(ByteView saved, ByteView identities) = 0;
  /// Names the first value that is not the same in two saves, if it can.
  virtual std::string difference(ByteView /*a*/, ByteView /*b*/) { return {}; }
  /// Of the last save. Null if the game's data has no objects to tell apart.
  virtual std::unique_ptr<Memento> remember() { return nullptr; }
  /// Sprites' data goes when they do.
  virtual void forget(const SpriteRecord& /*sprite*/) {}
  /// Empty if the sprite's data has no such number. It is the sprite's own unless the language keeps it elsewhere.
  virtual std::optional<double> number(const SpriteRecord& sprite, Name name);
  virtual void set_number(SpriteRecord& sprite, Name name, double value);
};

enum class Phase : std::uint8_t { input, callbacks, motion, animation, collision, contact_callbacks, done };

/// Told as each phase of a step begins, to time them.
class PhaseWatcher {
 public:
  virtual ~PhaseWatcher() = default;
  virtual void begin(Phase phase) = 0;
};

struct World {
  World(Vec2 view_size, double random_seed, std::size_t players = 1);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  Vec2 view;
  double seed;
  Names names;
  Library library;
  std::vector<ParamDefinition> params;
  std::vector<ShaderDefinition> shaders;
  Listeners listeners;

  State state;
  // The visitor's, so a rewind leaves them alone.
  Loudness loudness;
  VisitorData visitor;
  Seating seating;
  /// Online, what this machine's devices do goes here, and reaches the state only as a player's input.
  Input* own_input = nullptr;
  /// Online, the player at this machine. A spectator's number is past the last player's.
  std::size_t own_player = 0;
  bool reads_player_pointers = false;
  /// While a new version of the game is set up with the values that the run began with, none of them is kept.
  bool has_lent_store = false;
  /// For draw callbacks, which run more often on some machines than on others.
  Random picture_random;

  // Any of these may be null.
  GameData* data = nullptr;
  Page* page = nullptr;
  PhaseWatcher* watcher = nullptr;

  /// False while the past is run again or the future is previewed: then nothing may reach the page.
  bool live = true;
  /// While recorded input is played again to be seen and heard.
  bool repeating = false;
  /// Inside a step, a draw callback or a scene's `enter`, where stepping and restoring are refused.
  bool busy = false;
  bool entering = false;
  bool drawing = false;
  /// In a step that is being run twice.
  bool checking = false;
  Phase phase = Phase::done;
  /// Whether this step has counted its timers down yet.
  bool timers_counted = true;
  /// Set when the state is changed between steps, other than by input or tuning. Each recorded step clears it.
  bool edited = false;
  Name next_scene = no_name;
  /// No ticket so far is higher, in any future that was abandoned either.
  double highest_ticket = 0;
  /// The highest ticket when a snapshot was last taken: no rewind can bring back a sprite with a higher one.
  double saved_ticket = 0;
  /// Changes when the whole state is replaced.
  std::uint32_t restore_revision = 0;
  /// How often the game has applied a tuning file.
  std::uint32_t tuning_loads = 0;
  /// How many names there were at the first step, or 0 before it.
  std::size_t names_of_set_up = 0;
  Unhandled unhandled;

  TweenCache tween_cache;
  // For cancelling and finding.
  TimerIndex timer_index;
  Chains emissions_by_slot;

  // What the folders below take in place of the whole world, and their caches.
  SpriteCache sprite_cache;
  TileCache tile_cache;
  ContactCache contact_cache;
  const SpriteParts sprite_parts{state.sprites, sprite_cache, library, names, state.tuning.boxes, state.tempo};
  const ContactParts contact_parts{state.contacts, contact_cache, state.filters};
  const MotionParts motion_parts{state.sprites, {state.levels, tile_cache}, state.filters, tween_cache.claims};
  const TuningParts tuning_parts{state.tuning, params, names, library};
  MotionCache motion_cache{motion_parts};
};

/// Whether what happens now happens for the first time, and so may change what the visitor keeps.
inline bool is_fresh(const World& world) { return world.live && !world.repeating; }

inline bool is_online(const World& world) { return world.own_input != nullptr; }
/// Whether the code that runs now runs on every peer, and must give the same there.
inline bool is_shared(const World& world) { return is_online(world) && world.busy && !world.drawing; }
/// What has this machine's keys, pointer and bindings.
inline Input& machine_input(World& world) { return is_online(world) ? *world.own_input : world.state.input; }
/// For what is this machine's alone.
Status refuse_if_shared(const World& world, const char* what, const char* cure);
Status refuse_online(const World& world, std::string_view what);

/// Has a change that is made between steps recorded.
inline void note_edit(World& world) { world.edited = world.edited || !world.busy || world.drawing; }
Status refuse_in_draw(const World& world);
/// For what only the picture may depend on. It is refused to a step in check mode, or online.
Status refuse_in_check(const World& world, const char* what, const char* reason);
/// Both. Call it before anything that changes the state at the game's request.
Status begin_edit(World& world);

inline ClipsDue clips_due(const World& world) { return ClipsDue{world.phase < Phase::animation}; }

/// Both set_tuning() and the tuning_of_file() before it, or nothing.
Status apply_tuning(World& world, const TuningFile& file);

/// One step. An error does not stop it half way: the remaining callbacks are skipped, and the world stays whole.
Status step(World& world);
/// Fails, naming the call, while the world is busy.
Status require_idle(const World& world, std::string_view call);
/// Trades the world's state with another, whose sprites need only what is saved of them, and rebuilds what is derived.
void exchange_state(World& world, State& other);

}  // namespace graze::core
