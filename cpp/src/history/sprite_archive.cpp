#include "history/sprite_archive.h"

#include <algorithm>
#include <bit>

#include "history/sprite_fields.h"
#include "motion/motion_archive.h"
#include "sprites/file_notes.h"
#include "world/sprites.h"

namespace graze::core {
namespace {

template <class Part>
Part& made(std::unique_ptr<Part>& part) {
  if (!part) part = std::make_unique<Part>();
  return *part;
}

/// The fields after the numbers, in both directions.
class SpriteArchive {
 public:
  explicit SpriteArchive(WorldArchive& io) : io_(io) {}

  void fields(SpriteRecord& sprite, std::uint64_t mask) {
    constexpr std::uint64_t up_to_clip = (std::uint64_t{2} << static_cast<unsigned>(SpritePart::playback)) - 1;
    static_assert(SpritePart::frame < SpritePart::playback);
    note_ = nullptr;
    some_fields(sprite, mask & up_to_clip);
    if (note_ != nullptr && io_.ok()) old_frame_ = fit_to_image(io_.notes(), *note_, sprite);
    some_fields(sprite, mask & ~up_to_clip);
  }

 private:
  void some_fields(SpriteRecord& sprite, std::uint64_t mask) {
    for (; mask != 0 && io_.ok(); mask &= mask - 1) field(sprite, static_cast<SpritePart>(std::countr_zero(mask)));
  }
  void field(SpriteRecord& sprite, SpritePart which);
  void shape(SpriteRecord& sprite);
  void playback(SpriteRecord& sprite);
  void filter(std::uint16_t& filter);
  void terrain(SpriteRecord& sprite);

