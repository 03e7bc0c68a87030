// Game::state(): a C++ game's own values, saved by name.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "api/engine.h"

namespace graze {
namespace core {
namespace {

/// Files depend on their order.
enum class StateKind : std::uint8_t { integer, number, flag, text, sprite, level, numbers, sprites };

constexpr std::size_t max_state_values = 65536;
/// No sprite or level ever has it.
constexpr double dead_ticket = 0.5;

/// Only the member of its kind is used.
struct Values {
  int integer = 0;
  double number = 0;
  bool flag = false;
  std::string text{};
  Sprite sprite{};
  Level level{};
  std::vector<double> numbers{};
  std::vector<Sprite> sprites{};
};

struct Entry {
  std::string name;
  StateKind kind = StateKind::integer;
  /// It was given an initial value, and so is saved even while it is empty. Otherwise an empty value is as good as
  /// none, so that only reading one, as a draw callback may, changes no hash.
  bool initialised = false;
  /// Whether the game has asked for it in this run.
  bool used = false;
  Values values{};
};

// Any number may be kept, so the infinities and NaN, of which there is one, are written too.
void archive_number(Archive& io, double& number) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  constexpr std::array<double, 4> special{0, infinity, -infinity, std::numeric_limits<double>::quiet_NaN()};
  std::uint64_t form = std::isfinite(number) ? 0 : std::isnan(number) ? 3 : number > 0 ? 1 : 2;
  io.varint(form, special.size() - 1);
  if (form == 0) return io.field(number);
  if (io.reading()) number = special[static_cast<std::size_t>(form)];
}

class CppState final : public GameData {
 public:
  explicit CppState(Engine& engine) : engine_(engine) {}

  Entry& entry(std::string_view name, StateKind kind);

  Status save(Bytes& out) override;
  Status check(ByteView saved) override { return read(saved, false); }
  void load(ByteView saved, ByteView identities) override;
  std::string difference(ByteView a, ByteView b) override;

 private:
  Status read(ByteView saved, bool apply);
  void archive_value(Archive& io, Entry& entry);
  void archive_sprite(Archive& io, Sprite& sprite);
  void archive_level(Archive& io, Level& level);

