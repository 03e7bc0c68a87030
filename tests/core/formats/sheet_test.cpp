#include "assets/mask.h"
#include "math/random.h"
#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

Clip clip_of(const std::string& tag) {
  return loaded(try_sheet(aseprite_sheet(R"("frameTags":[{"name":"t",)" + tag + "}]")))->clips[0];
}

std::string one_frame(const std::string& members) { return R"({"frames":{"a":{)" + members + "}}}"; }

}  // namespace

TEST_CASE("a tag plays in each of Aseprite's four directions") {
  struct Row {
    std::string direction;
    Indices cycle;
    Indices once;
    Indices three_passes;
  };
  for (const Row& row : {Row{"forward", {1, 2, 3}, {1, 2, 3}, {1, 2, 3, 1, 2, 3, 1, 2, 3}},
                         Row{"reverse", {3, 2, 1}, {3, 2, 1}, {3, 2, 1, 3, 2, 1, 3, 2, 1}},
                         Row{"pingpong", {1, 2, 3, 2}, {1, 2, 3, 2, 1}, {1, 2, 3, 2, 1, 2, 3}},
                         Row{"pingpong_reverse", {3, 2, 1, 2}, {3, 2, 1, 2, 3}, {3, 2, 1, 2, 3, 2, 1}}}) {
    CAPTURE(row.direction);
    const std::string tag = R"("from":1,"to":3,"direction":")" + row.direction + '"';
    const Clip endless = clip_of(tag);
    CHECK(endless.loops);
    CHECK(indices(endless.cycle) == row.cycle);
    CHECK(indices(endless.once) == row.once);
    CHECK(endless.cycle[1].milliseconds == 30);
    const Clip counted = clip_of(tag + R"(,"repeat":"3")");
    CHECK_FALSE(counted.loops);
    CHECK(indices(counted.cycle) == row.cycle);
    CHECK(indices(counted.once) == row.three_passes);
  }
  CHECK(indices(clip_of(R"("from":2,"to":2,"direction":"pingpong")").cycle) == Indices{2});
  CHECK(indices(clip_of(R"("from":2,"to":2,"direction":"pingpong","repeat":2)").once) == Indices{2, 2});
}

TEST_CASE("tags may overlap and share a name, and a sheet without any has one clip of all its frames") {
  const SheetRef sheet =
      loaded(try_sheet(aseprite_sheet(R"("frameTags":[{"name":"a","from":0,"to":2},{"name":"a","from":1,"to":3}])")));
  CHECK(sheet->clips.size() == 2);
  CHECK(sheet->find_clip("a") == 0);
  const SheetRef untagged = loaded(try_sheet(aseprite_sheet()));
  CHECK(untagged->clips[0].name == "all");
  CHECK(indices(untagged->clips[0].cycle) == Indices{0, 1, 2, 3});
}

TEST_CASE("frames keep the order of their keys, even of keys that look like numbers") {
  const SheetRef sheet = loaded(try_sheet(R"({"frames":{"10":{"frame":{"x":8,"y":0,"w":4,"h":4},"duration":0},
                                                        "2":{"frame":{"x":4,"y":0,"w":4,"h":4}}}})"));
  CHECK(sheet->frames[0].name == "10");
  CHECK(sheet->frames[1].x == 4);
  CHECK(sheet->clips[0].cycle[0].milliseconds == 1);
}