  WorldArchive& io_;
  std::vector<std::uint16_t> filters_;
  // If the sprite is being given a later version of its image.
  const FileNote* note_ = nullptr;
  FileNote::Part old_frame_;
};

void SpriteArchive::field(SpriteRecord& sprite, SpritePart which) {
  switch (which) {
    case SpritePart::image:
      note_ = io_.image(sprite.image);
      return io_.require(sprite.image != nullptr && !sprite.image->sheet->frames.empty(), "a sprite's image");
    case SpritePart::tag: return io_.name(sprite.tag);
    case SpritePart::shape: return shape(sprite);
    case SpritePart::frame:
      io_.field(sprite.frame_index);
      if (note_ != nullptr) return;
      return io_.require(sprite.image != nullptr && sprite.frame_index < sprite.image->sheet->frames.size(), "frame");
    case SpritePart::playback: return playback(sprite);
    case SpritePart::body: return archive(io_, made(sprite.body));
    case SpritePart::mover: return archive(io_, made(sprite.mover), velocity_of(sprite));
    case SpritePart::filter: return filter(sprite.filter);
    case SpritePart::parent: return io_.field(sprite.parent);
    case SpritePart::text: return archive(io_, made(sprite.text));
    case SpritePart::terrain: return terrain(sprite);
    case SpritePart::parallax: {
      auto& [factor, origin] = made(sprite.parallax);
      for (double* number : {&factor.x, &factor.y, &origin.x, &origin.y}) {
        io_.number(*number, -max_pose, max_pose, "parallax");
      }
      return;
    }
    case SpritePart::light: {
      std::optional<Light>& light = extras_of(sprite).light;
      return archive(io_, light ? *light : light.emplace());
    }
    case SpritePart::stretch:
      io_.require(!sprite.terrain, "terrain");
      return archive(io_, made(extras_of(sprite).stretch).how);
    case SpritePart::shader: return io_.field(extras_of(sprite).shader);
    case SpritePart::label: return io_.field(extras_of(sprite).label);
    case SpritePart::color_runs: return archive_runs(io_, made(sprite.text));
    case SpritePart::data: {
      const auto each = [this](Datum& datum) {
        io_.name(datum.name);
        io_.field(datum.value);
      };
      return io_.list(made(sprite.data), each);
    }
  }
  for (std::uint8_t index = 0; index < prop_count; ++index) {
    if (prop_info(Prop{index}).bit == static_cast<std::uint8_t>(which)) return archive_field(io_, sprite, Prop{index});
  }
  io_.reject(fail(ErrorCode::unsupported, {"it is newer than this release of Graze reads"}));
}

void SpriteArchive::shape(SpriteRecord& sprite) {
  io_.choice(sprite.shape, ShapeKind::polygon);
  if (sprite.shape < ShapeKind::boxes) return;
  io_.geometry(sprite.own_geometry);
  const auto kind = static_cast<GeometryKind>(static_cast<int>(sprite.shape) - static_cast<int>(ShapeKind::boxes));
  io_.require(sprite.own_geometry != nullptr && sprite.own_geometry->kind == kind, "a sprite's shape");
}

void SpriteArchive::playback(SpriteRecord& sprite) {
  Playback& playback = sprite.playback;
  std::uint32_t position = playback.position;
  bool playing = playback.playing != 0;
  bool loops = playback.loops != 0;
  io_.fields(playback.clip, position, playing, loops);
  io_.field(playback.elapsed);
  io_.number(playback.speed, 0, max_clip_speed, "a clip's speed");
  if (!io_.reading()) return;
  playback.position = position & max_clip_position;
  playback.playing = playing;
  playback.loops = loops;
  // A clip that has just been started may be up to a step behind.
  io_.require(playback.elapsed >= -1000 * max_clip_speed * max_pace, "a clip's time");
  if (note_ != nullptr) return;
  const bool exists = sprite.image != nullptr && playback.clip < sprite.image->sheet->clips.size();
  io_.require(exists, "a clip");
  if (!exists) return;
  const Clip& clip = sprite.image->sheet->clips[playback.clip];
  const std::vector<ClipFrame>& frames = loops ? clip.cycle : clip.once;
  // Version 1 rounded a frame's length otherwise.
  io_.require(position < frames.size() && playback.elapsed <= frames[position].length(), "a clip's time");
}

void SpriteArchive::terrain(SpriteRecord& sprite) {
  io_.require(sprite.image != nullptr, "terrain");
  if (!io_.ok()) return;
  const Frame& frame = sprite.image->sheet->frames[sprite.frame_index];
  if (note_ == nullptr || (frame.full_width == old_frame_.width && frame.full_height == old_frame_.height)) {
    return archive_terrain(io_, sprite, io_.world.sprite_parts);
  }
  skip_terrain(io_, old_frame_.width, old_frame_.height);
  io_.notes().tell(*note_, {"has another size, so what was carved in it is whole again"});
}

// A list of tags is written in full, in the order of their text, where it first appears; after that, by number.
void SpriteArchive::filter(std::uint16_t& filter) {
  Filters& filters = io_.state.filters;
  auto index = static_cast<std::uint64_t>(std::find(filters_.begin(), filters_.end(), filter) - filters_.begin());
  io_.varint(index, filters_.size());
  if (index < filters_.size()) {
    filter = filters_[static_cast<std::size_t>(index)];
    return;
  }
  std::vector<Name> tags = filters.tags_in_order(filter, io_.names);
  io_.list(tags, [this](Name& tag) { io_.name(tag); }, GroupTable::max_groups);
  if (io_.reading() && io_.ok()) {
    Result<std::uint16_t> found = filters.filter_of(tags);
    if (!found.ok()) io_.reject(found.status());
    filter = *found;
  }
  filters_.push_back(filter);
}

// These come after the heads of all the slots, since one sprite may stand on a later one.
void archive_rest(WorldArchive& io, const std::vector<std::uint64_t>& masks) {
  SpriteArchive rest(io);
  for (Slot slot = 0; slot < masks.size(); ++slot) {
    if (masks[slot] != 0) rest.fields(io.state.sprites[slot], masks[slot]);
  }
}

void check_family(WorldArchive& io, const SpriteRecord& sprite) {
  const SpriteStore& sprites = io.state.sprites;
  int depth = 0;
  for (Slot above = sprite.parent; above != no_slot; above = sprites[above].parent) {
    io.require(above < sprites.size() && sprites[above].alive() && ++depth <= max_depth, "a sprite's parent");
    if (!io.ok()) return;
  }
}

}  // namespace

void write_sprites(WorldArchive& archive, Bytes& out) {
  const SpriteStore& sprites = archive.state.sprites;
  Slot count = sprites.size();
  while (count > 0 && sprites[count - 1].ticket == 0) --count;
  archive.field(count);
  std::vector<std::uint64_t> masks(count);
  for (Slot slot = 0; slot < count; ++slot) masks[slot] = write_sprite_head(out, sprites[slot]);
  archive_rest(archive, masks);
}

void read_sprites(WorldArchive& archive) {
  State& state = archive.state;
  std::vector<std::uint64_t> masks(archive.count(0, max_sprites));
  for (Slot slot = 0; slot < masks.size() && archive.ok(); ++slot) {
    masks[slot] = read_sprite_head(archive, state.sprites, slot);
  }
  archive_rest(archive, masks);
  for (Slot slot = 0; slot < state.sprites.size() && archive.ok(); ++slot) {
    const SpriteRecord& sprite = state.sprites[slot];
    archive.require(sprite.id < state.next_id, "a sprite's id");
    archive.require(sprite.body || (sprite.solid == Solid::no && sprite.response == Response::cross),
                    "a sprite's body");
    check_family(archive, sprite);
  }
  if (!archive.ok()) return;
  if (Status grouped = state.filters.group_all(state.sprites); !grouped.ok()) archive.reject(std::move(grouped));
}

}  // namespace graze::core
