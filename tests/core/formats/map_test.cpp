#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

const Frame& frame_of(const TileMapRef& map, Cell cell) { return map->sheet->frames[map->tile_index(cell)]; }

std::string with_attributes(const std::string& attributes, const std::string& body = {}) {
  return replaced(replaced(xml_tile_set(), "<tileset", "<tileset " + attributes), "</tileset>", body + "</tileset>");
}

}  // namespace

TEST_CASE("a margin counts once in the columns of a tile set that does not give them") {
  const TileMapRef map =
      map_of(xml_map(with_attributes(R"(margin="2" spacing="1")")), {{"tiles.png", coordinate_png(28, 20)}});
  REQUIRE(map->tiles.size() == 6);
  CHECK(std::pair(frame_of(map, 6).x, frame_of(map, 6).y) == std::pair(20, 11));
}

TEST_CASE("tile ids keep their meaning when the image has grown wider since the map was saved") {
  const MemoryFiles wide{{"tiles.png", coordinate_png(32, 16)}};
  CHECK(frame_of(map_of(xml_map(with_attributes(R"(columns="2")")), wide), 3).y == 8);
  check_refusal(try_map(xml_map(with_attributes(R"(columns="5")")), wide), ErrorCode::bad_file,
                {"tileset.columns is 5", "room for 4"});
}

TEST_CASE("a tile belongs to the set with the largest first id not above it, in whichever format that set is") {
  const MemoryFiles files{
      {"sets/b.tsj", R"({"tilewidth":4,"tileheight":4,"columns":0,"tiles":[
         {"id":7,"image":"..\/b.png","x":1,"y":2,"width":3,"height":4},{"id":0,"image":"../b.png"}]})"},
      {"sets/c.tsx", R"(<tileset tilewidth="5" tileheight="6"><image source="../b.png"/></tileset>)"},
      {"b.png", coordinate_png(5, 6, 9)}};
  const TileMapRef map = map_of(
      json_map("", R"({"firstgid":20,"source":"sets/c.tsx"},{"firstgid":3,"source":"sets/b.tsj"},)" + json_tile_set()),
      files);
  Indices ids;
  for (const Tile& tile : map->tiles) ids.push_back(tile.id);
  CHECK(ids == Indices{1, 2, 3, 10, 20});
  CHECK(frame_of(map, 3).pixel(0, 0)[2] == 9);
  CHECK(map->tiles[2].size == Vec2{5, 6});
  CHECK(frame_of(map, 10).pixel(2, 3)[1] == 5);
  CHECK(frame_of(map, 10).picture == frame_of(map, 20).picture);
}

