// Tile sets, merged into one list of tiles that is sorted by global id.
#include <algorithm>

#include "formats/tiled/map_reader.h"

namespace graze::core {
namespace {

using Numbered = MapReader::Numbered;

// The members of an object, by which JSON before Tiled 1.2 lists tiles.
std::vector<Numbered> keyed_by_id(const Node& parent) {
  std::vector<Numbered> items;
  for (Node node; (node = parent.next(node));) {
    double id = -1;
    if (!parse_number(node.name(), id) || id < 0 || id > tile_id_bits) {
      node.reject(itself, {"is not a tile id"});
      break;
    }
    items.push_back({static_cast<std::uint32_t>(id), node});
  }
  return items;
}

std::vector<Numbered> numbered(const std::vector<Node>& nodes, const char* field, double min) {
  std::vector<Numbered> items;
  items.reserve(nodes.size());
  for (const Node& node : nodes) {
    items.push_back({static_cast<std::uint32_t>(node.integer(field, required, min, tile_id_bits)), node});
  }
  return items;
}

std::vector<Numbered> sorted_by_id(std::vector<Numbered> items) {
  std::ranges::stable_sort(items, {}, &Numbered::id);
  return items;
}

bool has_image(const Node& owner) {
  if (!owner.is_xml()) return !owner.text("image").empty();
  const Node image = owner.child("image");
  return !image.text("source").empty() || image.child("data");
}

Vec2 read_alignment(const Node& node, Orientation orientation) {
  const std::size_t index = node.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left",
                                                            "center", "right", "bottomleft", "bottom", "bottomright"});
  if (index == 0) return {orientation == Orientation::isometric ? 0.5 : 0, 1};
  const std::size_t row = (index - 1) / 3;
  return {static_cast<double>((index - 1) % 3) / 2, static_cast<double>(row) / 2};
}

}  // namespace

void MapReader::read_tile_sets(const Node& root) {
  const std::vector<Numbered> sets = sorted_by_id(numbered(root.list("tilesets", "tileset"), "firstgid", 1));
  for (std::size_t i = 0; i < sets.size() && import_.ok(); ++i) {
    const Node& node = sets[i].node;
    const bool external = node.has("source");
    const std::uint32_t end_id = i + 1 < sets.size() ? sets[i + 1].id : tile_id_bits + 1;
    if (const std::string_view source = node.text("source");
        source == ":/automap-tiles.tsx" || source == "qrc:/automap-tiles.tsx") {
      add_automapping_tiles(node, sets[i].id, end_id);
    } else {
      read_tile_set(external ? import_.follow(node, "source") : node, external, sets[i].id, end_id);
    }
  }
}

// They are built into Tiled, and mean something only to its rules, so here they are blank.
void MapReader::add_automapping_tiles(const Node& node, std::uint32_t first_id, std::uint32_t end_id) {
  constexpr std::uint32_t count = 5;
  if (!import_.spend(import_.budget.tile_sets, 1, node) || !import_.spend(import_.budget.tiles, count, node)) return;
  tile_sets_.push_back({{}, first_id});
  const Frame blank = frame_of_picture(*make_picture(1, 1, Bytes(4)));
  for (std::uint32_t id = first_id; id < std::min(first_id + count, end_id); ++id) {
    map_.tiles.push_back({.id = id, .size = {1, 1}});
    sheet_.frames.push_back(blank);
  }
}

