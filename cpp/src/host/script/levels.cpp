// Maps and levels.
#include "host/script/bind.h"

namespace graze::core {
namespace {

void reply_properties(Call& call, std::span<const Property> properties, Tag tag) {
  const std::size_t opened = call.open(tag);
  for (const Property& property : properties) {
    if (tag == Tag::object) call.reply(property.name.c_str());
    switch (property.type) {
      case PropertyType::text: call.reply(property.text); break;
      case PropertyType::number: call.reply(property.number); break;
      case PropertyType::boolean: call.reply(property.number != 0); break;
      case PropertyType::color: call.reply(property.color); break;
      case PropertyType::group: reply_properties(call, property.members, Tag::object); break;
      case PropertyType::list: reply_properties(call, property.members, Tag::list); break;
      case PropertyType::null: call.reply_null(); break;
    }
  }
  Call::close(opened);
}

void put_properties(Call& call, std::span<const Property> properties) {
  call.reply("properties");
  reply_properties(call, properties, Tag::object);
}

void reply_objects(Call& call, const TileMap& map, Vec2 position) {
  const std::size_t list = call.open(Tag::list);
  for (const MapLayer& layer : map.layers) {
    for (const MapObject& object : layer.objects) {
      const std::size_t item = call.open(Tag::object);
      call.put("id", object.id);
      call.put("name", object.name);
      call.put("type", object.type);
      call.put("layer", object.layer);
      call.put("shape", object.shape);
      call.put_rect({position.x + object.x, position.y + object.y, object.width, object.height});
      call.put("angle", object.angle);
      call.put("visible", object.visible);
      call.put("points", object.points);
      call.put("text", object.text);
      call.put("tile", object.tile);
      put_properties(call, object.properties);
      if (object.opacity != 1) call.put("opacity", object.opacity);
      if (!object.iid.empty()) {
        call.put("iid", object.iid);
        call.put("pivot", object.pivot);
        call.put("tags", object.tags);
      }
      Call::close(item);
    }
  }
  Call::close(list);
}

Level next_level(Call& call) {
  Level level;
  call.required("level", level);
  return level;
}

struct Place {
  Level level;
  std::string_view layer;
  int column = 0;
  int row = 0;
};

Place next_place(Call& call) {
  Place place{next_level(call)};
  call.required("layer", place.layer);
  call.required("column", place.column);
  call.required("row", place.row);
  return place;
}

std::string_view next_layer(Call& call) {
  std::string_view layer;
  call.optional("layer", layer);
  return layer;
}

}  // namespace

void reply_levels(Call& call, std::span<const WorldLevel> levels) {
  const std::size_t list = call.open(Tag::list);
  for (const WorldLevel& level : levels) {
    const std::size_t item = call.open(Tag::object);
    call.put("name", level.name);
    call.put_rect(level);
    call.put("neighbours", level.neighbours);
    if (!level.iid.empty()) {
      call.put("iid", level.iid);
      call.put("world", level.world);
      call.put("depth", level.depth);
      put_properties(call, level.properties);
    }
    Call::close(item);
  }
  Call::close(list);
}

GRAZE_CALL(describeMap) {
  TiledMap map;
  call.required("map", map);
  const std::size_t object = call.open(Tag::object);
  call.put("bounds", map.bounds());
  call.put("tileWidth", map.tile_width());
  call.put("tileHeight", map.tile_height());
  call.put("orientation", map.orientation());
  call.reply("tileSets");
  const std::size_t list = call.open(Tag::list);
  for (const TileSetInfo& set : map.tile_sets()) {
    const std::size_t item = call.open(Tag::object);
    call.put("name", set.name);
    call.put("firstId", set.first_id);
    put_properties(call, set.properties);
    Call::close(item);
  }
  Call::close(list);
  call.put("background", map.background());
  put_properties(call, map.properties());
  call.reply("objects");
  reply_objects(call, *Access::record(map)->map, {});
  Call::close(object);
  return {};
}

GRAZE_CALL(addMap) {
  TiledMap map;
  LevelOptions options;
  call.required("map", map);
  {
    Fields fields(call.next("options"));
    fields.optional("x", options.x);
    fields.optional("y", options.y);
    fields.optional("objects", options.objects);
    fields.optional("solid", options.solid);
    fields.optional("solidTiles", options.solid_tiles);
    fields.optional("ySort", options.y_sort);
    fields.optional("smooth", options.smooth);
  }
  GRAZE_TRY(call.done());
  Result<Level> level = the_game().add_map(map, options);
  if (level) call.reply_handle(HandleKind::level, Access::ticket_of(*level));
  return level.status();
}

GRAZE_EXPORT(level_alive) bool level_alive(double ticket) { return Access::level(the_engine(), ticket).alive(); }
GRAZE_CALL(removeLevel) { return next_level(call).remove(); }

GRAZE_CALL(levelBounds) {
  call.reply(next_level(call).bounds());
  return {};
}

GRAZE_CALL(levelObjects) {
  const Level level = next_level(call);
  // For its error, if the level has been removed.
  std::ignore = level.bounds();
  if (const LevelState* state = Access::record(level)) reply_objects(call, *state->record->map, state->position);
  return {};
}

GRAZE_CALL(levelSprite) {
  const Level level = next_level(call);
  std::uint32_t id = 0;
  call.required("id", id);
  call.reply(level.sprite(id));
  return call.done();
}

GRAZE_CALL(tile) {
  const Place place = next_place(call);
  GRAZE_TRY(call.done());
  const TileInfo tile = place.level.tile(place.layer, place.column, place.row);
  if (tile.id == 0) {
    call.reply_null();
    return {};
  }
  const std::size_t object = call.open(Tag::object);
  call.put("id", tile.id);
  call.put("flipX", tile.flip_x);
  call.put("flipY", tile.flip_y);
  call.put("flipDiagonal", tile.flip_diagonal);
  if (tile.turn_120) call.put("turn120", true);
  call.put("type", tile.type);
  put_properties(call, tile.properties);
  Call::close(object);
  return {};
}

GRAZE_CALL(setTile) {
  const Place place = next_place(call);
  std::uint32_t id = 0;
  TileFlips flips;
  call.required("id", id);
  {
    Fields fields(call.next("flips"));
    fields.optional("flipX", flips.flip_x);
    fields.optional("flipY", flips.flip_y);
    fields.optional("flipDiagonal", flips.flip_diagonal);
    fields.optional("turn120", flips.turn_120);
    // What tile() returns will do as flips.
    fields.find("id");
    fields.find("type");
    fields.find("properties");
  }
  GRAZE_TRY(call.done());
  return place.level.set_tile(place.layer, place.column, place.row, id, flips);
}

GRAZE_CALL(showLayer) {
  const Level level = next_level(call);
  std::string_view layer;
  bool visible = true;
  call.required("layer", layer);
  call.required("visible", visible);
  GRAZE_TRY(call.done());
  return level.show_layer(layer, visible);
}

GRAZE_CALL(solidAt) {
  const Level level = next_level(call);
  const Vec2 point = next_point(call);
  call.reply(level.solid_at(point.x, point.y));
  return call.done();
}

GRAZE_CALL(cellAt) {
  const Level level = next_level(call);
  const Vec2 point = next_point(call);
  const GridCell cell = level.cell_at(point.x, point.y, next_layer(call));
  const std::size_t object = call.open(Tag::object);
  call.put("column", cell.column);
  call.put("row", cell.row);
  Call::close(object);
  return call.done();
}

GRAZE_CALL(cellCenter) {
  const Level level = next_level(call);
  GridCell cell;
  call.required("column", cell.column);
  call.required("row", cell.row);
  call.reply(level.cell_center(cell.column, cell.row, next_layer(call)));
  return call.done();
}

GRAZE_CALL(cellCorners) {
  const Level level = next_level(call);
  GridCell cell;
  call.required("column", cell.column);
  call.required("row", cell.row);
  call.reply(level.cell_corners(cell.column, cell.row, next_layer(call)));
  return call.done();
}

GRAZE_CALL(setShapeSolid) {
  const Level level = next_level(call);
  std::uint32_t id = 0;
  bool solid = true;
  call.required("objectId", id);
  call.required("solid", solid);
  GRAZE_TRY(call.done());
  return level.set_solid(id, solid);
}

/// As x and y in turn, which cross far quicker than objects.
GRAZE_CALL(path) {
  const Level level = next_level(call);
  const Vec2 from = next_point(call, "fromX", "fromY");
  const Vec2 to = next_point(call, "toX", "toY");
  PathOptions options;
  {
    Fields fields(call.next("options"));
    fields.optional("radius", options.radius);
    fields.optional("nearest", options.nearest);
  }
  GRAZE_TRY(call.done());
  const std::vector<Vec2> path = level.path(from, to, options).value_or(std::vector<Vec2>());
  call.reply(ByteView(reinterpret_cast<const std::uint8_t*>(path.data()), path.size() * sizeof(Vec2)));
  return {};
}

}  // namespace graze::core
