#include "assets/pack.h"
#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

std::string object_map(const std::string& objects, const std::string& tile_sets = xml_tile_set()) {
  return xml_map(tile_sets + "<objectgroup draworder='index'>" + objects + "</objectgroup>");
}

const Property& property(const Properties& properties, std::string_view name) {
  const Property* found = find_property(properties, name);
  REQUIRE(found != nullptr);
  return *found;
}

const MemoryFiles coin_files{{"parts/items.tsx", R"(<tileset tilewidth="4" tileheight="8"><image source="../tiles.png"/>
       <tile id="2" type="pickup"><properties><property name="sound" value="ding"/>
       <property name="worth" type="int" value="1"/></properties></tile></tileset>)"},
                             {"parts/coin.tj", R"({"type":"template","tileset":{"firstgid":1,"source":"items.tsx"},
       "object":{"name":"coin","gid":2147483651,"rotation":45,"properties":[{"name":"worth","type":"int","value":5},
       {"name":"glow","type":"class","value":{"size":2,"on":true}}]}})"}};

const std::string coins = R"(<object id="7" template="parts/coin.tj" x="1" y="2"/>
  <object template="parts/coin.tj" name="big" width="20" gid="2"><properties><property name="glow" type="class">
  <properties><property name="size" type="int" value="9"/></properties></property></properties></object>)";

}  // namespace

TEST_CASE("objects of every shape read the same from XML and JSON") {
  const TileMapRef map = map_of(object_map(R"(
    <object id="1" name="door" type="exit" x="1.5" y="-2" width="3" height="4" rotation="90" visible="0"/>
    <object class="start"><point/></object> <object><ellipse/></object>
    <object><polyline points="0,0 1e1,-2.5"/></object> <object><text>Olá &amp; 안녕</text></object>
    <object gid="1073741826"/>)"));
  const std::vector<MapObject>& objects = map->layers.at(0).objects;
  REQUIRE(objects.size() == 6);
  CHECK(Rect{objects[0].x, objects[0].y, objects[0].width, objects[0].height} == Rect{1.5, -2, 3, 4});
  CHECK((objects[0].name == "door" && objects[0].type == "exit" && objects[0].angle == 90 && !objects[0].visible));
  CHECK((objects[1].type == "start" && objects[1].shape == ObjectShape::point));
  CHECK(objects[2].shape == ObjectShape::ellipse);
  CHECK((objects[3].shape == ObjectShape::polyline && objects[3].points.at(1) == Vec2{10, -2.5}));
  CHECK((objects[4].shape == ObjectShape::text && objects[4].text == "Olá & 안녕"));
  CHECK((objects[5].shape == ObjectShape::tile && objects[5].tile == (2 | flip_vertical) && objects[5].width == 8));

  CHECK(map->checksum == map_of(json_map(R"({"type":"objectgroup","draworder":"index","objects":[
    {"id":1,"name":"door","type":"exit","x":1.5,"y":-2,"width":3,"height":4,"rotation":90,"visible":false},
    {"class":"start","point":true},{"ellipse":true},{"polyline":[{"x":0,"y":0},{"x":10,"y":-2.5}]},
    {"text":{"text":"Olá & 안녕"}},{"gid":1073741826}]})"))
                             ->checksum);
}

TEST_CASE("objects are drawn from the top down unless their layer says otherwise") {
  const std::string text = object_map("<object id='1' y='9'/><object id='2' y='3'/><object id='3' y='3'/>");
  const auto ids = [](const std::string& map) {
    Indices all;
    const TileMapRef read = map_of(map);
    for (const MapObject& object : read->layers[0].objects) all.push_back(object.id);
    return all;
  };
  CHECK(ids(text) == Indices{1, 2, 3});
  CHECK(ids(replaced(text, "draworder='index'", "")) == Indices{2, 3, 1});
}