void MapReader::read_tile_set(const Node& node, bool external, std::uint32_t first_id, std::uint32_t end_id) {
  if (!node || !import_.spend(import_.budget.tile_sets, 1, node)) return;
  if (node.is_xml() ? node.name() != "tileset" : !node.has("tilewidth") || node.has("layers")) {
    return node.reject(itself, {"is not a tile set"});
  }
  tile_sets_.push_back({external ? node.file() : std::string_view(), first_id});
  const bool keyed = !node.is_xml() && node.value("tiles").kind == Scalar::Kind::object;
  const std::vector<Numbered> tiles =
      sorted_by_id(keyed ? keyed_by_id(node.child("tiles")) : numbered(node.list("tiles", "tile"), "id", 0));
  if (!import_.spend_memory(record_bytes * static_cast<double>(tiles.size()), node)) return;

  const std::size_t first_index = map_.tiles.size();
  const bool is_grid = has_image(node);
  if (is_grid) add_grid_tiles(node, first_id, end_id);
  for (std::size_t i = 0; i < tiles.size() && import_.ok(); ++i) {
    if (i > 0 && tiles[i].id == tiles[i - 1].id) tiles[i].node.reject("id", {tiles[i].id, " is used twice"});
    if (!is_grid && tiles[i].id < end_id - first_id) add_collection_tile(tiles[i].node, first_id + tiles[i].id);
  }
  if (!import_.ok()) return;
  if (import_.waiting()) {
    // The templates of collision shapes are asked for in this round, though they cannot be used yet.
    for (const Numbered& tile : tiles) {
      if (tile.id >= end_id - first_id) break;
      for (const Node& shape : tile.node.object("objectgroup").list("objects", "object")) {
        if (shape.has("template")) import_.follow(shape, "template");
      }
    }
    return;
  }
  place_tiles(node, first_index);
  describe_tiles(node, tiles, first_id, first_index);
}

PictureRef MapReader::read_image(const Node& owner) {
  if (!has_image(owner)) return nullptr;
  if (!owner.is_xml()) return import_.picture(owner, "image", read_color(owner, "transparentcolor"));
  const Node image = owner.child("image");
  const std::optional<Color> key = read_color(image, "trans");
  const Node data = image.child("data");
  return data ? import_.embedded_picture(data, itself, data.text(itself), key) : import_.picture(image, "source", key);
}

void MapReader::add_grid_tiles(const Node& node, std::uint32_t first_id, std::uint32_t end_id) {
  const std::int32_t width = node.integer("tilewidth", required, 1, max_picture_side);
  const std::int32_t height = node.integer("tileheight", required, 1, max_picture_side);
  const std::int32_t margin = node.integer("margin", 0, 0, max_picture_side);
  const std::int32_t spacing = node.integer("spacing", 0, 0, max_picture_side);
  const PictureRef picture = read_image(node);
  if (!picture) return;
  // The map's ids count in the columns that the set had when it was saved, even if the image has grown since.
  const std::int32_t room = count_cells(picture->width, width, margin, spacing);
  const std::int32_t written = node.integer("columns", 0, 0);
  if (written > room) return node.reject("columns", {"is ", written, ", but its image has room for ", room});
  const std::int32_t columns = written > 0 ? written : room;
  const std::int32_t count =
      std::min(columns * count_cells(picture->height, height, margin, spacing), static_cast<int>(end_id - first_id));
  if (!import_.spend(import_.budget.tiles, count, node)) return;
  const Frame whole = frame_of_picture(picture);
  for (std::int32_t i = 0; i < count; ++i) {
    map_.tiles.emplace_back().id = first_id + static_cast<std::uint32_t>(i);
    sheet_.frames.push_back(cut_frame(whole, margin + (i % columns * (width + spacing)),
                                      margin + (i / columns * (height + spacing)), width, height));
  }
}

void MapReader::add_collection_tile(const Node& node, std::uint32_t id) {
  const PictureRef picture = read_image(node);
  if (!picture || !import_.spend(import_.budget.tiles, 1, node)) return;
  const std::int32_t x = node.integer("x", 0, 0, picture->width - 1);
  const std::int32_t y = node.integer("y", 0, 0, picture->height - 1);
  const std::int32_t width = node.integer("width", picture->width - x, 1, picture->width - x);
  const std::int32_t height = node.integer("height", picture->height - y, 1, picture->height - y);
  map_.tiles.emplace_back().id = id;
  sheet_.frames.push_back(cut_frame(frame_of_picture(picture), x, y, width, height));
}

