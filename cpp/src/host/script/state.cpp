// A script's game.state and sprite.data, as the world's GameData. See web/src/state.
#include <cmath>

#include "host/runtime/instance.h"
#include "host/runtime/wire.h"

namespace graze::core {

/// The size of what state_take() will give: the state or, as ~size, why it cannot be saved.
GRAZE_IMPORT(stateSave) std::int32_t state_save();
GRAZE_IMPORT(stateTake) void state_take(void* out);
GRAZE_IMPORT(stateCheck) bool state_check(const void* saved, std::size_t size);
GRAZE_IMPORT(stateLoad) void state_load(const void* saved, std::size_t size);
GRAZE_IMPORT(stateRemember) void state_remember(const void* token);
GRAZE_IMPORT(stateRecall) void state_recall(const void* token);
GRAZE_IMPORT(stateRelease) void state_release(const void* token);
GRAZE_IMPORT(stateForget) void state_forget(Slot slot);

namespace {

class ScriptMemento final : public Memento {
 public:
  ScriptMemento() { state_remember(this); }
  ~ScriptMemento() override { state_release(this); }
  ScriptMemento(const ScriptMemento&) = delete;
  ScriptMemento& operator=(const ScriptMemento&) = delete;

  void recall() const override { state_recall(this); }
};

class ScriptState final : public GameData {
 public:
  Status save(Bytes& out) override {
    const std::int32_t size = state_save();
    out.resize(static_cast<std::size_t>(size < 0 ? ~size : size));
    if (!out.empty()) state_take(out.data());
    if (size >= 0) return {};
    return fail(ErrorCode::invalid_argument, {std::string_view(reinterpret_cast<const char*>(out.data()), out.size())});
  }

  Status check(ByteView saved) override {
    if (state_check(saved.data(), saved.size())) return {};
    return fail(ErrorCode::bad_file, {"its game.state is malformed, or uses a file that this game has not loaded"});
  }

  void load(ByteView saved) override { state_load(saved.data(), saved.size()); }
  std::unique_ptr<Memento> remember() override { return std::make_unique<ScriptMemento>(); }
  void forget(const SpriteRecord& sprite) override { state_forget(sprite.slot); }
};

constexpr double none = -1;

std::size_t count_assets(HandleKind kind) {
  const Library& library = the_world().library;
  return kind == HandleKind::image ? library.images().size() : library.maps().size();
}

/// What stands for an asset in any run: most of its checksum, and which of the files with that content it is.
double key_of_asset(HandleKind kind, std::size_t index) {
  const Library& library = the_world().library;
  const auto checksum_at = [&](std::size_t at) {
    return kind == HandleKind::image ? library.images()[at]->sheet->checksum : library.maps()[at]->map->checksum;
  };
  std::uint64_t key = checksum_at(index) >> 12U;
  for (std::size_t before = 0; before < index; ++before) key += checksum_at(before) == checksum_at(index) ? 1 : 0;
  return static_cast<double>(key);
}

ScriptState script_state;

}  // namespace

GRAZE_EXPORT(startScript) void start_script() { the_world().data = &script_state; }

/// What a handle is saved as: `none` for a sprite or a level that is gone.
GRAZE_EXPORT(keyOfHandle) double key_of_handle(HandleKind kind, double id, double ticket) {
  const State& state = the_world().state;
  if (kind == HandleKind::sprite) {
    // One that has departed is still handed to the callbacks that end its contacts.
    const bool there = id >= 0 && id < state.sprites.size() && ticket != 0 &&
                       std::fabs(state.sprites[static_cast<Slot>(id)].ticket) == ticket;
    return there ? id : none;
  }
  if (kind != HandleKind::level) return key_of_asset(kind, static_cast<std::size_t>(id));
  for (const LevelState& level : state.levels) {
    if (level.ticket == id) return static_cast<double>(level.id);
  }
  return none;
}

/// The id that a saved handle has on the wire now, or `none`.
GRAZE_EXPORT(handleOfKey) double handle_of_key(HandleKind kind, double key) {
  const State& state = the_world().state;
  if (kind == HandleKind::sprite) {
    const bool there = key >= 0 && key < state.sprites.size() && state.sprites[static_cast<Slot>(key)].ticket != 0;
    return there ? std::floor(key) : none;
  }
  if (kind == HandleKind::level) {
    for (const LevelState& level : state.levels) {
      if (static_cast<double>(level.id) == key) return level.ticket;
    }
    return none;
  }
  for (std::size_t index = 0; index < count_assets(kind); ++index) {
    if (key_of_asset(kind, index) == key) return static_cast<double>(index);
  }
  return none;
}

}  // namespace graze::core
