#include "assets/tile_map.h"

#include <algorithm>

#include "base/checksum.h"

namespace graze {

const Property* find_property(std::span<const Property> properties, std::string_view name) {
  for (const Property& property : properties) {
    if (property.name == name) return &property;
  }
  return nullptr;
}

namespace core {
namespace {

void archive_objects(Archive& archive, std::vector<MapObject>& objects) {
  archive.list(objects, [&](MapObject& object) {
    archive.choice(object.shape, ObjectShape::capsule);
    archive.fields(object.id, object.name, object.type, object.layer, object.x, object.y, object.width, object.height,
                   object.angle, object.visible, object.text, object.tile);
    archive.list(object.points);
    archive_properties(archive, object.properties);
  });
}

/// Snapshots depend on a checksum of these fields, in this order.
void archive_essentials(Archive& archive, TileMap& map) {
  archive.fields(map.tile_width, map.tile_height, map.bounds.x, map.bounds.y, map.bounds.width, map.bounds.height,
                 map.draws_leftward, map.draws_upward, map.parallax_origin, map.background);
  archive_properties(archive, map.properties);
  archive.list(map.tiles, [&](Tile& tile) {
    archive.fields(tile.id, tile.type, tile.offset, tile.size, tile.alignment, tile.clip);
    archive_objects(archive, tile.shapes);
    archive_properties(archive, tile.properties);
  });
  archive.list(map.layers, [&](MapLayer& layer) {
    archive.choice(layer.kind, LayerKind::objects);
    archive.fields(layer.name, layer.offset, layer.parallax, layer.opacity, layer.tint, layer.visible, layer.frame,
                   layer.repeat_x, layer.repeat_y);
    layer.grid.archive(archive);
    archive_objects(archive, layer.objects);
    archive_properties(archive, layer.properties);
  });
}

void archive_details(Archive& archive, TileMap& map) {
  map.layout.archive(archive);
  archive.fields(map.diamond_columns, map.diamond_rows);
  archive.list(map.tile_sets, [&](TileSetInfo& set) {
    archive.fields(set.name, set.first_id);
    archive_properties(archive, set.properties);
  });
  for (Tile& tile : map.tiles) archive.fields(tile.alias, tile.opacity, tile.keeps_shape, tile.object_offset);
  for (MapLayer& layer : map.layers) {
    archive.choice(layer.blend, Blend::exclusion);
    layer.layout.archive(archive);
    archive.fields(layer.scale, layer.continues_previous, layer.holds_values, layer.first_id, layer.end_id,
                   layer.crop.left, layer.crop.top, layer.crop.right, layer.crop.bottom);
    for (MapObject& object : layer.objects) {
      archive.fields(object.opacity, object.iid, object.pivot);
      archive.list(object.tags);
    }
  }
}

}  // namespace

void archive_properties(Archive& archive, Properties& properties) {
  archive.list(properties, [&](Property& property) {
    archive.choice(property.type, PropertyType::null);
    archive.fields(property.name, property.text, property.number, property.color);
    archive_properties(archive, property.members);
  });
}

std::int32_t TileMap::tile_index(Cell cell) const {
  const std::uint32_t id = cell & tile_id_bits;
  if (id == 0) return -1;
  // Ids usually run from 1 without a gap.
  if (id <= tiles.size() && tiles[id - 1].id == id) return static_cast<std::int32_t>(id - 1);
  const auto found = std::partition_point(tiles.begin(), tiles.end(), [id](const Tile& tile) { return tile.id < id; });
  return found != tiles.end() && found->id == id ? static_cast<std::int32_t>(found - tiles.begin()) : -1;
}

void archive_map(Archive& archive, TileMap& map) {
  archive_essentials(archive, map);
  archive_details(archive, map);
}

TileMapRef seal(TileMap map) {
  Bytes bytes;
  Archive archive(&bytes);
  archive_essentials(archive, map);
  // For a square Tiled map, the details follow from the rest or only change how it looks.
  if (!map.layout.is_square() || (!map.tiles.empty() && map.tiles[0].alias != 0)) archive_details(archive, map);
  map.checksum = checksum(bytes, map.sheet->checksum);
  return std::make_shared<TileMap>(std::move(map));
}

}  // namespace core
}  // namespace graze
