// yyjson spells the numbers and strings. The layout is ours: one value or box a line, so that changes diff well.
#include <yyjson.h>

#include <algorithm>
#include <cstdlib>

#include "base/fail.h"
#include "base/utf8.h"
#include "formats/tuning.h"

namespace graze::core {
namespace {

using Lines = std::vector<std::string>;

std::string spell(const yyjson_val& value) {
  char* text = yyjson_val_write(&value, 0, nullptr);
  std::string spelt = text == nullptr ? "null" : text;
  std::free(text);
  return spelt;
}

std::string spell(double number) {
  yyjson_val value{};
  yyjson_set_real(&value, number);
  const std::string text = spell(value);
  return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

std::string spell(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const Character character = take_character(text);
    valid += character.valid ? character.bytes : "\ufffd";
  }
  yyjson_val value{};
  yyjson_set_strn(&value, valid.c_str(), valid.size());
  return spell(value);
}

std::string member(std::string_view name, std::string_view value) { return join({spell(name), ": ", value}); }

std::string block(const Lines& lines, const char* open = "{", const char* close = "}") {
  std::string text = open;
  for (const std::string& line : lines) {
    text += &line == lines.data() ? "\n  " : ",\n  ";
    for (const char c : line) {
      text += c;
      if (c == '\n') text += "  ";
    }
  }
  return join({text, lines.empty() ? "" : "\n", close});
}

std::string write_values(const std::vector<TunedValue>& values) {
  Lines lines;
  for (const TunedValue& value : values) {
    std::string spelt = value.number == 0 ? "false" : "true";
    if (value.kind == TunedValue::Kind::number) spelt = spell(value.number);
    if (value.kind == TunedValue::Kind::text) spelt = spell(value.text);
    lines.push_back(member(value.name, spelt));
  }
  return block(lines);
}

std::string write_boxes(const std::vector<Box>& boxes) {
  Lines lines;
  for (const Box& box : boxes) {
    lines.push_back(join({"{ \"name\": ", spell(box.name), ", \"x\": ", spell(box.x), ", \"y\": ", spell(box.y),
                          ", \"width\": ", spell(box.width), ", \"height\": ", spell(box.height), " }"}));
  }
  return block(lines, "[", "]");
}

// Members of members, with each outer name once, in the order in which they first come.
class Groups {
 public:
  void add(std::string_view group, std::string line) {
    const auto index = static_cast<std::size_t>(std::find(names_.begin(), names_.end(), group) - names_.begin());
    if (index == names_.size()) {
      names_.push_back(group);
      lines_.emplace_back();
    }
    lines_[index].push_back(std::move(line));
  }

  [[nodiscard]] std::string write() const {
    Lines groups;
    for (std::size_t i = 0; i < names_.size(); ++i) groups.push_back(member(names_[i], block(lines_[i])));
    return block(groups);
  }

 private:
  std::vector<std::string_view> names_;
  std::vector<Lines> lines_;
};

}  // namespace

std::string write_tuning(const TuningFile& tuning) {
  Groups movers;
  for (const TunedMover& mover : tuning.movers) movers.add(mover.tag, member(mover.type, write_values(mover.values)));
  Groups images;
  for (const TunedBoxes& frame : tuning.image_boxes) {
    images.add(frame.name, member(join({frame.frame}), write_boxes(frame.boxes)));
  }
  Lines tags;
  for (const TunedBoxes& tag : tuning.tag_boxes) tags.push_back(member(tag.name, write_boxes(tag.boxes)));

  Lines boxes;
  if (!tuning.image_boxes.empty()) boxes.push_back(member("images", images.write()));
  if (!tags.empty()) boxes.push_back(member("tags", block(tags)));
  Lines sections{member("version", join({tuning_version})), member("params", write_values(tuning.params))};
  if (!tuning.movers.empty()) sections.push_back(member("movers", movers.write()));
  if (!boxes.empty()) sections.push_back(member("boxes", block(boxes)));
  return block(sections) + '\n';
}

}  // namespace graze::core
