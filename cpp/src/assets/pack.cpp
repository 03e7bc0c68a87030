#include "assets/pack.h"

#include "assets/sheet_archive.h"
#include "base/fail.h"

namespace graze::core {
namespace {

// Raise it when any list of fields changes: a browser may still have the last release's importer in its cache.
constexpr std::uint8_t pack_version = 2;

void archive_version(Archive& archive) {
  std::uint8_t version = pack_version;
  archive.field(version);
  archive.require(version == pack_version, "the importer's version");
}

enum class Content : std::uint8_t { sheet, map, world };

Content archive_start(Archive& archive, Content content) {
  archive_version(archive);
  archive.choice(content, Content::world);
  return content;
}

void archive_asset(Archive& archive, Sheet& sheet, TileMap* map) {
  archive.field(sheet.checksum);
  archive_sheet(archive, sheet);
  if (map == nullptr) return;
  archive.field(map->checksum);
  archive_map(archive, *map);
}

void archive_levels(Archive& archive, std::vector<WorldLevel>& levels) {
  archive.list(levels, [&](WorldLevel& level) {
    archive.fields(level.x, level.y, level.width, level.height, level.name, level.iid, level.world, level.depth);
    archive.list(level.neighbours);
    archive_properties(archive, level.properties);
  });
}

void archive_values(Archive& archive, std::vector<TunedValue>& values) {
  archive.list(values, [&](TunedValue& value) {
    archive.choice(value.kind, TunedValue::Kind::text);
    archive.fields(value.name, value.number, value.text);
  });
}

void archive_tuning(Archive& archive, TuningFile& tuning) {
  archive_version(archive);
  archive_values(archive, tuning.params);
  archive.list(tuning.movers, [&](TunedMover& mover) {
    archive.fields(mover.tag, mover.type);
    archive_values(archive, mover.values);
  });
  const auto boxes = [&](TunedBoxes& item) {
    archive.fields(item.name, item.frame);
    archive.list(item.boxes);
  };
  archive.list(tuning.image_boxes, boxes);
  archive.list(tuning.tag_boxes, boxes);
}

// An archive that writes changes nothing, which makes the casts here and below safe.
Bytes pack_asset(const Sheet& sheet, const TileMap* map) {
  Bytes bytes;
  Archive archive(&bytes);
  archive_start(archive, map != nullptr ? Content::map : Content::sheet);
  archive_asset(archive, const_cast<Sheet&>(sheet), const_cast<TileMap*>(map));
  return bytes;
}

}  // namespace

Bytes pack(const Sheet& sheet) { return pack_asset(sheet, nullptr); }

Bytes pack(const TileMap& map) { return pack_asset(*map.sheet, &map); }

Bytes pack(const std::vector<WorldLevel>& levels) {
  Bytes bytes;
  Archive archive(&bytes);
  archive_start(archive, Content::world);
  archive_levels(archive, const_cast<std::vector<WorldLevel>&>(levels));
  return bytes;
}

Bytes pack(const TuningFile& tuning) {
  Bytes bytes;
  Archive archive(&bytes);
  archive_tuning(archive, const_cast<TuningFile&>(tuning));
  return bytes;
}

Result<Unpacked> unpack(std::string_view name, ByteView bytes) {
  Unpacked unpacked;
  Archive archive(bytes);
  const Content content = archive_start(archive, {});
  if (content == Content::world) {
    archive_levels(archive, unpacked.levels);
  } else {
    auto sheet = std::make_shared<Sheet>();
    auto map = std::make_shared<TileMap>();
    map->name = sheet->name = name;
    unpacked.sheet = map->sheet = sheet;
    if (content == Content::map) unpacked.map = map;
    archive_asset(archive, *sheet, content == Content::map ? map.get() : nullptr);
  }
  GRAZE_TRY(within(name, archive.take_fault()));
  return unpacked;
}

Result<TuningFile> unpack_tuning(ByteView bytes) {
  TuningFile tuning;
  Archive archive(bytes);
  archive_tuning(archive, tuning);
  GRAZE_TRY(archive.take_fault());
  return tuning;
}

}  // namespace graze::core