void MapReader::place_tiles(const Node& node, std::size_t first_index) {
  const Node offset_node = node.object("tileoffset");
  const Vec2 offset{offset_node.number("x", 0), offset_node.number("y", 0)};
  const Vec2 alignment = read_alignment(node, map_.layout.orientation);
  const bool fills_cell = node.choice("tilerendersize", {"tile", "grid"}) == 1;
  const bool keeps_shape = node.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
  const Vec2 cell{1.0 * map_.tile_width, 1.0 * map_.tile_height};
  for (std::size_t i = first_index; i < map_.tiles.size(); ++i) {
    Tile& tile = map_.tiles[i];
    tile.alignment = alignment;
    tile.object_offset = tile.offset = offset;
    tile.keeps_shape = keeps_shape;
    tile.size = {1.0 * sheet_.frames[i].full_width, 1.0 * sheet_.frames[i].full_height};
    if (!fills_cell) continue;
    Vec2 scale{cell.x / tile.size.x, cell.y / tile.size.y};
    if (keeps_shape) scale.x = scale.y = std::min(scale.x, scale.y);
    tile.size = keeps_shape ? Vec2{tile.size.x * scale.x, tile.size.y * scale.y} : cell;
    tile.offset = {(offset.x * scale.x) + ((cell.x - tile.size.x) / 2),
                   (offset.y * scale.y) - ((cell.y - tile.size.y) / 2)};
  }
}

void MapReader::describe_tiles(const Node& node, std::span<const Numbered> tiles, std::uint32_t first_id,
                               std::size_t first_index) {
  TileSetInfo& set = map_.tile_sets.emplace_back(std::string(node.text("name")), first_id);
  properties_.read(node, set.properties);
  properties_.add_defaults(node, node.text("class"), set.properties);
  const Node grid = node.object("grid");
  std::optional<Vec2> diamond;
  if (grid.text("orientation") == "isometric")
    diamond = {grid.number("width", required, 1), grid.number("height", required, 1)};
  for (const auto& [id, description] : tiles) {
    // Tiled keeps the data of tiles that were lost when their image shrank.
    const std::int32_t index = id <= tile_id_bits - first_id ? map_.tile_index(first_id + id) : -1;
    if (index < 0) continue;
    Tile& tile = map_.tiles[index];
    tile.type = read_type(description, {});
    if (!import_.spend_memory(static_cast<double>(tile.type.size()), description)) return;
    properties_.read(description, tile.properties);
    properties_.add_defaults(description, tile.type, tile.properties);
    if (const Node group = description.object("objectgroup"))
      shapes_.push_back(
          {static_cast<std::size_t>(index), group, diamond && import_.refines() ? diamond : std::nullopt});
    read_animation(description, tile, first_id);
  }
  for (const auto& [id, members] : keyed_by_id(node.object("tileproperties"))) {
    const std::int32_t index = id <= tile_id_bits - first_id ? map_.tile_index(first_id + id) : -1;
    if (index >= 0) properties_.read_members(members, map_.tiles[index].properties);
  }
  if (set.properties.empty() || !import_.refines()) return;
  for (std::size_t i = first_index; i < map_.tiles.size() && import_.ok(); ++i) {
    Properties whole;
    properties_.merge(node, set.properties, whole);
    properties_.merge(node, map_.tiles[i].properties, whole);
    map_.tiles[i].properties = std::move(whole);
  }
}

void MapReader::read_animation(const Node& node, Tile& tile, std::uint32_t first_id) {
  std::vector<ClipFrame> frames;
  bool has_stopped = false;
  for (const Node& frame : (node.is_xml() ? node.child("animation") : node).list("animation", "frame")) {
    const std::int32_t shown = map_.tile_index(
        first_id + static_cast<std::uint32_t>(frame.integer("tileid", required, 0, tile_id_bits - first_id)));
    const double duration = frame.number("duration", required, 0);
    if (!import_.spend_memory(2 * sizeof(ClipFrame), frame)) return;
    if (shown < 0) continue;
    // Tiled never leaves a frame of 0 ms.
    frames.push_back({has_stopped ? frames.back().frame : static_cast<std::uint32_t>(shown), std::max(1.0, duration)});
    has_stopped = has_stopped || (duration == 0 && import_.refines());
  }
  if (frames.empty()) return;
  tile.clip = static_cast<std::int32_t>(sheet_.clips.size());
  sheet_.clips.push_back({join({tile.id}), frames, frames, !has_stopped});
}

}  // namespace graze::core
