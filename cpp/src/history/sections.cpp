#include "history/sections.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "contacts/contact_archive.h"
#include "history/sprite_archive.h"
#include "history/sprite_fields.h"
#include "history/world_archive.h"
#include "motion/motion_archive.h"
#include "sprites/sparse_archive.h"
#include "tuning/displaced_archive.h"
#include "tuning/tuning_archive.h"

namespace graze::core {
namespace {

/// Far more than a game can use up, and small enough that every ticket is an exact double.
constexpr std::uint64_t max_id = std::uint64_t{1} << 50U;

constexpr Section after(Section section) {
  return section == last_hashed_section ? Section::tickets : static_cast<Section>(static_cast<int>(section) + 1);
}

/// In the others, bytes that are all zero say what a new State says.
bool always_present(Section section) {
  return section <= Section::input || section == Section::camera || section == Section::page;
}

void archive_view(WorldArchive& io) {
  Vec2 view = io.world.view;
  io.field(view);
  if (view == io.world.view) return;
  io.reject(fail(ErrorCode::bad_file, {"it is of another game, whose view is ", view.x, " by ", view.y}));
}

void archive_clock(WorldArchive& io) {
  io.varint(io.state.step, max_id);
  io.field(io.state.random.counter);
  io.varint(io.state.next_id, max_id);
  io.require(io.state.next_id > 0, "the next id");
}

/// As what was added to the id, which is never more than `most`.
void archive_offset(WorldArchive& io, double& ticket, std::uint64_t id, std::uint64_t most) {
  std::uint64_t offset = io.reading() ? 0 : static_cast<std::uint64_t>(std::fabs(ticket)) - id;
  io.varint(offset, most);
  ticket = std::copysign(static_cast<double>(id + offset), ticket);
}

void archive_tickets(WorldArchive& io) {
  State& state = io.state;
  archive_offset(io, state.ticket_offset, 0, max_id);
  const auto most = static_cast<std::uint64_t>(state.ticket_offset);
  if (most == 0) return;
  for (Slot slot = 0; slot < state.sprites.size(); ++slot) {
    SpriteRecord& sprite = state.sprites[slot];
    if (sprite.ticket != 0) archive_offset(io, sprite.ticket, sprite.id, most);
  }
  for (LevelState& level : state.levels) archive_offset(io, level.ticket, level.id, most);
}

template <class Item>
void archive_all(WorldArchive& io, std::vector<Item>& items, std::size_t limit) {
  io.list(items, [&](Item& item) { archive(io, item); }, limit);
}

void archive_levels(WorldArchive& io) {
  io.list(io.state.levels, [&](LevelState& level) { archive(io, level, io.state.step); }, max_levels);
  if (!io.reading()) return;
  std::uint64_t last_id = 0;
  for (LevelState& level : io.state.levels) {
    io.require(level.id > last_id && level.id < io.state.next_id, "a level's id");
    last_id = level.id;
    level.ticket = static_cast<double>(level.id);
  }
}

void archive_input(WorldArchive& io) {
  Input& bindings = io.state.hashed_visitor.bindings;
  archive_frames(io, io.state.input);
  archive_actions(io, bindings);
  if (io.reading() && io.ok()) io.state.input.copy_actions(bindings);
}

void archive_page(WorldArchive& io) {
  archive(io, io.state.music);
  archive(io, io.state.hashed_visitor.store);
  if (io.reading()) io.state.store = io.state.hashed_visitor.store;
}

/// With what few timers and tweens have.
void archive_time(WorldArchive& io) {
  Tempo& tempo = io.state.tempo;
  std::optional<double> scale = tempo.scale == 1 ? std::nullopt : std::optional(tempo.scale);
  archive_optional(io, scale, [&](double& value) { io.number(value, 0, max_pace, "the time scale"); });
  tempo.scale = scale.value_or(1);
  io.number(tempo.lost, -max_pose, max_pose, "the time");
  archive(io, io.state.fade);
  archive_rare(io, io.state.timers);
  archive_rare(io, io.state.tweens);
}

/// It comes after all else that refers to an image.
void archive_looks(WorldArchive& io) {
  archive_optional(io, io.state.ambient);
  io.field(io.state.surfaces_made);
  archive_rare(io, io.state.bursts);
  archive(io, io.state.repaints, io.world.state.repaints);
}

/// The game's own bytes.
struct OwnData {
  Bytes hashed;
  /// These go on from `hashed`.
  Bytes unhashed;
  Bytes identities;
};

void archive_image_copies(Archive& io, std::uint32_t& made, std::vector<CopySwitch>& switches, Bytes& of_data) {
  io.fields(made, of_data);
  io.list(switches, [&](CopySwitch& each) { io.fields(each.reference, each.copy); });
}

/// They are written last, and needed first.
void read_image_copies_ahead(WorldArchive& io, OwnData& own) {
  ByteView rest = io.unread();
  for (ByteView section = first_section(rest); !section.empty();
       section = first_section(rest = rest.subspan(section.size()))) {
    if (Section{section[0]} != Section::image_copies) continue;
    Archive ahead(section.subspan(section_header_size));
    return archive_image_copies(ahead, io.state.images_made, io.copy_switches, own.unhashed);
  }
}

/// `out` is null for a reader.
void archive_section(WorldArchive& io, Section section, OwnData& own, Bytes* out) {
  State& state = io.state;
  switch (section) {
    case Section::view: return archive_view(io);
    case Section::clock: return archive_clock(io);
    case Section::input: return archive_input(io);
    case Section::sprites: return out == nullptr ? read_sprites(io) : write_sprites(io, *out);
    case Section::contacts: return archive(io, state.contacts, state.next_id);
    case Section::levels: return archive_levels(io);
    case Section::camera: return archive(io, state.cameras[0]);
    case Section::drag: return archive(io, state.drag);
    case Section::timers: return archive_all(io, state.timers, max_timers);
    case Section::tweens: return archive_all(io, state.tweens, max_timers);
    case Section::bursts: return archive_all(io, state.bursts, max_bursts);
    case Section::tuning: return archive(io, state.tuning, io.world.params);
    case Section::scene: io.name(state.scene); return io.fields(state.background, state.tempo.paused);
    case Section::page: return archive_page(io);
    case Section::game_data: return io.field(own.hashed);
    case Section::steering: return archive_steering(io);
    case Section::footing: return archive_footing(io);
    case Section::displaced_tuned: return archive_displaced(io, state.tuning, true);
    case Section::displaced_untuned: return archive_displaced(io, state.tuning, false);
    case Section::level_options: return archive_level_options(io, state.levels);
    case Section::time: return archive_time(io);
    case Section::cameras: return archive_cameras(io, state.cameras, io.world.view);
    case Section::emitters: return archive_all(io, state.emissions, max_emissions);
    case Section::buttons: return archive(io, state.buttons);
    case Section::hits: return archive_boxes_met(io, state.contacts);
    case Section::looks: return archive_looks(io);
    case Section::players: io.fields(state.splits_screen, state.is_apart); return archive_mover_players(io);
    case Section::tickets: return archive_tickets(io);
    case Section::pinned_contacts: return archive_pinned(io, state.contacts);
    case Section::visitor: return archive_visitor(io, state);
    case Section::told_contacts: return archive_told(io, state.contacts);
    case Section::held_clips: return archive_held_clips(io);
    case Section::identities: return io.field(own.identities);
    case Section::image_copies: return archive_image_copies(io, state.images_made, io.copy_switches, own.unhashed);
    case Section::files: return;
  }
}

}  // namespace

ByteView first_section(ByteView bytes) {
  if (bytes.size() < section_header_size) return {};
  std::uint32_t length = 0;
  std::memcpy(&length, &bytes[1], sizeof length);
  return length <= bytes.size() - section_header_size ? bytes.first(section_header_size + length) : ByteView();
}

ByteView hashed_sections(ByteView bytes) {
  std::size_t size = 0;
  for (ByteView section = first_section(bytes); !section.empty() && Section{section[0]} < Section::tickets;
       section = first_section(bytes.subspan(size))) {
    size += section.size();
  }
  return bytes.first(size);
}

const char* section_name(Section section) {
  static constexpr std::array names{"the view",
                                    "the random numbers drawn or the sprites spawned",
                                    "the input",
                                    "the sprites",
                                    "the contacts",
                                    "the levels",
                                    "the camera",
                                    "the dragged sprite",
                                    "the timers",
                                    "the tweens",
                                    "the particles",
                                    "the parameters",
                                    "the scene",
                                    "the music",
                                    "game.state or a sprite's data",
                                    "the movers",
                                    "the tuned values that the game has written over",
                                    "the levels",
                                    "the time scale, the fade, the timers or the tweens",
                                    "the cameras",
                                    "the emitters",
                                    "the focus",
                                    "the boxes that meet",
                                    "the light, the particles or the images' pixels",
                                    "the split screen, or whose movers are whose"};
  return section <= last_hashed_section ? names[static_cast<std::size_t>(section) - 1] : "the handles";
}

void close_section(Bytes& out, std::size_t start, Section section) {
  const auto length = static_cast<std::uint32_t>(out.size() - start - section_header_size);
  out[start] = static_cast<std::uint8_t>(section);
  std::memcpy(&out[start + 1], &length, sizeof length);
}

void write_sections(World& world, Bytes game_data, bool whole, Bytes& out) {
  const auto split =
      game_data.begin() + static_cast<std::ptrdiff_t>(world.data != nullptr ? world.data->hashed_size(game_data) : 0);
  OwnData own{.unhashed = {split, game_data.end()}};
  game_data.erase(split, game_data.end());
  own.hashed = std::move(game_data);
  if (whole && world.data != nullptr) world.data->identify(own.identities);
  WorldArchive io(&out, world, world.state);
  const Section last = whole ? last_section : last_hashed_section;
  for (Section section = Section::view; section <= last; section = after(section)) {
    const std::size_t start = out.size();
    out.resize(start + section_header_size);
    archive_section(io, section, own, &out);
    const ByteView content = ByteView(out).subspan(start + section_header_size);
    close_section(out, start, section);
    const auto is_zero = [](std::uint8_t byte) { return byte == 0; };
    if (!always_present(section) && std::ranges::all_of(content, is_zero)) out.resize(start);
  }
}

Status read_sections(World& world, ByteView bytes, LooseState& out) {
  WorldArchive io(bytes, world, out.state);
  OwnData own;
  read_image_copies_ahead(io, own);
  for (CameraState& camera : out.state.cameras) camera.center = world.view * 0.5;
  for (Section section = Section::view; section <= last_section && io.ok(); section = after(section)) {
    const ByteView found = first_section(io.unread());
    if (found.empty() || Section{found[0]} != section) {
      io.require(!always_present(section), section_name(section));
      continue;
    }
    const std::size_t left_after = io.unread().size() - found.size();
    std::array<std::uint8_t, section_header_size> header{};
    io.raw(header.data(), header.size());
    archive_section(io, section, own, nullptr);
    io.require(io.unread().size() == left_after, section_name(section));
  }
  if (!first_section(io.unread()).empty()) {
    return fail(ErrorCode::unsupported, {"it is newer than this release of Graze reads"});
  }
  io.require(io.unread().empty(), "a section's length");
  out.game_data = std::move(own.hashed);
  out.game_data.insert(out.game_data.end(), own.unhashed.begin(), own.unhashed.end());
  out.identities = std::move(own.identities);
  return io.take_fault();
}

}  // namespace graze::core
