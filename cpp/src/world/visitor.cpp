#include "world/visitor.h"

#include <algorithm>

#include "world/world.h"

namespace graze::core {
namespace {

Status check(const Stored& value) {
  GRAZE_TRY(check_integer("the length of a key", static_cast<double>(value.key.size()), 1, max_key_bytes));
  if (value.text.size() <= max_stored_text_bytes) return check_number(value.key.c_str(), value.number);
  return fail(ErrorCode::limit, {value.key, " is longer than ", max_stored_text_bytes, " bytes"});
}

Status put(Store& store, const Stored& value) {
  auto at = std::ranges::partition_point(store, [&](const Stored& known) { return known.key < value.key; });
  if (at == store.end() || at->key != value.key) {
    if (store.size() == max_stored_keys) {
      return fail(ErrorCode::limit,
                  {"no room for '", value.key, "': a game stores at most ", max_stored_keys, " keys"});
    }
    at = store.emplace(at);
  }
  *at = value;
  return {};
}

bool is_bound_alike(const Action& a, const Action& b) { return a.name == b.name && a.controls == b.controls; }

}  // namespace

Status check_may_read_stored(const World& world) {
  return refuse_if_shared(world, "stored()", "keep the value in game.state, or read it in a draw callback");
}

const Stored* find_stored(const World& world, std::string_view key) {
  for (const Stored& value : is_fresh(world) || is_online(world) ? world.visitor.store : world.state.store) {
    if (value.key == key) return &value;
  }
  return nullptr;
}

Status store_value(World& world, const Stored& value) {
  GRAZE_TRY(check(value));
  if (is_shared(world)) {
    // The match holds it back until the step is confirmed.
    if (Page* page = live_page(world)) page->keep(value);
    return {};
  }
  if (!is_fresh(world)) return put(world.state.store, value);
  GRAZE_TRY(put(world.visitor.store, value));
  // Between steps it is left to meet_visitor(), which has the change recorded.
  if (world.busy && !world.drawing) put(world.state.store, value);
  if (world.page != nullptr && !world.has_lent_store) world.page->keep(value);
  return {};
}

Status bind_action(World& world, std::string_view action, std::span<const std::string> codes, std::size_t player) {
  Input& input = machine_input(world);
  const bool is_new = !input.require_action(action).ok();
  if (is_new) GRAZE_TRY(refuse_online(world, "making an action"));
  Result<std::vector<Control>> controls = require_controls(codes);
  GRAZE_TRY(controls.status());
  if (player == 0 || is_new) {
    if (player != 0) codes = {};
    GRAZE_TRY(input.bind(action, codes));
    note_edit(world);
    if (is_fresh(world)) GRAZE_TRY(world.visitor.bindings.bind(action, codes));
  }
  if (!is_fresh(world) || input.player_count == 1) return {};
  if (player != 0) world.seating.bind(player, action, std::move(*controls));
  world.seating.note_rebound(*input.require_action(action) - first_action);
  return {};
}

void seat_players(World& world, std::size_t players) {
  Input& input = world.state.input;
  input.player_count = players;
  if (players == 1) return;
  // The right half of the keyboard needs a jump too.
  const std::array<std::string, 4> jump{"Space", "Enter", "PadSouth", "TouchA"};
  for (Input* each : {&input, &world.visitor.bindings}) each->bind("jump", jump);
  world.seating.update(input);
  input.latch();
}

void meet_visitor(World& world) {
  if (is_online(world)) return;
  State& state = world.state;
  if (!state.input.bind_like(world.visitor.bindings) && state.store == world.visitor.store) return;
  state.store = world.visitor.store;
  world.edited = true;
}

void archive(Archive& archive, Store& store) {
  const auto each = [&](Stored& value) {
    archive.fields(value.key, value.is_text);
    value.is_text ? archive.field(value.text) : archive.field(value.number);
    const bool in_order = &value == store.data() || (&value - 1)->key < value.key;
    archive.require(in_order && check(value).ok(), "a stored value");
  };
  archive.list(store, each, max_stored_keys);
}

void archive_visitor(Archive& io, State& state) {
  const VisitorData& hashed = state.hashed_visitor;
  bool differs = state.store != hashed.store ||
                 !std::ranges::equal(state.input.actions(), hashed.bindings.actions(), is_bound_alike);
  io.field(differs);
  if (!differs) return;
  archive_actions(io, state.input);
  archive(io, state.store);
}

}  // namespace graze::core
