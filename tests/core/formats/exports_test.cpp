// Aseprite's exports, with the options that leave frames out or repeat them, and TexturePacker's polygons.
#include "base/fail.h"
#include "math/random.h"
#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

struct Tagged {
  std::string name;
  int from;
  int to;
};

// Each frame's x is its number in its sprite, and its y tells its layer or sprite.
struct Export {
  void add(const std::string& name, int number, int row = 0) {
    frames += join({frames.empty() ? "" : ",", R"({"filename":")", name, R"(","frame":{"w":1,"h":1,"x":)", number,
                    R"(,"y":)", row, R"(},"duration":)", 10 + number, "}"});
  }

  [[nodiscard]] Result<SheetRef> load(const std::string& meta = {}) const {
    std::string listed;
    for (const Tagged& tag : tags)
      listed += join(
          {listed.empty() ? "" : ",", R"({"name":")", tag.name, R"(","from":)", tag.from, R"(,"to":)", tag.to, "}"});
    return try_sheet(join({R"({"frames":[)", frames, R"(],"meta":{)", meta, R"("frameTags":[)", listed, "]}}"}));
  }

  std::vector<Tagged> tags;
  std::string frames{};
};

/// -1 for a blank frame.
std::vector<int> numbers_of(const Sheet& sheet, const std::string& clip, int row = 0) {
  CAPTURE(clip);
  REQUIRE(sheet.find_clip(clip));
  std::vector<int> numbers;
  for (const ClipFrame& item : sheet.clips[*sheet.find_clip(clip)].cycle) {
    const Frame& frame = sheet.frames[item.frame];
    numbers.push_back(frame.width == 0 ? -1 : frame.y == row && item.milliseconds == 10 + frame.x ? frame.x : 99);
  }
  return numbers;
}

std::vector<int> range(const Tagged& tag) {
  std::vector<int> numbers;
  for (int i = tag.from; i <= tag.to; ++i) numbers.push_back(i);
  return numbers;
}

// As Aseprite names them by default.
void add_item(Export& out, const std::string& source, const Tagged& span, int row, int empty) {
  for (int i = span.from; i <= span.to; ++i) {
    const std::string number = span.from == span.to ? "" : join({" ", i - span.from});
    if (i != empty) out.add(join({source, span.name.empty() ? "" : " #", span.name, number, ".aseprite"}), i, row);
  }
}

}  // namespace

TEST_CASE("under any mix of export options, a clip has its own frames, or the option is named") {
  Random random = Random::seeded(1);
  const auto below = [&](int count) { return static_cast<int>(random.below(count)); };
  int refused = 0;
  for (int round = 0; round < 1000; ++round) {
    const int count = 2 + below(10);
    Export out;
    const std::array names{"run", "hit 2", "fly3", "run up", "x"};
    for (int from = below(2); from < count && out.tags.size() < names.size(); from += 1 + below(4))
      out.tags.push_back({names[out.tags.size()], from, std::min(count - 1, from + below(4))});
    const std::string title = std::array{"hero", "run", "bat 2"}[below(3)];
    const int layers = below(3);
    const int empty = below(3) == 0 ? below(count) : -1;
    const int choice = below(3);
    std::vector<Tagged> items = choice == 0 ? std::vector<Tagged>{{"", 0, count - 1}} : out.tags;
    if (choice == 1) items = {out.tags[random.below(static_cast<std::uint32_t>(out.tags.size()))]};
    for (const Tagged& item : items) {
      for (int row = 0; row < std::max(1, layers); ++row)
        add_item(out, layers == 0 ? title : join({title, " (part ", row, ")"}), item, row, empty);
    }
    if (out.frames.empty()) continue;
    CAPTURE(round, out.frames, empty);
    const Result<SheetRef> sheet = out.load();
    const std::vector<Tagged>& wanted = choice == 0 ? out.tags : items;
    const auto has_gap = [&](const Tagged& tag) { return tag.from <= empty && empty <= tag.to; };
    if (!sheet.ok()) {
      CHECK(std::ranges::any_of(wanted, has_gap));
      CHECK(sheet.message().find("Ignore Empty") != std::string::npos);
      ++refused;
      continue;
    }
    for (const Tagged& tag : wanted) {
      if (has_gap(tag)) {
        CHECK(!(*sheet)->find_clip(tag.name));
        continue;
      }
      CHECK(numbers_of(**sheet, tag.name) == range(tag));
      if (layers == 2) CHECK(numbers_of(**sheet, "part 1/" + tag.name, 1) == range(tag));
    }
  }
  CHECK((refused > 30 && refused < 330));
}

