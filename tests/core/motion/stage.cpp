#include "stage.h"

#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <numeric>

#include "world/levels.h"

namespace graze::testing {

using namespace core;

SpriteRecord& Stage::sprite(double x, double y, const Shape& shape) {
  SpriteRecord& made = **create_sprite(world);
  made.x = x;
  made.y = y;
  REQUIRE(set_shape(world.sprite_parts, made, shape).ok());
  return made;
}

SpriteRecord& Stage::block(const Rect& rect, Solid solid) {
  SpriteRecord& made = sprite(rect.x, rect.y, Shape::boxes({{"", 0, 0, rect.width, rect.height}}));
  set_solid(made, solid);
  return made;
}

SpriteRecord& Stage::polygon(std::vector<Vec2> points, Solid solid) {
  SpriteRecord& made = sprite(0, 0, Shape::polygon(std::move(points)));
  set_solid(made, solid);
  return made;
}

SpriteRecord& Stage::body(double x, double y, Response response, double gravity) {
  SpriteRecord& made = sprite(x, y, Shape::boxes({{"", -5, -20, 10, 20}}));
  set_response(made, response);
  body_of(made).gravity = gravity;
  return made;
}

SpriteRecord& Stage::ball(double x, double y, double radius, Response response) {
  SpriteRecord& made = sprite(x, y, Shape::circle(radius));
  set_response(made, response);
  return made;
}

SpriteRecord& Stage::hero(double x, double y, const Platformer& mover) {
  SpriteRecord& made = body(x, y, Response::cross);
  REQUIRE(set_mover(world.state.input, made, mover).ok());
  return made;
}

ImageRecord* Stage::image(int width, int height, const Texels& opaque) {
  Bytes rgba;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      for (const int byte : {x, y, 7, opaque(x, y) ? 255 : 0}) rgba.push_back(static_cast<std::uint8_t>(byte));
    }
  }
  return world.library.add(sheet_of_picture("", *make_picture(width, height, std::move(rgba))), core::Origin::set_up);
}

SpriteRecord& Stage::ground(int width, int height, const Texels& opaque) {
  SpriteRecord& made = sprite(0, 0, Shape::pixels());
  made.own_origin_x = made.own_origin_y = true;
  made.origin_x = made.origin_y = 0;
  set_image(world.sprite_parts, made, image(width, height, opaque));
  set_solid(made, Solid::yes);
  return made;
}

LevelState& Stage::tiles(const std::vector<std::string>& rows, Tile custom, Properties layer) {
  TileMap map;
  map.tile_width = map.tile_height = 16;
  map.layout = GridLayout::squares(16, 16);
  map.tiles = {{.properties = {flag("solid")}},
               {.properties = {flag("oneWay")}},
               {},
               {.shapes = {outline({{0, 16}, {16, 0}, {16, 16}})}},
               std::move(custom)};
  Sheet sheet;
  for (Tile& tile : map.tiles) {
    if (tile.size == Vec2{}) tile.size = {16, 16};
    const auto size = static_cast<std::size_t>(tile.size.x * tile.size.y * 4);
    sheet.frames.push_back(frame_of_picture(*make_picture(tile.size.x, tile.size.y, Bytes(size))));
    tile.id = static_cast<std::uint32_t>(sheet.frames.size());
  }
  map.sheet = seal(std::move(sheet));

  MapLayer& added = map.layers.emplace_back();
  added.layout = map.layout;
  added.properties = std::move(layer);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const char letter = rows[row][column];
      const auto id = static_cast<Cell>(std::string_view(" #-./?").find(letter));
      added.grid.set(static_cast<int>(column), static_cast<int>(row), letter == '\\' ? 4 | flip_horizontal : id);
    }
  }
  return **add_level(world, *world.library.add(seal(std::move(map))), {});
}

void Stage::hold(const char* code, bool down) { world.state.input.set(*find_control(code), down ? full_push : 0); }

void Stage::step(int count) {
  for (int i = 0; i < count; ++i) {
    if (const Status status = core::step(world); !status.ok()) FAIL(status.message());
  }
}

void Stage::on_step(const std::function<void()>& callback) {
  world.listeners.add({.callback = [callback](const Notice&) { callback(); }});
}

void Stage::on_contact(const std::function<void()>& callback) {
  for (int count = 0; count < 2; ++count) REQUIRE(set_tag(world, sprite(0, 1e6, Shape::circle(5)), "clock").ok());
  const Name clock = *world.names.find("clock");
  world.listeners.add({Occasion::contact, clock, clock, [callback](const Notice&) { callback(); }});
}

std::vector<std::uint64_t> seeds(std::size_t count) {
  const char* given = std::getenv("GRAZE_SEEDS");  // NOLINT(concurrency-mt-unsafe): tests have one thread
  std::vector<std::uint64_t> all(given != nullptr ? std::strtoul(given, nullptr, 10) : count);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

Property flag(const char* name, bool value) {
  return {.name = name, .type = PropertyType::boolean, .number = value ? 1.0 : 0.0};
}

MapObject outline(std::vector<Vec2> points) { return {.shape = ObjectShape::polygon, .points = std::move(points)}; }

Vec2 position(const SpriteRecord& sprite) { return {sprite.x, sprite.y}; }

bool touched(const SpriteRecord& sprite, Vec2 normal) {
  const std::vector<BodyTouch>& touches = sprite.body->touches;
  return std::any_of(touches.begin(), touches.end(), [&](const BodyTouch& touch) { return touch.normal == normal; });
}

bool near(double a, double b, double tolerance) { return std::fabs(a - b) <= tolerance; }

}  // namespace graze::testing
