#include <filesystem>
#include <fstream>
#include <set>

#include "formats/folder_files.h"
#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

// The text's "@" becomes U+1F600, which takes two units.
std::string as_utf16(const std::string& ascii, bool big_endian, bool marked) {
  std::u16string units = marked ? u"\ufeff" : u"";
  for (const char c : ascii) units += c == '@' ? std::u16string(u"\U0001F600") : std::u16string(1, c);
  std::string bytes;
  for (const char16_t unit : units) {
    bytes += {static_cast<char>(big_endian ? unit >> 8U : unit), static_cast<char>(big_endian ? unit : unit >> 8U)};
  }
  return bytes;
}

std::vector<std::string> as_saved(const std::string& ascii) {
  const std::string text = replaced(ascii, "@", "\U0001F600");
  return {text,
          "\xef\xbb\xbf" + text,
          "\xef\xbb\xbf\xef\xbb\xbf" + text,
          replaced(text, "\n", "\r\n"),
          "\n  " + text + "\r\n\r\n",
          as_utf16(ascii, false, true),
          as_utf16(ascii, true, true),
          as_utf16(ascii, false, false),
          as_utf16(ascii, true, false)};
}

// Answers as a page does: "not yet" at first, and from the next round on.
class SlowFiles final : public Files {
 public:
  explicit SlowFiles(MemoryFiles files) : files_(std::move(files)) {}

  File open(const std::string& path) override {
    if (fetched.contains(path)) return files_.open(path);
    wanted.insert(path);
    return {File::State::pending};
  }

  std::set<std::string> fetched;
  std::set<std::string> wanted;

 private:
  MemoryFiles files_;
};

}  // namespace

TEST_CASE("a byte order mark, CRLF, UTF-16 and stray white space change nothing") {
  std::set<std::uint64_t> sheets;
  for (const std::string& text : as_saved(replaced(aseprite_sheet(), "f1", "@"))) {
    sheets.insert(loaded(try_sheet(text))->checksum);
  }
  CHECK(sheets.size() == 1);
  const std::string note = "<properties><property name='note'>@\nb</property></properties>";
  std::set<std::uint64_t> maps;
  for (const std::string& text : as_saved(xml_map(note + xml_tile_set() + xml_layer("\n1,2,3,\n4,0,0\n")))) {
    maps.insert(map_of(text)->checksum);
  }
  CHECK(maps.size() == 1);
}

TEST_CASE("text in another encoding is read if it says so, and otherwise refused by line") {
  const std::string text = xml_map("<imagelayer name='c\xe9u'/>");
  CHECK(map_of("<?xml version='1.0' encoding='ISO-8859-1'?>" + text)->layers.at(0).name == "céu");
  check_refusal(try_map(text), ErrorCode::bad_file, {"level: line 2 is not UTF-8"});
  for (const std::string bad : {"\xc0\x80", "\xe0\x80\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82"}) {
    check_refusal(try_map(replaced(text, "\xe9", bad)), ErrorCode::bad_file, {"not UTF-8"});
  }
}

TEST_CASE("a file's kind is told by its fields, not by the words in it") {
  const auto load = [](const std::string& text) {
    MemoryFiles files{{"file", text}, {"hero.png", coordinate_png(16, 4)}, {"tiles.png", coordinate_png(16, 16)}};
    return load_asset(files, "file");
  };
  for (const std::string& text : as_saved(R"({"frames":{"tilesets":{"frame":{"x":0,"y":0,"w":4,"h":4}}},)"
                                          "\n"
                                          R"("meta":{"image":"hero.png","tilewidth":"@"}})")) {
    CHECK(loaded(load(text)).sheet != nullptr);
  }
  for (const std::string& text : {xml_map(""), json_map("", json_tile_set(), R"("properties":{"frames":2},)")}) {
    CHECK(loaded(load(text)).map != nullptr);
  }
  for (const char* text : {"hello", "\x80\x81", " ", "<svg/>", R"({"version":1,"params":{}})"}) {
    check_refusal(load(text), ErrorCode::bad_file, {"file: it is not an image, a sheet, a font, a map or a sound"});
  }
  check_refusal(load(xml_tile_set()), ErrorCode::unsupported, {"file: ", "is a Tiled tileset"});
  check_refusal(load("// notes\n{}"), ErrorCode::bad_file, {"file: line 1 is not valid JSON"});
  check_refusal(load(""), ErrorCode::bad_file, {"file: the file is empty"});
}

TEST_CASE("paths are normalised") {
  CHECK(normalise_path("./a\\b//c/../d.png") == "a/b/d.png");
  CHECK(normalise_path("a/../../../b") == "../../b");
  CHECK(normalise_path("/a/b/../c") == "/a/c");
  CHECK(normalise_path("a b/#1 100%?.png") == "a b/#1 100%?.png");
  CHECK(normalise_path("a/..").empty());
}

