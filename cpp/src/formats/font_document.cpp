// A Document of BMFont's text format. A node is the place in the text where its line starts.
#include "formats/document.h"
#include "formats/text.h"

namespace graze::core {
namespace {

constexpr std::string_view blanks = " \t\r";

std::string_view take_until(std::string_view& text, std::string_view stops) {
  const std::string_view taken = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(taken.size());
  return taken;
}

/// There are no escapes, and a letter may be a quote itself, so only one at the end of a word closes.
std::string_view take_value(std::string_view& text) {
  if (!text.starts_with('"')) return take_until(text, blanks);
  std::size_t end = 1;
  while (end < text.size() &&
         (text[end] != '"' || (end + 1 < text.size() && blanks.find(text[end + 1]) == std::string_view::npos)))
    ++end;
  const std::string_view value = text.substr(1, end - 1);
  text.remove_prefix(std::min(end + 1, text.size()));
  return value;
}

class FontDocument final : public Document {
 public:
  FontDocument(std::string_view name, Faults& faults, std::string text)
      : Document(name, faults, true), text_("\n" + std::move(text)) {}

  [[nodiscard]] Node root() const override { return {this, text_.data(), "font"}; }

 private:
  [[nodiscard]] std::size_t offset_of(void* node) const { return static_cast<char*>(node) - text_.data(); }

  [[nodiscard]] std::string_view line_from(std::size_t offset) const {
    return std::string_view(text_).substr(offset, text_.find('\n', offset) - offset);
  }

  /// Where the next line that is not blank starts, or null.
  [[nodiscard]] char* line_after(void* node) const {
    const std::size_t start = text_.find_first_not_of(" \t\r\n", text_.find('\n', offset_of(node)));
    return start == std::string::npos ? nullptr : &text_[start];
  }

  [[nodiscard]] std::string_view tag_of(void* node) const {
    std::string_view line = line_from(offset_of(node));
    return take_until(line, blanks);
  }

  void* child(void* parent, const char* name) const override {
    void* line = parent == text_.data() ? line_after(parent) : nullptr;
    while (line != nullptr && tag_of(line) != name) line = line_after(line);
    return line;
  }

  Node next(void* parent, void* previous) const override {
    void* line = parent == text_.data() ? line_after(previous != nullptr ? previous : parent) : nullptr;
    return line != nullptr ? Node(this, line, tag_of(line)) : Node();
  }

  Scalar value(void* node, const char* field) const override {
    for (std::string_view rest = line_from(offset_of(node)); field != itself && !(rest = trim(rest)).empty();) {
      const std::string_view key = take_until(rest, "= \t\r");
      if (!rest.starts_with('=')) continue;
      rest.remove_prefix(1);
      const std::string_view found = take_value(rest);
      if (key == field) return {Scalar::Kind::text, 0, found};
    }
    return {};
  }

  std::string place(void* node) const override {
    return node == text_.data() ? "" : join({"line ", line_at(text_, offset_of(node)) - 1, ": ", tag_of(node)});
  }

  // After an empty line, which stands for the font.
  mutable std::string text_;
};

}  // namespace

std::unique_ptr<Document> parse_font_text(std::string_view name, std::string text, Faults& faults) {
  return std::make_unique<FontDocument>(name, faults, std::move(text));
}

}  // namespace graze::core
