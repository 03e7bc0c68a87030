#include "world/levels.h"

#include <algorithm>

#include "assets/object_outline.h"
#include "sprites/shapes.h"
#include "tiles/tile_outlines.h"
#include "world/sprites.h"

namespace graze::core {
namespace {

/// One axis of a tile object, whose picture takes the middle `share` of its size. A flip mirrors it in place.
void stretch(double size, double frame_size, double share, double alignment, double offset, bool flipped, double& scale,
             double& origin) {
  if (frame_size == 0) return;
  scale = (size == 0 ? 1 : size / frame_size) * share * (flipped ? -1 : 1);
  origin = (share == 1 ? alignment : 0.5 + ((alignment - 0.5) / share)) - (offset / frame_size);
  if (flipped) origin = 1 - origin;
}

Vec2 share_of_object(const Tile& tile, const Frame& frame, const MapObject& object) {
  const double wider = (object.width * frame.full_height) / (object.height * frame.full_width);
  if (!tile.keeps_shape || !(wider > 1e-9 && wider < 1e9)) return {1, 1};
  return wider > 1 ? Vec2{1 / wider, 1} : Vec2{1, wider};
}

Status place_object(World& world, const LevelState& level, std::uint32_t layer_index, const MapObject& object,
                    SpriteRecord& sprite) {
  const TileMap& map = *level.record->map;
  const MapLayer& layer = map.layers[layer_index];
  const auto tile_index = static_cast<std::uint32_t>(map.tile_index(object.tile));
  const Tile& tile = map.tiles[tile_index];
  const Frame& frame = map.sheet->frames[tile_index];

  sprite.image = level.record->image;
  sprite.frame_index = tile_index;
  sprite.x = level.position.x + object.x;
  sprite.y = level.position.y + object.y;
  sprite.angle = object.angle;
  sprite.own_origin_x = sprite.own_origin_y = true;
  const Vec2 share = share_of_object(tile, frame, object);
  stretch(object.width, frame.full_width, share.x, tile.alignment.x, tile.object_offset.x,
          (object.tile & flip_horizontal) != 0, sprite.scale_x, sprite.origin_x);
  stretch(object.height, frame.full_height, share.y, tile.alignment.y, tile.object_offset.y,
          (object.tile & flip_vertical) != 0, sprite.scale_y, sprite.origin_y);
  sprite.z = level.layers[layer_index].z;
  sprite.visible = object.visible && layer.visible;
  sprite.alpha = std::clamp(layer.opacity * object.opacity, 0.0, 1.0);
  sprite.blend = layer.blend;
  sprite.tint = layer.tint;
  sprite.y_sort = level.layers[layer_index].y_sorted;
  sprite.smooth = level.smooth;
  world.sprite_cache.note_uses(sprite);
  if (layer.parallax != Vec2{1, 1}) {
    sprite.parallax = std::make_unique<SpriteRecord::Parallax>(layer.parallax, level.position + map.parallax_origin);
  }
  settle(sprite);

  const Solidity solidity(object.properties);
  const bool solid = solidity.solid.value_or(level.layers[layer_index].solid);
  // An object with no type is scenery, and would only fill the list of contacts.
  GRAZE_TRY(
      set_shape(world.sprite_parts, sprite, solid || !object.type.empty() ? shape_of(tile.shapes) : Shape::none()));
  if (solid) set_solid(sprite, solidity.one_way ? Solid::one_way : Solid::yes);
  if (tile.clip >= 0)
    start_clip(world.sprite_parts, sprite, static_cast<std::uint32_t>(tile.clip),
               {.loop = map.sheet->clips[tile.clip].loops}, clips_due(world));
  return set_tag(world, sprite, object.type);
}

Status spawn_objects(World& world, LevelState& level) {
  const TileMap& map = *level.record->map;
  for (std::uint32_t layer = 0; layer < map.layers.size(); ++layer) {
    for (const MapObject& object : map.layers[layer].objects) {
      if (object.shape != ObjectShape::tile || map.tile_index(object.tile) < 0) continue;
      Result<SpriteRecord*> sprite = create_sprite(world);
      if (!sprite) return sprite.status();
      level.sprites.push_back({layer, object.id, object.visible, link_to(**sprite)});
      GRAZE_TRY(place_object(world, level, layer, object, **sprite));
    }
  }
  return {};
}

void remove_objects(World& world, const LevelState& level) {
  for (const LevelState::ObjectSprite& object : level.sprites) {
    if (SpriteRecord* sprite = world.state.sprites.find(object.sprite)) remove_sprite(world, *sprite);
  }
}

}  // namespace

Result<LevelState*> add_level(World& world, MapRecord& record, const LevelOptions& options) {
  std::vector<LevelState>& levels = world.state.levels;
  if (levels.size() == max_levels) return fail(ErrorCode::limit, {"a game may have at most ", max_levels, " levels"});
  Result<LevelState> made = make_level(record, options, world.state.step);
  if (!made) return made.status();
  LevelState& level = *made;
  std::tie(level.id, level.ticket) = issue_ticket(world);
  if (Status status = options.objects ? spawn_objects(world, level) : Status(); !status.ok()) {
    remove_objects(world, level);
    world.state.next_id = level.id;
    return within(record.map->name, std::move(status));
  }

  return &levels.emplace_back(std::move(level));
}

void remove_level(World& world, LevelState& level) {
  remove_objects(world, level);
  std::vector<LevelState>& levels = world.state.levels;
  world.tile_cache.reset();
  levels.erase(levels.begin() + (&level - levels.data()));
}

}  // namespace graze::core