TEST_CASE("an image is found after it has left the artist's disk") {
  for (const auto& [written, actual] : std::initializer_list<std::pair<std::string, std::string>>{
           {"..\\art\\tiles 1.png", "game/art/tiles 1.png"},
           {"C:\\Users\\Zoë\\Desktop\\tiles.png", "game/sets/tiles.png"},
           {"/Users/zoe/project/art/tiles.png", "game/art/tiles.png"},
           {"\\\\server\\share\\art\\tiles.png", "game/sets/art/tiles.png"},
           {"file:///D:/tiles.png", "game/sets/tiles.png"},
           {"https://example.com/tiles.png", "game/sets/tiles.png"},
           {"../../../../Downloads/tiles.png", "game/tiles.png"},
           {"tiles.PNG", "game/sets/tiles.png"},
           {"tiles.png", "game/sets/tiles.PNG"},
           {"Art/Tiles.png", "game/sets/art/tiles.png"}}) {
    CAPTURE(written);
    MemoryFiles files{{"game/LEVEL.TMX", xml_map("<tileset firstgid='1' source='sets\\a.tsx'/>")},
                      {"game/sets/a.tsx", replaced(xml_tile_set(), "tiles.png", written)},
                      {actual, coordinate_png(16, 16)}};
    CHECK(loaded(load_map(files, "game/LEVEL.TMX"))->tiles.size() == 4);
    for (const std::string& path : files.asked) CHECK((path[0] != '/' && path.find(':') == std::string::npos));
  }
}

TEST_CASE("a sheet's image is looked for beside it when its name is missing, stale or answered by a web page") {
  for (const std::string meta : {"", R"("image":"Sprite-0001.png")", R"("image":"page.png")"}) {
    MemoryFiles files{{"art/hero.aseprite.json", aseprite_sheet(meta)},
                      {"art/page.png", "<!DOCTYPE html>"},
                      {"art/hero.png", coordinate_png(16, 4)}};
    CHECK(loaded(load_sheet(files, "art/hero.aseprite.json"))->frames.size() == 4);
  }
  MemoryFiles alone{{"hero.json", aseprite_sheet(R"("image":"old.png")")}};
  check_refusal(load_sheet(alone, "hero.json"), ErrorCode::not_found, {"hero.json: meta.image \"old.png\""});
}

TEST_CASE("files that are not fetched yet are asked for together, a level of references at a time") {
  const MemoryFiles all{
      {"level", xml_map("<tileset firstgid='1' source='a.tsx'/>" + xml_layer("1,2,3,4,0,0") +
                        "<objectgroup><object template='b.tx'/><object gid='4'/></objectgroup>"
                        "<imagelayer><image source='sky.png'/></imagelayer>")},
      {"a.tsx",
       replaced(xml_tile_set(), "</", "<tile id='0'><objectgroup><object template='c.tx'/></objectgroup></tile></")},
      {"c.tx", "<template><object width='4' height='4'/></template>"},
      {"b.tx", "<template><tileset firstgid='1' source='a.tsx'/><object gid='2'/></template>"},
      {"sky.png", coordinate_png(2, 2)},
      {"tiles.png", coordinate_png(16, 16)}};
  SlowFiles files(all);
  files.fetched = {"level"};
  for (std::set<std::string> round : {std::set<std::string>{"a.tsx", "b.tx", "sky.png"}, {"c.tx", "tiles.png"}}) {
    CHECK(load_map(files, "level").code() == ErrorCode::not_found);
    CHECK(files.wanted == round);
    files.fetched.merge(files.wanted);
  }
  MemoryFiles at_once = all;
  CHECK(loaded(load_map(files, "level"))->checksum == loaded(load_map(at_once, "level"))->checksum);
  CHECK(files.wanted.empty());
}

TEST_CASE("names match whatever their case and however their accents are composed") {
  CHECK(fold_name("CÉU Łąka.PNG") == fold_name("ce\u0301u Ła\u0328ka.png"));
  CHECK(fold_name("한가") == fold_name("\u1112\u1161\u11ab\u1100\u1161"));
  CHECK(fold_name("céu") != fold_name("cèu"));
  CHECK(fold_name("céu") != fold_name("ceu"));
}

TEST_CASE("files on disk are found by such names too") {
  namespace fs = std::filesystem;
  std::string folder = (fs::temp_directory_path() / "graze-XXXXXX").string();
  REQUIRE(mkdtemp(folder.data()) != nullptr);
  fs::create_directory(folder + "/Art");
  std::ofstream(folder + "/Art/ce\u0301u #1.PNG", std::ios::binary) << coordinate_png(3, 2);
  std::ofstream(folder + "/huge.png").close();
  fs::resize_file(folder + "/huge.png", max_file_bytes + 1);
  FolderFiles files(folder);
  CHECK(loaded(load_image(files, "art/céu #1.png"))->frames[0].width == 3);
  check_refusal(load_image(files, "Art"), ErrorCode::not_found, {"Art"});
  check_refusal(load_image(files, "none/a.png"), ErrorCode::not_found, {"none/a.png"});
  check_refusal(load_image(files, "huge.png"), ErrorCode::limit, {"huge.png", "128 MiB"});
  fs::remove_all(folder);
}