TEST_CASE("a slice key holds from its frame on, width 0 hides it, and the first pivot is the origin") {
  const SheetRef sheet = loaded(try_sheet(aseprite_sheet(R"("slices":[
    {"name":"fist","keys":[{"frame":1,"bounds":{"x":2,"y":1,"w":2,"h":1},"pivot":{"x":1,"y":0}},
                           {"frame":3,"bounds":{"x":2,"y":1,"w":0,"h":1}}]},
    {"name":"body","keys":[{"frame":2,"bounds":{"x":0,"y":0,"w":2,"h":4},"pivot":{"x":1,"y":4}},
                           {"frame":9,"bounds":{"x":1,"y":1,"w":1,"h":1}}]}])")));
  const Box fist{"fist", 2, 1, 2, 1};
  const Box body{"body", 0, 0, 2, 4};
  CHECK(sheet->frames[0].boxes.empty());
  CHECK(sheet->frames[1].boxes == std::vector{fist});
  CHECK(sheet->frames[2].boxes == std::vector{fist, body});
  CHECK(sheet->frames[3].boxes == std::vector{body});
  CHECK(sheet->frames[0].pivot == Vec2{0.5, 0.5});
  CHECK(sheet->frames[2].pivot == Vec2{0.75, 0.25});
  CHECK(sheet->frames[3].pivot == Vec2{0.25, 1});
}

TEST_CASE("a frame may have 256 slices and no more") {
  const auto with_slices = [](int count) {
    const std::string slice = R"({"keys":[{"frame":2,"bounds":{"x":0,"y":0,"w":1,"h":1}}]})";
    return try_sheet(aseprite_sheet(R"("slices":[)" + repeated(slice + ",", count - 1) + slice + "]"));
  };
  CHECK(loaded(with_slices(256))->frames[2].boxes.size() == 256);
  check_refusal(with_slices(257), ErrorCode::limit, {"hero.json", "meta.slices", "frame 2", "256 boxes"});
}

TEST_CASE("trimmed, rotated, padded and plain atlases of the same art give the same pixels, pivot and mask") {
  // The art is 9 by 7, with 5 by 3 pixels of noise at (3, 1).
  Random random = Random::seeded(10);
  constexpr std::size_t side = 24;
  Bytes atlas(side * side * 4);
  for (std::size_t i = 0; i < 15 * 4; ++i) {
    const std::size_t x = i / 4 % 5;
    const std::size_t y = i / 4 / 5;
    const auto value = static_cast<std::uint8_t>(random.below(256));
    for (const auto& [across, down] : {std::pair{3 + x, 1 + y}, {10 + x, 2 + y}, {18 + 2 - y, 10 + x}}) {
      atlas[(((down * side) + across) * 4) + (i % 4)] = value;
    }
  }
  const std::string trim = R"("spriteSourceSize":{"x":3,"y":1,"w":5,"h":3},"sourceSize":{"w":9,"h":7},)";
  const auto load = [&](const std::string& members) {
    return loaded(try_sheet(one_frame(members), {{"hero.png", encode_png(side, side, atlas)}}))->frames[0];
  };
  const std::string pivot = R"("pivot":{"x":0.25,"y":1})";
  const Frame plain = load(R"("frame":{"x":0,"y":0,"w":9,"h":7},)" + pivot);
  const Mask plain_mask(plain, 128);
  for (const Frame& frame : {load(trim + R"("frame":{"x":10,"y":2,"w":5,"h":3},"anchor":{"x":0.25,"y":1})"),
                             load(trim + R"("frame":{"x":18,"y":10,"w":5,"h":3},"rotated":true,)" + pivot),
                             load(trim + R"("frame":{"x":9,"y":1,"w":7,"h":5},)" + pivot)}) {
    CHECK(frame.pivot == Vec2{0.25, 1});
    REQUIRE(std::pair(frame.full_width, frame.full_height) == std::pair(9, 7));
    REQUIRE(std::pair(frame.width, frame.height) == std::pair(5, 3));
    const Mask mask(frame, 128);
    for (int i = 0; i < 9 * 7; ++i) CHECK(mask.at(i % 9, i / 9) == plain_mask.at(i % 9, i / 9));
    for (int i = 0; i < 5 * 3; ++i) {
      const std::uint8_t* pixel = frame.pixel(i % 5, i / 5);
      CHECK(std::equal(pixel, pixel + 4, plain.pixel(frame.trim_x + (i % 5), frame.trim_y + (i / 5))));
    }
  }
}

TEST_CASE("an atlas may span several images, under textures or in related files") {
  const std::string place = R"("frame":{"x":0,"y":0,"w":2,"h":2})";
  const std::string animations = R"("animations":{"blink":["b","a","b"]})";
  const MemoryFiles files{{"two.png", coordinate_png(2, 2, 77)},
                          {"two.json", R"({"frames":{"b":{)" + place + R"(}},"meta":{"image":"two.png"}})"}};
  for (const std::string& text :
       {R"({"textures":[{"image":"hero.png","scale":1,"frames":[{"filename":"a",)" + place +
            R"(}]},{"image":"two.png","frames":[{"filename":"b",)" + place + "}]}]," + animations + "}",
        R"({"frames":{"a":{)" + place + R"(}},"meta":{"scale":"0.5","related_multi_packs":["two.json"]},)" +
            animations + "}"}) {
    const SheetRef sheet = loaded(try_sheet(text, files));
    CHECK(sheet->frames[1].pixel(0, 0)[2] == 77);
    CHECK(indices(sheet->clips[0].cycle) == Indices{1, 0, 1});
    CHECK(sheet->clips[0].cycle[0].milliseconds == 100);
  }
}

TEST_CASE("frames that are numbered by name make clips, if the atlas lists none") {
  std::string frames;
  for (const std::string name : {"run_10.png", "coin.png", "run_9.png", "hero/idle/02", "hero/idle/01", "gem1.png"}) {
    frames += (frames.empty() ? "\"" : ",\"") + name + R"(":{"frame":{"x":0,"y":0,"w":1,"h":1}})";
  }
  const SheetRef sheet = loaded(try_sheet(R"({"frames":{)" + frames + "}}"));
  REQUIRE(sheet->clips.size() == 2);
  CHECK(indices(sheet->clips[sheet->find_clip("run").value()].cycle) == Indices{2, 0});
  CHECK(indices(sheet->clips[sheet->find_clip("hero/idle").value()].cycle) == Indices{4, 3});
}