TEST_CASE("a colour key clears its pixels, for that tile set alone") {
  const std::string keyed = replaced(json_tile_set(), "1,", R"(5,"transparentcolor":"#010200",)");
  const TileMapRef json = map_of(json_map("", json_tile_set() + "," + keyed));
  CHECK(frame_of(json, 1).pixel(1, 2)[3] == 255);
  CHECK(frame_of(json, 5).pixel(1, 2)[3] == 0);
  CHECK(frame_of(json, 5).pixel(2, 1)[3] == 255);
  CHECK(frame_of(map_of(xml_map(replaced(xml_tile_set(), "<image", R"(<image trans="010200")"))), 1).pixel(1, 2)[3] ==
        0);
}

TEST_CASE("a tile has its set's offset, alignment and drawing size") {
  const Tile plain = map_of(xml_map(xml_tile_set()))->tiles[0];
  CHECK(plain.alignment == Vec2{0, 1});
  const Tile moved =
      map_of(xml_map(with_attributes(R"(objectalignment="right")", R"(<tileoffset x="-3" y="2"/>)")))->tiles[3];
  CHECK(moved.offset == Vec2{-3, 2});
  CHECK(moved.alignment == Vec2{1, 0.5});
  const auto wide = [](const std::string& attributes) {
    return map_of(xml_map(replaced(with_attributes(attributes), "tilewidth=\"8\"", "tilewidth=\"16\"")))->tiles[0];
  };
  CHECK(wide(R"(tilerendersize="grid")").size == Vec2{8, 8});
  const Tile fitted = wide(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")");
  CHECK(fitted.size == Vec2{8, 4});
  CHECK(fitted.offset == Vec2{0, -2});
}

TEST_CASE("a tile has its type, properties, animation and collision shapes, however Tiled spelt them") {
  const TileMapRef map = map_of(xml_map(with_attributes("", R"(<tile id="1" class="lava">
    <properties><property name="heat" type="int" value="9"/></properties>
    <objectgroup><object x="0" y="8"><polygon points="0,0 8,-8 8,0"/></object></objectgroup>
    <animation><frame tileid="3" duration="50"/><frame tileid="0" duration="70"/></animation></tile>
    <tile id="99" type="lost"/>)")));
  const Tile& tile = map->tiles.at(1);
  CHECK(tile.type == "lava");
  CHECK(tile.properties.at(0).number == 9);
  CHECK(tile.shapes.at(0).points == std::vector<Vec2>{{0, 0}, {8, -8}, {8, 0}});
  CHECK(indices(map->sheet->clips[tile.clip].cycle) == Indices{3, 0});
  CHECK(map->sheet->clips[0].cycle[1].milliseconds == 70);

  const std::string common = R"("type":"lava","animation":[{"tileid":3,"duration":50},{"tileid":0,"duration":70}],
    "objectgroup":{"objects":[{"x":0,"y":8,"polygon":[{"x":0,"y":0},{"x":8,"y":-8},{"x":8,"y":0}]}]})";
  for (const std::string& tiles :
       {R"("tiles":[{"id":1,"properties":[{"name":"heat","type":"int","value":9}],)" + common + "}]",
        R"("tileproperties":{"1":{"heat":9}},"tiles":{"1":{)" + common + "}}"}) {
    CHECK(map_of(json_map("", replaced(json_tile_set(), "}", "," + tiles + "}")))->checksum == map->checksum);
  }
}

TEST_CASE("an image may be embedded in the map") {
  const std::string png =
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGNgZGJuAAAAlQCHE8j2iQAAAABJRU5ErkJggg==";
  for (const std::string& text :
       {xml_map(R"(<imagelayer><image format="png"><data encoding="base64">)" + png + "</data></image></imagelayer>"),
        json_map(R"({"type":"imagelayer","image":"data:image/png;base64,)" + png + "\"}", "")}) {
    CHECK(map_of(text)->sheet->frames[0].picture->rgba == Bytes{1, 2, 3, 128});
  }
}

TEST_CASE("groups pass offset, opacity, visibility, tint, parallax and properties down") {
  const TileMapRef map = map_of(xml_map(xml_tile_set() + R"(
    <group offsetx="10" opacity="0.5" tintcolor="#80ff8000" parallaxx="0.5">
      <properties><property name="solid" type="bool" value="true"/></properties>
      <group offsetx="1" offsety="2" visible="0" parallaxx="0.5" parallaxy="3">
        <imagelayer name="sky" opacity="0.5" tintcolor="#FF8040" repeatx="1"><image source="tiles.png"/></imagelayer>
      </group>
      <objectgroup name="things" offsety="5"><object x="1" y="1"/></objectgroup>
    </group>
    <imagelayer name="blank"/>)",
                                        R"(renderorder="left-up" backgroundcolor="#102030" parallaxoriginx="4")"));
  REQUIRE(map->layers.size() == 3);
  const MapLayer& sky = map->layers[0];
  CHECK(sky.offset == Vec2{11, 2});
  CHECK(sky.parallax == Vec2{0.25, 3});
  CHECK(sky.opacity == 0.25);
  CHECK(sky.tint == Color(0xff4000, 128));
  CHECK((!sky.visible && sky.repeat_x && !sky.repeat_y));
  CHECK(find_property(sky.properties, "solid") != nullptr);
  CHECK(map->sheet->frames[sky.frame].width == 16);
  const MapObject& object = map->layers[1].objects.at(0);
  CHECK(Vec2{object.x, object.y} == Vec2{11, 6});
  CHECK((map->layers[1].visible && object.layer == "things"));
  CHECK(map->layers[2].frame == -1);
  CHECK((map->draws_leftward && map->draws_upward));
  CHECK(map->background == Color(0x102030));
  CHECK(map->parallax_origin == Vec2{4, 0});
}

TEST_CASE("an orientation that is not known is refused by name") {
  check_refusal(try_map(replaced(xml_map(""), "orthogonal", "oblique")), ErrorCode::unsupported, {"level", "oblique"});
}

TEST_CASE("a bad map is refused, naming the file and the field") {
  const std::string external = xml_map(R"(<tileset firstgid="1" source="sets/a.tsx"/>)");
  check_refusal(try_map(external), ErrorCode::not_found, {"level: line 2: tileset.source", "sets/a.tsx"});
  check_refusal(try_map(external, {{"sets/a.tsx", "<tileset tilewidth='8'>\n<image source='b.png'/></tileset>"}}),
                ErrorCode::bad_file, {"sets/a.tsx: line 1: tileset.tileheight is missing"});
  check_refusal(try_map(external, {{"sets/a.tsx", "<!doctype html>"}}), ErrorCode::bad_file, {"a.tsx", "HTML page"});
  check_refusal(try_map(replaced(external, "sets/a.tsx", "level")), ErrorCode::bad_file, {"is not a tile set"});
  const auto refuses = [](const std::string& text, std::string_view words, ErrorCode code = ErrorCode::bad_file) {
    check_refusal(try_map(text), code, {"level: ", words});
  };
  refuses(xml_map(replaced(xml_tile_set(), "tiles.png", "gone.png")), "image.source \"gone.png\"",
          ErrorCode::not_found);
  refuses(replaced(xml_map(""), "tilewidth=\"8\"", "tilewidth=\"0\""), "map.tilewidth must be from 1");
  refuses(xml_map("<group opacity='0,5'/>"), "group.opacity must be a number, not \"0,5\"");
  refuses(xml_map("<group tintcolor='red'/>"), "group.tintcolor must be a colour");
  refuses(xml_map(with_attributes("", "<tile id='0'/><tile id='0'/>")), "tile.id 0 is used twice");
  refuses(json_map(R"({"type":"fog"})"), "layers[0].type \"fog\"");
  refuses(xml_map("<group></layer>"), "line 2 is not valid XML");
  refuses("<svg/>", "is not a Tiled map");
  refuses(xml_tile_set(), "load a map that uses it", ErrorCode::unsupported);
}

TEST_CASE("a map that is cut off anywhere is refused as cut off") {
  const std::string text = xml_map(xml_tile_set() + xml_layer("1,2,3,4,0,0"));
  for (std::size_t size = 1; size < text.size(); ++size) {
    CAPTURE(size);
    check_refusal(try_map(text.substr(0, size)), ErrorCode::bad_file, {"level", "cut off"});
  }
}

TEST_CASE("nesting, and counts of layers, tiles, pixels and files, are limited") {
  const auto nested = [](int depth) { return xml_map(repeated("<group>", depth) + repeated("</group>", depth)); };
  CHECK(try_map(nested(32)).ok());
  check_refusal(try_map(nested(20'000)), ErrorCode::limit, {"32 nested groups"});
  check_refusal(try_map(xml_map(repeated("<imagelayer/>", 4097))), ErrorCode::limit, {"4096 layers"});
  check_refusal(try_map(xml_map(replaced(xml_tile_set(), "8", "1")), {{"tiles.png", coordinate_png(513, 512)}}),
                ErrorCode::limit, {"262144 tiles"});
  check_refusal(try_map(xml_map(xml_tile_set() + "<imagelayer><image source='huge.png'/></imagelayer>"),
                        {{"huge.png", png_around(8192, 8192, "")}}),
                ErrorCode::limit, {"67108864 pixels"});
  MemoryFiles files;
  std::string objects;
  for (int i = 0; i < 4097; ++i) {
    files.contents[std::to_string(i)] = R"({"object":{}})";
    objects += "<object template='" + std::to_string(i) + "'/>";
  }
  check_refusal(try_map(xml_map("<objectgroup>" + objects + "</objectgroup>"), files), ErrorCode::limit,
                {"4096 files"});
}
