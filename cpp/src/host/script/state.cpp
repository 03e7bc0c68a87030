// A script's game.state and sprite.data, as the world's GameData. See web/src/state.
#include <algorithm>
#include <cmath>

#include "host/runtime/instance.h"
#include "host/script/saved_handles.h"

namespace graze::core {

// These four give the size of what state_take() will give: their answer or, as ~size, what is wrong.
GRAZE_IMPORT(stateSave) std::int32_t state_save();
GRAZE_IMPORT(stateIdentify) std::int32_t state_identify();
GRAZE_IMPORT(stateCheck) std::int32_t state_check(const void* saved, std::size_t size);
GRAZE_IMPORT(stateDiffer)
std::int32_t state_differ(const void* a, std::size_t a_size, const void* b, std::size_t b_size);
GRAZE_IMPORT(stateTake) void state_take(void* out);
GRAZE_IMPORT(stateLoad)
void state_load(const void* saved, std::size_t size, const void* identities, std::size_t identities_size);
GRAZE_IMPORT(stateRemember) void state_remember(const void* token);
GRAZE_IMPORT(stateRecall) void state_recall(const void* token);
GRAZE_IMPORT(stateRelease) void state_release(const void* token);
GRAZE_IMPORT(stateForget) void state_forget(Slot slot);
/// NaN if there is none.
GRAZE_IMPORT(stateNumber) double state_number(Slot slot, const char* name, std::size_t size);
GRAZE_IMPORT(stateSetNumber) void state_set_number(Slot slot, const char* name, std::size_t size, double value);

namespace {

class ScriptMemento final : public Memento {
 public:
  ScriptMemento() { state_remember(this); }
  ~ScriptMemento() override { state_release(this); }
  ScriptMemento(const ScriptMemento&) = delete;
  ScriptMemento& operator=(const ScriptMemento&) = delete;

  void recall() const override { state_recall(this); }
};

Status take_answer(std::int32_t size, ErrorCode code, Bytes& out) {
  out.resize(static_cast<std::size_t>(size < 0 ? ~size : size));
  if (!out.empty()) state_take(out.data());
  if (size >= 0) return {};
  return fail(code, {std::string_view(reinterpret_cast<const char*>(out.data()), out.size())});
}

/// Saved bytes are a text and then, after a zero, which copies its images are.
class ScriptState final : public GameData {
 public:
  Status save(Bytes& out) override {
    forget_image_copies();
    GRAZE_TRY(take_answer(state_save(), ErrorCode::invalid_argument, out));
    append_image_copies(out);
    return {};
  }

  [[nodiscard]] std::size_t hashed_size(ByteView saved) const override {
    return static_cast<std::size_t>(std::ranges::find(saved, 0) - saved.begin());
  }

  void identify(Bytes& out) override { take_answer(state_identify(), ErrorCode::invalid_argument, out); }

  Status check(ByteView saved) override {
    Bytes words;
    GRAZE_TRY(read_image_copies(saved.subspan(hashed_size(saved))));
    return take_answer(state_check(saved.data(), hashed_size(saved)), ErrorCode::bad_file, words);
  }

  void load(ByteView saved, ByteView identities) override {
    read_image_copies(saved.subspan(hashed_size(saved)));
    state_load(saved.data(), hashed_size(saved), identities.data(), identities.size());
  }

  std::string difference(ByteView a, ByteView b) override {
    Bytes path;
    take_answer(state_differ(a.data(), hashed_size(a), b.data(), hashed_size(b)), ErrorCode::bad_file, path);
    return {path.begin(), path.end()};
  }

  std::unique_ptr<Memento> remember() override { return std::make_unique<ScriptMemento>(); }
  void forget(const SpriteRecord& sprite) override { state_forget(sprite.slot); }

  std::optional<double> number(const SpriteRecord& sprite, Name name) override {
    const std::string_view key = the_world().names.text(name);
    const double found = state_number(sprite.slot, key.data(), key.size());
    return std::isnan(found) ? std::nullopt : std::optional(found);
  }

  void set_number(SpriteRecord& sprite, Name name, double value) override {
    const std::string_view key = the_world().names.text(name);
    state_set_number(sprite.slot, key.data(), key.size(), value);
  }
};

ScriptState script_state;

}  // namespace

GRAZE_EXPORT(startScript) void start_script() { the_world().data = &script_state; }

}  // namespace graze::core