TEST_CASE("names in other formats are understood too") {
  for (const int base : {0, 1}) {
    Export split{{{"idle", 1, 2}, {"run", 4, 6}, {"idle", 8, 8}}};
    for (const Tagged& tag : split.tags) {
      for (int i = tag.from; i <= tag.to; ++i) split.add(join({"hero_", tag.name, "_0", i - tag.from + base}), i);
    }
    CHECK(numbers_of(*loaded(split.load()), "run") == std::vector{4, 5, 6});
    Export plain{{{"run", 1, 2}}};
    for (int i = 0; i < 4; ++i) plain.add(join({i + base}), i);
    CHECK(numbers_of(*loaded(plain.load()), "run") == std::vector{1, 2});
  }
}

TEST_CASE("a layer that is empty in one frame shows a blank there, and slices follow the sprite's numbers") {
  Export out{{{"run", 0, 2}}};
  add_item(out, "h (body)", {"", 0, 2}, 0, -1);
  add_item(out, "h (sword)", {"", 0, 2}, 1, 1);
  const SheetRef sheet =
      loaded(out.load(R"("slices":[{"name":"a","keys":[{"frame":2,"bounds":{"x":0,"y":0,"w":1,"h":1}}]}],)"));
  CHECK(numbers_of(*sheet, "sword/run", 1) == std::vector{0, -1, 2});
  for (std::size_t i = 0; i < 5; ++i) CHECK(sheet->frames[i].boxes.size() == (sheet->frames[i].x == 2 ? 1U : 0U));
}

TEST_CASE("the tags of several sprites go to their own, or the export is refused") {
  Export out{{{"idle", 0, 1}, {"run", 2, 3}, {"idle", 0, 0}, {"fly", 1, 2}}};
  add_item(out, "hero", {"", 0, 3}, 0, -1);
  add_item(out, "bat", {"", 0, 3}, 1, -1);
  const SheetRef sheet = loaded(out.load());
  CHECK(numbers_of(*sheet, "run") == std::vector{2, 3});
  CHECK(numbers_of(*sheet, "fly", 1) == std::vector{1, 2});
  CHECK(numbers_of(*sheet, "bat/idle", 1) == std::vector{0});
  out.tags = {{"run", 2, 3}};
  check_refusal(out.load(), ErrorCode::unsupported, {"hero.json: meta.frameTags", "several sprites"});
}

TEST_CASE("the cells of a sprite grid are frames of their own size, each with its own clips") {
  std::string frames;
  for (int i = 0; i < 4; ++i) {
    frames +=
        join({i == 0 ? "" : ",", R"({"filename":"g )", i / 2, R"(.ase","duration":)", 10 + (i / 2),
              R"(,"frame":{"w":1,"h":1,"x":)", i / 2, R"(,"y":)", i % 2,
              R"(},"sourceSize":{"w":2,"h":2},"spriteSourceSize":{"w":1,"h":1,"y":0,"x":)", 1 + (i % 2 * 2), "}}"});
  }
  const SheetRef sheet = loaded(Export{{{"wave", 0, 1}}, frames}.load(R"("data":"two)"
                                                                      "\n"
                                                                      R"(lines",)"));
  CHECK(std::pair(sheet->frames[1].trim_x, sheet->frames[1].full_width) == std::pair(1, 2));
  CHECK(numbers_of(*sheet, "1/wave", 1) == std::vector{0, 1});
}

TEST_CASE("a frame that is packed as a polygon has only the pixels within it, turned or not") {
  const std::string text = R"({"frames":[{"frame":{"x":4,"y":0,"w":4,"h":4},"rotated":false,)"
                           R"("verticesUV":[[4,0],[7,0],[4,3]],"triangles":[[0,1,2]]}]})";
  const Frame upright = loaded(try_sheet(text))->frames[0];
  CHECK(color_at(upright, 1, 0) == Color(0x050000));
  CHECK(color_at(upright, 2, 2).alpha == 0);
  const Frame turned = loaded(try_sheet(replaced(text, "false", "true")))->frames[0];
  CHECK(color_at(turned, 0, 3) == Color(0x040000));
  CHECK(color_at(turned, 2, 0).alpha == 0);
  check_refusal(try_sheet(replaced(text, "[0,1,2]", "[0,1,3]")), ErrorCode::bad_file, {"triangles[0][2]"});
}