  Engine& engine_;
  /// In the order of their names.
  std::vector<std::unique_ptr<Entry>> entries_;
};

Entry& CppState::entry(std::string_view name, StateKind kind) {
  const auto before = [&](const std::unique_ptr<Entry>& entry) {
    const int order = entry->name.compare(name);
    return order < 0 || (order == 0 && entry->kind < kind);
  };
  auto at = std::ranges::partition_point(entries_, before);
  if (at == entries_.end() || (*at)->name != name || (*at)->kind != kind) {
    at = entries_.insert(at, std::make_unique<Entry>());
    (*at)->name = name;
    (*at)->kind = kind;
  }
  return **at;
}

// 0 for an empty handle, 1 for one whose sprite is gone, and else 2 plus its slot.
void CppState::archive_sprite(Archive& io, Sprite& sprite) {
  const SpriteStore& sprites = engine_.world.state.sprites;
  const auto taken = [&](Slot slot) { return slot < sprites.size() && sprites[slot].ticket != 0; };
  Slot slot = Access::slot_of(sprite);
  std::uint32_t code = sprite == Sprite() ? 0 : taken(slot) && Access::sprite(engine_, slot) == sprite ? slot + 2 : 1;
  io.field(code);
  if (!io.reading()) return;
  slot = code - 2;
  sprite = code == 0 ? Sprite() : taken(slot) ? Access::sprite(engine_, slot) : Access::sprite(engine_, 0, dead_ticket);
}

// The same, with its place among the levels.
void CppState::archive_level(Archive& io, Level& level) {
  const std::vector<LevelState>& levels = engine_.world.state.levels;
  std::uint32_t code = level == Level() ? 0 : 1;
  for (std::uint32_t i = 0; i < levels.size(); ++i) {
    if (level == Access::level(engine_, levels[i].ticket)) code = i + 2;
  }
  io.field(code);
  if (!io.reading()) return;
  level =
      code == 0 ? Level() : Access::level(engine_, code - 2 < levels.size() ? levels[code - 2].ticket : dead_ticket);
}

void CppState::archive_value(Archive& io, Entry& entry) {
  Values& values = entry.values;
  switch (entry.kind) {
    case StateKind::integer: return io.field(values.integer);
    case StateKind::number: return archive_number(io, values.number);
    case StateKind::flag: return io.field(values.flag);
    case StateKind::text: return io.field(values.text);
    case StateKind::sprite: return archive_sprite(io, values.sprite);
    case StateKind::level: return archive_level(io, values.level);
    case StateKind::numbers: return io.list(values.numbers, [&](double& number) { archive_number(io, number); });
    case StateKind::sprites: return io.list(values.sprites, [&](Sprite& sprite) { archive_sprite(io, sprite); });
  }
}

bool is_empty(const Values& values) {
  return values.integer == 0 && std::bit_cast<std::uint64_t>(values.number) == 0 && !values.flag &&
         values.text.empty() && values.sprite == Sprite() && values.level == Level() && values.numbers.empty() &&
         values.sprites.empty();
}

Status CppState::save(Bytes& out) {
  Archive io(&out);
  for (const std::unique_ptr<Entry>& entry : entries_) {
    if (!entry->initialised && is_empty(entry->values)) continue;
    io.choice(entry->kind, StateKind::sprites);
    io.fields(entry->name, entry->initialised);
    archive_value(io, *entry);
  }
  return {};
}

Status CppState::read(ByteView saved, bool apply) {
  Archive io(saved);
  for (std::size_t count = 0; !io.unread().empty(); ++count) {
    Entry found;
    io.choice(found.kind, StateKind::sprites);
    io.fields(found.name, found.initialised);
    archive_value(io, found);
    io.require(count < max_state_values, "the number of values");
    if (!apply) continue;
    Entry& own = entry(found.name, found.kind);
    own.initialised = found.initialised;
    own.values = std::move(found.values);
  }
  return within("the game's own state", io.take_fault());
}

std::string CppState::difference(ByteView a, ByteView b) {
  const auto take = [&](Archive& io, Entry& found) {
    const ByteView from = io.unread();
    if (from.empty()) return from;
    io.choice(found.kind, StateKind::sprites);
    io.fields(found.name, found.initialised);
    archive_value(io, found);
    return from.first(from.size() - io.unread().size());
  };
  for (Archive in_a(a), in_b(b); !in_a.unread().empty() || !in_b.unread().empty();) {
    Entry of_a;
    Entry of_b;
    if (std::ranges::equal(take(in_a, of_a), take(in_b, of_b))) continue;
    const bool is_b = of_a.name.empty() || (!of_b.name.empty() && of_b.name < of_a.name);
    return join({"the state '", is_b ? of_b.name : of_a.name, "'"});
  }
  return {};
}

void CppState::load(ByteView saved, ByteView /*identities*/) {
  std::erase_if(entries_, [](const std::unique_ptr<Entry>& entry) { return !entry->used; });
  for (const std::unique_ptr<Entry>& entry : entries_) {
    entry->initialised = false;
    entry->values = {};
  }
  static_cast<void>(read(saved, true).ok());
}

template <class T>
constexpr std::pair<StateKind, T Values::*> place_of() {
  if constexpr (std::same_as<T, int>) return {StateKind::integer, &Values::integer};
  if constexpr (std::same_as<T, double>) return {StateKind::number, &Values::number};
  if constexpr (std::same_as<T, bool>) return {StateKind::flag, &Values::flag};
  if constexpr (std::same_as<T, std::string>) return {StateKind::text, &Values::text};
  if constexpr (std::same_as<T, Sprite>) return {StateKind::sprite, &Values::sprite};
  if constexpr (std::same_as<T, Level>) return {StateKind::level, &Values::level};
  if constexpr (std::same_as<T, std::vector<double>>) return {StateKind::numbers, &Values::numbers};
  if constexpr (std::same_as<T, std::vector<Sprite>>) return {StateKind::sprites, &Values::sprites};
}

}  // namespace

void keep_cpp_state(Engine& engine) {
  engine.cpp_state = std::make_unique<CppState>(engine);
  engine.world.data = engine.cpp_state.get();
}

}  // namespace core

template <StateValue T>
T& Game::state(std::string_view name, T initial) {
  const auto [kind, member] = core::place_of<T>();
  core::Entry& entry = static_cast<core::CppState&>(*engine_->cpp_state).entry(name, kind);
  T& value = entry.values.*member;
  entry.used = true;
  if (!entry.initialised && value == T{} && initial != T{}) {
    value = std::move(initial);
    entry.initialised = true;
  }
  return value;
}

template int& Game::state(std::string_view, int);
template double& Game::state(std::string_view, double);
template bool& Game::state(std::string_view, bool);
template std::string& Game::state(std::string_view, std::string);
template Sprite& Game::state(std::string_view, Sprite);
template Level& Game::state(std::string_view, Level);
template std::vector<double>& Game::state(std::string_view, std::vector<double>);
template std::vector<Sprite>& Game::state(std::string_view, std::vector<Sprite>);

}  // namespace graze
