// The visitor's data: stored values and key bindings. They are neither rewound nor hashed. But a step reads them, so
// the state has a copy, which a replay records and a step that is run again reads and writes in their place.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/archive.h"
#include "input/input.h"

namespace graze::core {

struct State;
struct World;

inline constexpr std::size_t max_stored_keys = 256;
inline constexpr std::size_t max_key_bytes = 128;
inline constexpr std::size_t max_stored_text_bytes = 4096;

struct Stored {
  std::string key;
  bool is_text = false;
  double number = 0;
  std::string text{};
  friend bool operator==(const Stored&, const Stored&) = default;
};

/// In the order of their keys, so that it does not matter in which order the page read them.
using Store = std::vector<Stored>;

struct VisitorData {
  Store store;
  /// Only its actions are used.
  Input bindings;
};

Status check_may_read_stored(const World& world);
/// Null if there is none.
const Stored* find_stored(const World& world, std::string_view key);
Status store_value(World& world, const Stored& value);
/// The first player's codes are those of all who have none of their own.
Status bind_action(World& world, std::string_view action, std::span<const std::string> codes, std::size_t player = 0);
/// For a new world.
void seat_players(World& world, std::size_t players);
/// Brings the state's copy up to date: after a restore, and before each fresh step.
void meet_visitor(World& world);

void archive(Archive& archive, Store& store);
/// The state's copy, if it differs from State::hashed_visitor.
void archive_visitor(Archive& io, State& state);

}  // namespace graze::core
