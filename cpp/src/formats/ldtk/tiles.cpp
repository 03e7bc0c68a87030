// IntGrid values, tile sets, and the tiles of layers.
#include "formats/ldtk/level_reader.h"
#include "formats/ldtk/stacker.h"

namespace graze::core {
namespace {

constexpr double max_position = 1 << 24;
constexpr double chunk_cells = TileGrid::chunk_side * TileGrid::chunk_side;

Property switch_on(const char* name) { return {.name = name, .type = PropertyType::boolean, .number = 1}; }

/// LDtk has no properties for tiles, so a value, group or tag may be named as one, in any of its styles.
void mark_solid(std::string_view name, Properties& properties) {
  std::string plain;
  for (const char letter : name.substr(0, 16)) {
    if (letter != '_') plain += static_cast<char>(letter | 0x20);
  }
  if (plain == "solid") properties.push_back(switch_on("solid"));
  if (plain == "oneway") properties.push_back(switch_on("oneWay"));
}

bool set_cell(Import& import, TileGrid& grid, GridCell at, Cell cell, const Node& node) {
  const std::size_t before = grid.chunk_count();
  grid.set(at.column, at.row, cell);
  return grid.chunk_count() == before || import.spend(import.budget.cells, chunk_cells, node);
}

}  // namespace

bool LevelReader::add_tile(Tile tile, Frame frame, const Node& node) {
  double bytes = static_cast<double>(tile.type.size());
  for (const Property& property : tile.properties)
    bytes += (2 * record_bytes * static_cast<double>(1 + property.members.size())) +
             static_cast<double>(property.text.size());
  if (!import_.spend(import_.budget.tiles, 1, node) || !import_.spend_memory(bytes, node)) return false;
  tile.id = static_cast<std::uint32_t>(map_.tiles.size() + 1);
  map_.tiles.push_back(std::move(tile));
  sheet_.frames.push_back(std::move(frame));
  return true;
}

void LevelReader::read_values(const Node& node, const Node& definition, MapLayer layer) {
  std::map<std::int32_t, std::string_view> groups;
  for (const Node& group : definition.list("intGridValuesGroups"))
    groups[group.integer("uid", required)] = group.text("identifier");
  layer.holds_values = true;
  layer.visible = false;
  layer.first_id = static_cast<std::uint32_t>(map_.tiles.size() + 1);
  std::vector<Cell> ids(first_picture_id);
  // Their colours can be shown, unless the layer has tiles to show.
  const std::vector<Node> values = definition.list("intGridValues");
  if (!import_.spend_memory(record_bytes * static_cast<double>(values.size() + groups.size()), node)) return;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Node& value = values[i];
    const Color color = read_color(value, "color").value_or(Color());
    Tile tile{.type = std::string(value.text("identifier")), .size = layer.layout.size};
    tile.alias = value.integer("value", static_cast<double>(i + 1), 1, first_picture_id - 1);
    tile.properties.push_back({.name = "color", .type = PropertyType::color, .color = color});
    const std::string_view group = groups[value.integer("groupUid", 0)];
    if (!group.empty()) tile.properties.push_back({.name = "group", .text = std::string(group)});
    for (const std::string_view name : {std::string_view(tile.type), group}) mark_solid(name, tile.properties);
    const Bytes pixel = node.has("__tilesetDefUid") ? Bytes(4) : Bytes{color.red, color.green, color.blue, 255};
    ids[tile.alias] = static_cast<Cell>(map_.tiles.size() + 1);
    if (!add_tile(std::move(tile), frame_of_picture(*make_picture(1, 1, pixel)), value)) return;
  }
  layer.end_id = static_cast<std::uint32_t>(map_.tiles.size() + 1);

  const std::int32_t columns = node.integer("__cWid", required, 1, max_position);
  const double size = columns * node.number("__cHei", required, 1, max_position);
  if (!node.expect("intGridCsv", Scalar::Kind::list)) return;
  const Node list = node.child("intGridCsv");
  std::int32_t count = 0;
  for (Node item; import_.ok() && (item = list.next(item)); ++count) {
    const std::int32_t value = item.integer(itself, required, 0, first_picture_id - 1);
    if (value == 0 || count >= size) continue;
    if (ids[value] == 0) return item.reject(itself, {"is ", value, ", which is not one of the layer's values"});
    set_cell(import_, layer.grid, {count % columns, count / columns}, ids[value], item);
  }
  if (count != size) list.reject(itself, {"has ", count, " cells, but the layer has ", size});
  add_layer(std::move(layer), node);
}

void LevelReader::describe_tiles(const Node& set, const TileBlock& block) {
  // LDtk keeps the data of tiles that were lost when their image shrank.
  const auto tile_at = [&](const Node& node, const char* field) {
    const std::int32_t number = node.integer(field, required);
    const bool is_kept = number >= 0 && number < block.columns * block.rows;
    return import_.spend_memory(4 * record_bytes, node) && is_kept ? &map_.tiles[block.first_id - 1 + number] : nullptr;
  };
  for (const Node& tag : set.list("enumTags")) {
    const std::string name(tag.text("enumValueId"));
    const Node ids = tag.child("tileIds");
    for (Node id; (id = ids.next(id)) && import_.spend_memory(2.0 * static_cast<double>(name.size()), id);) {
      Tile* tile = tile_at(id, itself);
      if (tile == nullptr) continue;
      if (tile->properties.empty()) {
        tile->type = name;
        tile->properties.push_back({.name = "tags", .type = PropertyType::list});
      }
      tile->properties[0].members.push_back({.text = name});
      mark_solid(name, tile->properties);
    }
  }
  for (const Node& item : set.list("customData")) {
    Tile* tile = tile_at(item, "tileId");
    if (tile != nullptr && import_.spend_memory(static_cast<double>(item.text("data").size()), item))
      tile->properties.push_back({.name = "data", .text = std::string(item.text("data"))});
  }
}

