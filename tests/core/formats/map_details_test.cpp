// Where Tiled has rules of its own: animations, lists, classes, isometric objects and worlds.
#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

std::string set_with(const std::string& body) { return replaced(xml_tile_set(), "</tileset>", body + "</tileset>"); }

const Property& at(const Properties& properties, std::string_view name) {
  REQUIRE(find_property(properties, name) != nullptr);
  return *find_property(properties, name);
}

Result<TileMapRef> with_project(const std::string& map, const std::string& types) {
  MemoryFiles files{{"maps/a", map},
                    {"maps/tiles.png", coordinate_png(16, 16)},
                    {"p.tiled-project", R"({"propertyTypes":[)" + types + "]}"}};
  return load_map(files, "maps/a", {.project = "p.tiled-project"});
}

}  // namespace

TEST_CASE("an animation skips tiles that are gone, and ends on a frame of 0 ms") {
  const TileMapRef map = map_of(
      xml_map(set_with(R"(<tile id="0"><animation><frame tileid="0" duration="50"/><frame tileid="9" duration="50"/>
    <frame tileid="1" duration="0"/><frame tileid="2" duration="50"/></animation></tile>)") +
              R"(<tileset firstgid="5" source=":/automap-tiles.tsx"/>)" + xml_layer("1,5,0,0,0,0")));
  CHECK(indices(map->sheet->clips.at(0).once) == Indices{0, 1, 1});
  CHECK(!map->sheet->clips[0].loops);
  CHECK(color_at(map->sheet->frames[map->tile_index(5)], 0, 0).alpha == 0);
}

TEST_CASE("tiles have their set's properties under their own, and layers their group's blend mode") {
  const TileMapRef map = map_of(xml_map(
      set_with(R"(<properties><property name="sound" value="mud"/></properties>
    <tile id="1"><properties><property name="sound" value="ice"/></properties></tile>)") +
      R"(<group mode="soft-light"><imagelayer/><objectgroup mode="screen"><object opacity="0.5"><capsule/></object></objectgroup></group>)"));
  CHECK(at(map->tile_sets.at(0).properties, "sound").text == "mud");
  CHECK(at(map->tiles[0].properties, "sound").text == "mud");
  CHECK(at(map->tiles[1].properties, "sound").text == "ice");
  CHECK((map->layers[0].blend == Blend::soft_light && map->layers[1].blend == Blend::screen));
  CHECK((map->layers[1].objects[0].shape == ObjectShape::capsule && map->layers[1].objects[0].opacity == 0.5));
}

TEST_CASE("a project's defaults lie under all that is set, and settle the types of JSON members") {
  const std::string types =
      R"({"type":"class","name":"Lamp","members":[{"name":"glow","type":"class","propertyType":"Glow","value":{"reach":5}}]},
    {"type":"class","name":"Glow","members":[{"name":"reach","type":"int","value":1},{"name":"tint","type":"color","value":""},
    {"name":"code","type":"string","value":""}]})";
  const std::string text =
      json_map(R"({"type":"objectgroup","objects":[{"type":"Lamp","properties":[{"name":"glow","type":"class",
    "propertytype":"Glow","value":{"tint":"#80102030","code":"#0a0b0c0d"}}]},{"type":"Lamp"}]})");
  const TileMapRef map = loaded(with_project(text, types));
  const Properties& glow = at(map->layers[0].objects[0].properties, "glow").members;
  CHECK(at(glow, "reach").number == 5);
  CHECK(at(glow, "tint").color == Color(0x102030, 0x80));
  CHECK(at(glow, "code").text == "#0a0b0c0d");
  CHECK(at(at(map->layers[0].objects[1].properties, "glow").members, "tint").color == Color(0, 0));
  CHECK(at(at(map_of(text)->layers[0].objects[0].properties, "glow").members, "tint").type == PropertyType::color);
  check_refusal(with_project(text, replaced(types, R"("propertyType":"Glow")", R"("propertyType":"Lamp")")),
                ErrorCode::limit, {"nested"});
  CHECK(loaded(with_project(text, replaced(types, R"("name":"Lamp",)", "")))->properties.empty());
}

TEST_CASE("isometric objects and collision shapes are where Tiled shows them") {
  const std::string set = set_with(
      R"(<grid orientation="isometric" width="8" height="4"/><tile id="0"><objectgroup><object width="4" height="4"/></objectgroup></tile>)");
  const TileMapRef map =
      map_of(R"(<map orientation="isometric" width="3" height="2" tilewidth="8" tileheight="4">)" + set +
             R"(<objectgroup offsetx="1"><object x="8" y="4" width="4" height="8"/></objectgroup></map>)");
  CHECK(map->bounds == Rect{0, 0, 20, 10});
  const MapObject& object = map->layers[0].objects[0];
  CHECK(Vec2{object.x, object.y} == Vec2{13, 6});
  CHECK(object.points == std::vector<Vec2>{{0, 0}, {4, 2}, {-4, 6}, {-8, 4}});
  CHECK(Vec2{map->tiles[0].shapes[0].x, map->tiles[0].shapes[0].y} == Vec2{4, 4});
  CHECK(map->tiles[0].alignment == Vec2{0.5, 1});
}

TEST_CASE("a world names its maps, sizes those that it does not, and finds which touch") {
  MemoryFiles files{
      {"w",
       R"({"maps":[{"fileName":"a/m.tmx"},{"fileName":"b/m.tmx","x":24,"width":5,"height":5},{"fileName":"far.tmx","x":30,"width":5,"height":5}]})"},
      {"a/m.tmx", xml_map("")}};
  const WorldLevels levels = loaded(load_world(files, "w"));
  CHECK((levels[0].name == "a/m" && levels[0].width == 24 && levels[2].name == "far"));
  CHECK(levels[1].neighbours == std::vector<std::string>{"a/m"});
  CHECK(loaded(load_level(files, "w", "a/m"))->tile_width == 8);
  check_refusal(load_level(files, "w", "far"), ErrorCode::not_found, {"w: maps[2].fileName"});
  check_refusal(load_level(files, "w", "near"), ErrorCode::unknown_name, {"\"near\"", "\"far\""});
  files.contents["w"] = R"({"patterns":[{"regexp":"m"}]})";
  check_refusal(load_world(files, "w"), ErrorCode::unsupported, {"patterns"});
}
