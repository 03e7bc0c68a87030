// A state's bytes: a run of sections, each a tag, a 32-bit length and one part of the state. A section that holds
// nothing is left out, so that a later release can add one without changing the hash of games that do not use it.
#pragma once

#include "world/world.h"

namespace graze::core {

/// Files depend on these numbers.
enum class Section : std::uint8_t {
  view = 1,
  clock,
  input,
  sprites,
  contacts,
  levels,
  camera,
  drag,
  timers,
  tweens,
  bursts,
  tuning,
  scene,
  page,
  game_data,
  steering,
  displaced_tuned,
  level_options,
  time,
  cameras,
  emitters,
  buttons,
  hits,
  looks,
  players,
  // These decide nothing, or follow from the past, and are not hashed.
  tickets = 128,
  pinned_contacts,
  footing,
  displaced_untuned,
  visitor,
  told_contacts,
  held_clips,
  identities,
  image_copies,
  /// It ends a snapshot, and is no part of a state: see files.h.
  files = 255,
};

inline constexpr Section last_hashed_section = Section::players;
inline constexpr Section last_section = Section::image_copies;

inline constexpr std::size_t section_header_size = 5;

/// The section that the bytes start with, header and all. Empty if there is no whole one.
ByteView first_section(ByteView bytes);
/// The sections that count towards the hash.
ByteView hashed_sections(ByteView bytes);
/// For messages.
const char* section_name(Section section);

/// A state that is not the world's at the moment.
struct LooseState {
  State state;
  Bytes game_data;
  /// See GameData::identify().
  Bytes identities;
  std::unique_ptr<Memento> memento;
};

/// Fills in the header of the section that was begun at `start`, and that ends the bytes.
void close_section(Bytes& out, std::size_t start, Section section);
/// Appends the world's state, with the bytes of the game's own data. Without `whole`, only what is hashed.
void write_sections(World& world, Bytes game_data, bool whole, Bytes& out);
/// Fills a new state, and checks that it is safe to step.
Status read_sections(World& world, ByteView bytes, LooseState& out);

}  // namespace graze::core
