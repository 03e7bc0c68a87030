// What stands behind a graze::Game, and the way in from its handles.
#pragma once

#include <graze/game.h>

#include <memory>
#include <vector>

#include "history/history.h"
#include "online/session.h"
#include "render/sketch.h"
#include "world/world.h"

namespace graze::core {

using detail::Access;
using detail::Engine;
class Files;
namespace render {
class Renderer;
}
namespace online {
class Match;
}

inline constexpr int max_view_side = 16384;

Status check_options(const GameOptions& options);

/// The recorder's file so far or, online, the match's. `images` are those that it needs.
Result<Bytes> recording_of(Engine& engine, std::vector<ImageRef>& images);
/// Ends a match or a rehearsal, if there is one.
Status go_offline(Engine& engine);

/// Has the world save the values of Game::state(), as the game's own data.
void keep_cpp_state(Engine& engine);

}  // namespace graze::core

namespace graze::detail {

using namespace core;

struct Engine {
  explicit Engine(const GameOptions& options);

  World world;
  /// Where files come from: set by the host, or made from `assets_folder` at the first load.
  std::shared_ptr<Files> files;
  std::string assets_folder;
  History history{world};
  /// Null unless the game is online, where it takes the place of the history.
  std::unique_ptr<online::Session> session;
  /// The same, unless that is a rehearsal.
  online::Match* match = nullptr;
  /// What Game::state() holds. Null for a script, whose data is in JavaScript.
  std::unique_ptr<GameData> cpp_state;
  render::Sketch sketch;
  /// What the pen draws into just now, if not the view.
  ImageRecord* surface_in_hand = nullptr;
  /// Null without a canvas.
  render::Renderer* renderer = nullptr;

  /// Every Status that goes to game code passes through here.
  Status hand_over(Status status) { return world.unhandled.watch(std::move(status)); }
  /// For calls that return something else. Returns whether all was well.
  bool expect(Status status);
};

/// Makes the public handles, and opens them.
struct Access {
  /// Whose own data is still to be chosen, by its language.
  static Game* new_game(const GameOptions& options) { return new Game(Access(), options); }
  static Engine& engine(const Game& game) { return *game.engine_; }
  /// A Camera, Keyboard, Pointer, Actions or Pen.
  template <class Handle>
  static Handle facet(Engine& engine) {
    Handle handle;
    handle.engine_ = &engine;
    return handle;
  }
  /// A Player, or their Pointer or Actions.
  template <class Handle>
  static Handle facet(Engine& engine, int player) {
    auto handle = facet<Handle>(engine);
    handle.player_ = player;
    return handle;
  }
  /// Null for an empty handle.
  template <class Handle>
  static Engine* engine_of(const Handle& handle) {
    return handle.engine_;
  }

  /// An empty handle for no_slot, and a removed one for a sprite that has departed.
  static Sprite sprite(Engine& engine, Slot slot);
  static Sprite sprite(Engine& engine, SpriteLink link);
  static Sprite sprite(Engine& engine, Slot slot, double ticket);
  static Slot slot_of(const Sprite& sprite) { return sprite.slot_; }
  /// Null unless it is alive.
  static SpriteRecord* record(const Sprite& sprite);
  /// Fails, naming the argument, unless the sprite is alive and of this game.
  static Result<SpriteRecord*> require(const Engine& engine, const Sprite& sprite, std::string_view argument);
  /// The same, but an empty handle gives null.
  static Result<SpriteRecord*> require_optional(const Engine& engine, const Sprite& sprite, std::string_view argument);

  static Image image(Engine& engine, ImageRecord* record);
  static ImageRecord* record(const Image& image) { return static_cast<ImageRecord*>(image.record_.get()); }
  /// Null for an empty handle. Fails if the image is another game's, or has been freed.
  static Result<ImageRecord*> require_optional(const Engine& engine, const Image& image, std::string_view argument);

  static TiledMap map(MapRecord* record);
  static MapRecord* record(const TiledMap& map) { return static_cast<MapRecord*>(map.record_); }

  static Level level(Engine& engine, double ticket);
  static double ticket_of(const Level& level) { return level.ticket_; }
  /// Null unless it is alive.
  static LevelState* record(const Level& level);

  static Sound sound(std::string path);
  static const std::string& path_of(const Sound& sound) { return sound.path_; }

  static Contact contact(Engine& engine, std::uint32_t index, bool flipped);
  static Param param(Engine& engine, std::uint32_t index);
  static std::uint32_t index_of(const Param& param) { return param.index_; }
  static Camera camera(Engine& engine, std::uint8_t index);

  /// An empty handle for 0, and for a number that the game has given to none.
  static Shader shader(Engine& engine, std::uint32_t number);
  /// 0 for an empty handle. Fails if it is another game's.
  static Result<std::uint32_t> number_of(const Engine& engine, const Shader& shader);
};

}  // namespace graze::detail

namespace graze::core {

std::vector<Sprite> handles_of(Engine& engine, std::span<const Slot> slots);
/// The same, but it reorders the slots.
std::vector<Sprite> oldest_first(Engine& engine, std::vector<Slot>& slots);

TileCell cell_of(Engine& engine, const LevelState& level, std::uint32_t layer, GridPlace place);

/// Checks a chaser's target too, and gives it that.
Status give_mover(Engine& engine, SpriteRecord& sprite, const Mover& mover);
/// Those of a new sprite's options that few sprites have.
Status give_extras(Engine& engine, SpriteRecord& sprite, const SpriteOptions& options);
/// Call it last, as the world keeps emitters apart from their sprites.
Status give_first_emitter(Engine& engine, const SpriteRecord& sprite, const SpriteOptions& options);

/// For the methods of Sprite: the living record, or null after reporting that there is none.
SpriteRecord* look_at(const Sprite& sprite, const char* method);

/// The same, for those that change it: null after putting the reason, handed over, in `refusal`.
SpriteRecord* begin_change(const Sprite& sprite, const char* method, Status& refusal);

/// Runs the change on the living record, and hands its Status over.
template <class Change>
Status change_sprite(const Sprite& sprite, const char* method, const Change& change) {
  Status refusal;
  SpriteRecord* record = begin_change(sprite, method, refusal);
  if (record == nullptr) return refusal;
  Engine& engine = *Access::engine_of(sprite);
  return engine.hand_over(change(engine.world, *record));
}

}  // namespace graze::core