LevelReader::TileBlock LevelReader::block_of(const Node& node, const MapLayer& layer, Vec2 pivot) {
  const Node set = project_.tile_set_of(node, "__tilesetDefUid");
  const double cell = layer.layout.size.x;
  const auto [found, is_new] = blocks_.try_emplace({set.number("uid", 0), cell, pivot.x, pivot.y});
  if (!is_new || set.text("relPath").empty() || !import_.spend(import_.budget.tile_sets, 1, node)) return found->second;
  const PictureRef picture = import_.picture(set, "relPath");
  if (!picture) return {};
  TileBlock block{.first_id = static_cast<std::uint32_t>(map_.tiles.size() + 1),
                  .size = set.integer("tileGridSize", required, 1, max_picture_side),
                  .padding = set.integer("padding", 0, 0, max_picture_side),
                  .spacing = set.integer("spacing", 0, 0, max_picture_side)};
  const std::int32_t pitch = block.size + block.spacing;
  // Tiles are numbered in the image as it was when the project was saved. One that is cut short by the edge counts.
  const auto count = [&](const char* field, std::int32_t length) {
    return std::max(0, set.integer(field, length, 0, max_picture_side) - (2 * block.padding) + pitch - 1) / pitch;
  };
  block.columns = count("pxWid", picture->width);
  block.rows = count("pxHei", picture->height);
  if (Allowance left = import_.budget.tiles; !import_.spend(left, 1.0 * block.columns * block.rows, set)) return {};
  const Frame whole = frame_of_picture(picture);
  Tile tile{.offset = (pivot * (cell - block.size)) + Vec2{0, block.size - cell},
            .size = {1.0 * block.size, 1.0 * block.size}};
  for (std::int32_t i = 0; i < block.columns * block.rows; ++i) {
    tile.alias = first_picture_id + i;
    add_tile(tile,
             cut_frame(whole, block.padding + (i % block.columns * pitch), block.padding + (i / block.columns * pitch),
                       block.size, block.size),
             set);
  }
  describe_tiles(set, block);
  map_.tile_sets.push_back({std::string(set.text("identifier")), first_picture_id});
  return found->second = block;
}

std::uint32_t LevelReader::variant_of(std::uint32_t id, Vec2 shift, double opacity, const Node& node) {
  if (shift == Vec2() && opacity == 1) return id;
  std::uint32_t& variant = variants_[{1.0 * id, shift.x, shift.y, opacity}];
  if (variant != 0) return variant;
  Tile tile = map_.tiles[id - 1];
  tile.offset += shift;
  tile.opacity = opacity;
  return variant = add_tile(std::move(tile), sheet_.frames[id - 1], node) ? map_.tiles.back().id : id;
}

void LevelReader::read_tiles(const Node& node, const Node& definition, MapLayer layer) {
  const Vec2 pivot{definition.number("tilePivotX", 0, 0, 1), definition.number("tilePivotY", 0, 0, 1)};
  const TileBlock block = node.has("__tilesetDefUid") ? block_of(node, layer, pivot) : TileBlock();
  if (!import_.ok() || import_.waiting()) return;
  layer.first_id = std::max(block.first_id, 1U);
  layer.end_id = layer.first_id + (block.columns * block.rows);
  const std::size_t first_layer = map_.layers.size();
  add_layer(layer, node);
  layer.continues_previous = true;

  const double size = layer.layout.size.x;
  Stacker stacker(size, block.size);
  for (const Node& item : node.list(node.text("__type") == "Tiles" ? "gridTiles" : "autoLayerTiles")) {
    if (block.size == 0) {
      return node.reject("__tilesetDefUid", {"has no image. LDtk's built-in icons are for its editor alone"},
                         ErrorCode::unsupported);
    }
    if (!item.expect("px", Scalar::Kind::list) || !item.expect("src", Scalar::Kind::list)) return;
    const auto [x, y] = read_numbers<2>(item.child("px"), -max_position, max_position);
    const auto [source_x, source_y] = read_numbers<2>(item.child("src"));
    const Vec2 source = Vec2{source_x - block.padding, source_y - block.padding};
    const double pitch = block.size + block.spacing;
    const std::int32_t column = cell_along(source.x, pitch);
    const std::int32_t row = cell_along(source.y, pitch);
    if (column < 0 || row < 0 || column >= block.columns || row >= block.rows ||
        source != Vec2{column * pitch, row * pitch})
      return item.reject("src", {"is not the corner of a tile in its tile set"});
    const GridCell cell{cell_along(x + (size / 2), size), cell_along(y + (size / 2), size)};
    const std::uint32_t id =
        variant_of(block.first_id + (row * block.columns) + column, {x - (cell.column * size), y - (cell.row * size)},
                   item.number("a", 1, 0, 1), item);
    const std::int32_t flips = item.integer("f", 0, 0, 3);
    const std::size_t index = first_layer + stacker.add(cell, Vec2{x, y} + (pivot * (size - block.size)));
    if (index == map_.layers.size()) add_layer(layer, item);
    if (!import_.ok()) return;
    set_cell(import_, map_.layers[index].grid, cell,
             id | ((flips & 1) != 0 ? flip_horizontal : 0) | ((flips & 2) != 0 ? flip_vertical : 0), item);
  }
}

}  // namespace graze::core
