#include "formats/sheets/labels.h"

#include <algorithm>
#include <map>

namespace graze::core {
namespace {

constexpr std::string_view punctuation = " #_-./:";
constexpr std::size_t longest_tag = 128;

using Names = std::map<std::string_view, std::size_t>;

std::string_view without_punctuation(std::string_view text) {
  return text.substr(0, text.find_last_not_of(punctuation) + 1);
}

std::string_view without_file_type(std::string_view name) {
  for (const std::string_view ending : {".aseprite", ".ase", ".png", ".gif", ".bmp", ".jpg", ".webp", ".psd"}) {
    if (name.ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  return name;
}

/// Takes the longest name of a tag that ends the text, as whole words.
bool find_tag(std::string_view text, const Names& tags, bool must_be_marked, Label& label) {
  for (std::size_t start = text.size() - std::min(text.size(), longest_tag); start < text.size(); ++start) {
    const std::string_view before = text.substr(0, start);
    const bool is_marked = before.ends_with(" #");
    const bool starts_word = start == 0 || punctuation.find(before.back()) != std::string_view::npos;
    if (!(must_be_marked ? is_marked : starts_word) || !tags.contains(text.substr(start))) continue;
    label.source = without_punctuation(before);
    label.tag = text.substr(start);
    label.is_marked = is_marked;
    label.is_usual = label.is_usual || is_marked;
    return true;
  }
  return false;
}

Label read_label(std::string_view name, const Names& tags) {
  const std::string_view bare = without_file_type(name);
  const std::size_t digits = bare.find_last_not_of("0123456789") + 1;
  const std::string_view stem = bare.substr(0, digits);
  Label label{.source = bare, .is_usual = bare.size() < name.size()};
  if (digits == bare.size() || bare.size() - digits > 6) {
    find_tag(bare, tags, false, label);
    return label;
  }
  // A tag of one frame has no number, and its own name may end in one.
  const bool ends_with_tag = find_tag(bare, tags, true, label);
  if (ends_with_tag && !(stem.ends_with(' ') && find_tag(stem.substr(0, digits - 1), tags, true, label))) return label;
  label = {.source = without_punctuation(stem), .number = 0};
  for (const char digit : bare.substr(digits)) label.number = (*label.number * 10) + (digit - '0');
  label.is_usual = stem.ends_with(' ') && (bare[digits] != '0' || digits + 1 == bare.size());
  if (!find_tag(stem.substr(0, digits - 1), tags, true, label)) find_tag(label.source, tags, false, label);
  return label;
}

}  // namespace

std::string_view Label::title() const { return source.ends_with(')') ? source.substr(0, source.find(" (")) : source; }

std::string_view Label::layer() const {
  const std::string_view rest = source.substr(title().size());
  return rest.empty() ? rest : rest.substr(2, rest.size() - 3);
}

std::vector<Label> read_labels(std::span<const Frame> frames, std::span<const FrameTag> tags) {
  Names names;
  for (const FrameTag& tag : tags) names[tag.name] = std::max<std::size_t>(names[tag.name], tag.to - tag.from);
  const auto read_all = [&] {
    std::vector<Label> labels;
    for (const Frame& frame : frames) labels.push_back(read_label(frame.name, names));
    return labels;
  };
  // A file is often named as one of its tags. Its ending shows that, as do numbers that go on past the tag's.
  std::vector<Label> labels = read_all();
  std::map<std::string_view, std::size_t> last_numbers;
  for (const Label& label : labels) {
    if (!label.is_marked && label.is_usual && label.source.empty())
      last_numbers[label.tag] = std::max<std::size_t>(last_numbers[label.tag], label.number.value_or(0));
  }
  last_numbers.erase("");
  if (last_numbers.size() != 1) return labels;
  const auto [title, last] = *last_numbers.begin();
  if (last <= names[title] && !frames[0].name.ends_with(".aseprite")) return labels;
  names.erase(title);
  return read_all();
}

}  // namespace graze::core
