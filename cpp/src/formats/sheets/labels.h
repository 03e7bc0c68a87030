// What Aseprite's name for an exported frame says. By default it is "title (layer) #tag number.aseprite", without the
// parts that the export does not need; other formats have the same parts in other punctuation.
#pragma once

#include <span>

#include "formats/sheets/tags.h"

namespace graze::core {

struct Label {
  /// All that comes before the tag and the number.
  std::string_view source;
  /// Empty if it names none.
  std::string_view tag;
  std::optional<std::int32_t> number;
  /// Whether it is punctuated as by default, so that the number counts from 0.
  bool is_usual = false;
  /// Whether the tag has its "#".
  bool is_marked = false;

  [[nodiscard]] std::string_view title() const;
  [[nodiscard]] std::string_view layer() const;
};

std::vector<Label> read_labels(std::span<const Frame> frames, std::span<const FrameTag> tags);

}  // namespace graze::core