TEST_CASE("a bad sheet is refused, naming the file and the field") {
  const auto refuses = [](const std::string& text, std::string_view words, ErrorCode code = ErrorCode::bad_file) {
    check_refusal(try_sheet(text), code, {"hero.json: ", words});
  };
  const auto tagged = [](const std::string& tag) { return aseprite_sheet(R"("frameTags":[{)" + tag + "}]"); };
  refuses(replaced(aseprite_sheet(), "\"x\":12", "\"x\":13"), "frames[3].frame reaches (17, 4), outside its image");
  refuses(one_frame(R"("frame":{"x":0,"y":0,"w":8,"h":2},"rotated":true)"), "frames.a.frame reaches (2, 8)");
  refuses(replaced(aseprite_sheet(), "\"x\":4,", ""), "frames[1].frame.x is missing");
  refuses(replaced(aseprite_sheet(), "\"x\":4,", "\"x\":4.5,"), "frames[1].frame.x must be a whole number");
  refuses(replaced(aseprite_sheet(), ":20", ":\"long\""), "frames[1].duration must be a number, not \"long\"");
  refuses(one_frame(R"("frame":{"x":0,"y":0,"w":4,"h":4},"sourceSize":{"w":2,"h":4})"), "sourceSize.w");
  refuses(one_frame(R"("frame":{"x":0,"y":0,"w":4,"h":4},"sourceSize":{"w":99999,"h":4})"), "sourceSize",
          ErrorCode::limit);
  refuses(tagged(R"("from":0,"to":4)"), "meta.frameTags[0].to is 4, but the last frame is 3");
  refuses(tagged(R"("from":0,"to":1,"direction":"sideways")"), "direction \"sideways\"", ErrorCode::unsupported);
  refuses(tagged(R"("from":0,"to":3,"repeat":"999999999")"), "meta.frameTags[0] goes past", ErrorCode::limit);
  refuses(replaced(aseprite_sheet(), "\"meta\"", R"("animations":{"run":["f0","f9"]},"meta")"),
          "animations.run[1] \"f9\" is not the name of a frame");
  const std::string page = R"({"image":"hero.png","frames":[{"frame":{"x":0,"y":0,"w":1,"h":1}}]})";
  refuses(R"({"textures":[)" + repeated(page + ",", 1024) + page + "]}", "1024 images", ErrorCode::limit);
  refuses(R"({"frames":[]})", "frames holds no frame");
  refuses(R"({"name":"a package"})", "not a sprite sheet");
  refuses("[1]", "must be an object");
  refuses("{\n\"frames\": [,]}", "line 2 is not valid JSON");
  refuses("<html><body>Not found</body></html>", "HTML page");
  refuses(repeated("[", 100'000), "cut off");
  check_refusal(try_sheet(aseprite_sheet(), {{"hero.png", coordinate_png(16, 4).substr(0, 60)}}), ErrorCode::bad_file,
                {"hero.json: meta.image", "hero.png", "cut off"});
}

TEST_CASE("a sheet that is cut off anywhere is refused as cut off") {
  const std::string text = aseprite_sheet();
  for (std::size_t size = 1; size < text.size(); ++size) {
    check_refusal(try_sheet(text.substr(0, size)), ErrorCode::bad_file, {"hero.json", "cut off"});
  }
}