TEST_CASE("properties keep their types, in XML and JSON") {
  const TileMapRef map = map_of(xml_map(R"(<properties>
    <property name="code" value="007"/> <property name="lines">a
b</property> <property name="speed" type="float" value="0.1"/> <property name="on" type="bool" value="true"/>
    <property name="glow" type="color" value="#80102030"/> <property name="unset" type="color" value=""/>
    <property name="next" type="file" value="b.tmx"/> <property name="target" type="object" value="12"/>
    <property name="body" type="class"><properties><property name="mass" type="int" value="-3"/></properties></property>
    <property name="waves" type="list"><item type="int" value="4"/><item value="boss"/></property></properties>)"));
  const Properties& all = map->properties;
  CHECK((property(all, "code").type == PropertyType::text && property(all, "code").text == "007"));
  CHECK(property(all, "lines").text == "a\nb");
  CHECK(property(all, "speed").number == 0.1);
  CHECK((property(all, "on").type == PropertyType::boolean && property(all, "on").number == 1));
  CHECK(property(all, "glow").color == Color(0x102030, 128));
  CHECK(property(all, "unset").color.alpha == 0);
  CHECK(property(all, "next").text == "b.tmx");
  CHECK(property(all, "target").number == 12);
  CHECK(property(property(all, "body").members, "mass").number == -3);
  CHECK(property(property(all, "waves").members, "1").text == "boss");

  CHECK(map->checksum == map_of(json_map("", "", R"("properties":[{"name":"code","type":"string","value":"007"},
    {"name":"lines","value":"a\nb"},{"name":"speed","type":"float","value":0.1},{"name":"on","type":"bool","value":true},
    {"name":"glow","type":"color","value":"#80102030"},{"name":"unset","type":"color","value":""},
    {"name":"next","type":"file","value":"b.tmx"},{"name":"target","type":"object","value":12},
    {"name":"body","type":"class","value":{"mass":-3}},
    {"name":"waves","type":"list","value":[{"type":"int","value":4},{"type":"string","value":"boss"}]}],)"))
                             ->checksum);
}

TEST_CASE("a template's tile refers to the template's own set, whether or not the map lists that") {
  for (const auto& [listed, id] : {std::pair{R"(<tileset firstgid="50" source="parts/items.tsx"/>)", 52U}, {"", 7U}}) {
    const TileMapRef map = map_of(object_map(coins, xml_tile_set() + listed), coin_files);
    CHECK(map->tiles.size() == 12);
    const MapObject& coin = map->layers[0].objects.at(0);
    CHECK(coin.tile == (id | flip_horizontal));
    CHECK((coin.id == 7 && coin.name == "coin" && coin.type == "pickup" && coin.angle == 45));
    CHECK(Rect{coin.x, coin.y, coin.width, coin.height} == Rect{1, 2, 4, 8});
    CHECK(property(coin.properties, "worth").number == 5);
    CHECK(property(coin.properties, "sound").text == "ding");

    const MapObject& big = map->layers[0].objects.at(1);
    CHECK((big.tile == 2 && big.name == "big" && big.width == 20));
    CHECK(property(property(big.properties, "glow").members, "size").number == 9);
    CHECK(property(property(big.properties, "glow").members, "on").number == 1);
  }
}

TEST_CASE("bad objects and templates are refused, naming the file and the field") {
  const auto with_template = [](const std::string& a, const std::string& b = {}) {
    return try_map(object_map("<object template='a.tx'/>"), {{"a.tx", a}, {"b.tx", b}});
  };
  const auto refers_to = [](const std::string& file) {
    return "<template><object template='" + file + "'/></template>";
  };
  check_refusal(with_template(refers_to("./a.tx")), ErrorCode::bad_file, {"a.tx: line 1: object.template", "itself"});
  check_refusal(with_template(refers_to("b.tx"), refers_to("a.tx")), ErrorCode::bad_file, {"b.tx", "refers to itself"});
  check_refusal(with_template(refers_to("c.tx")), ErrorCode::not_found, {"a.tx", "c.tx"});
  check_refusal(with_template("<template><object gid='1'/></template>"), ErrorCode::bad_file, {"tileset is missing"});
  check_refusal(
      with_template("<template><tileset firstgid='1' source='b.tx'/><object gid='5'/></template>", xml_tile_set()),
      ErrorCode::bad_file, {"a.tx: line 1: object.gid uses tile id 5"});
  check_refusal(try_map(object_map("<object gid='9'/>")), ErrorCode::bad_file, {"object.gid uses tile id 9"});
  check_refusal(try_map(object_map("<object x='nan'/>")), ErrorCode::bad_file, {"object.x must be a number"});
  check_refusal(try_map(object_map("<object><polygon points='0,0 5'/></object>")), ErrorCode::bad_file,
                {"polygon.points has \"5\""});
}

TEST_CASE("chains of templates and of class properties are limited, as is what repetition adds up to") {
  MemoryFiles chain;
  for (int i = 0; i < 40; ++i) {
    chain.contents[std::to_string(i)] = "<template><object template='" + std::to_string(i + 1) + "'/></template>";
  }
  check_refusal(try_map(object_map("<object template='0'/>"), chain), ErrorCode::limit, {"32 nested templates"});
  const std::string deep = repeated(R"({"a":)", 5000) + "1" + repeated("}", 5000);
  check_refusal(try_map(json_map("", "", R"("properties":)" + deep + ",")), ErrorCode::limit, {"32 nested properties"});
  check_refusal(try_map(object_map(repeated("<object template='big'/>", 200)),
                        {{"big", "<template><object name='" + std::string(1 << 20, 'a') + "'/></template>"}}),
                ErrorCode::limit, {"134217728 bytes"});
}

TEST_CASE("a pack carries a map or a sheet whole, and one that is cut off is refused") {
  const TileMapRef map = map_of(object_map(coins, xml_tile_set() + xml_layer("1,2,3,4,0,1")), coin_files);
  const Bytes bytes = pack(*map);
  const Unpacked unpacked = loaded(unpack("named", bytes));
  CHECK(unpacked.map->name == "named");
  CHECK(unpacked.map->checksum == map->checksum);
  CHECK(seal(*unpacked.map)->checksum == map->checksum);
  CHECK(seal(*unpacked.sheet)->checksum == map->sheet->checksum);
  CHECK(unpacked.map->layers.at(0).grid.at(0, 1) == 4);
  CHECK(unpacked.sheet->frames[0].picture->rgba == map->sheet->frames[0].picture->rgba);
  CHECK(unpacked.sheet->frames[0].picture == unpacked.sheet->frames[11].picture);
  for (std::size_t size = 0; size < bytes.size(); size += 7) CHECK_FALSE(unpack("", ByteView(bytes).first(size)).ok());

  const SheetRef sheet = loaded(try_sheet(aseprite_sheet()));
  const Unpacked just_sheet = loaded(unpack("", pack(*sheet)));
  CHECK(just_sheet.map == nullptr);
  CHECK(seal(*just_sheet.sheet)->checksum == sheet->checksum);
}
