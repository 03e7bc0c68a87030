#include "formats/bmfont.h"

#include <array>
#include <map>

#include "formats/paths.h"
#include "formats/text.h"

namespace graze::core {
namespace {

constexpr double max_metric = max_picture_side;
constexpr std::size_t red = 0;

struct Page {
  PictureRef picture;
  /// Eight bits a pixel, saved as a grey picture.
  bool is_grey = false;
  /// White glyphs, made from each of the four channels when they are first needed.
  std::array<PictureRef, 4> channels{};
};

bool is_opaque_grey(const Bytes& rgba) {
  bool varies = false;
  for (std::size_t at = 0; at < rgba.size(); at += 4) {
    if (rgba[at] != rgba[at + 1] || rgba[at] != rgba[at + 2] || rgba[at + 3] != 255) return false;
    varies = varies || rgba[at] != rgba[0];
  }
  return varies;
}

/// In XML the items are inside their group, and in text they follow it.
std::vector<Node> items_of(const Node& root, const char* group_tag, const char* tag) {
  const Node group = root.child(group_tag);
  if (group.next({})) return group.list(itself, tag);
  std::vector<Node> items = root.list(itself, tag);
  // Only the count can show that a text is cut off. Some tools miscount, which does no harm if other lines follow.
  const double count = group.number("count", 0);
  const Node last = items.empty() ? group : items.back();
  if (static_cast<double>(items.size()) < count && !root.next(last))
    group.reject("count", {"is ", count, ", but the file is cut off after ", items.size()});
  return items;
}

class FontReader {
 public:
  FontReader(Import& import, const Node& root) : import_(import), root_(root), info_(root.child("info")) {}

  Result<SheetRef> read() {
    if (!is_font(root_)) root_.reject(itself, {"is not a BMFont font"});
    const Node common = root_.required_object("common");
    root_.child("distanceField")
        .reject(itself, {"is not supported: export a plain bitmap font"}, ErrorCode::unsupported);
    sheet_.font.line_height = common.number("lineHeight", required, 1, max_metric);
    is_packed_ = common.flag("packed", false);
    charset_ = info_.text("unicode") == "0" ? info_.text("charset") : "";
    read_pages();
    if (import_.ok() && !import_.waiting()) read_glyphs();
    if (import_.ok() && !import_.waiting()) read_kernings();
    GRAZE_TRY(import_.finish());
    sheet_.name = root_.file();
    return seal(std::move(sheet_));
  }

 private:
  void read_pages() {
    Allowance count{"images", 1024};
    const std::vector<Node> nodes = items_of(root_, "pages", "page");
    // People rename the two files together, and leave the old name inside.
    std::vector<std::string> guesses;
    if (nodes.size() == 1) guesses.push_back(join({without_extension(file_name(root_.file())), ".png"}));
    for (const Node& node : nodes) {
      if (!import_.spend(count, 1, node)) return;
      const PictureRef picture = import_.picture(node, "file", {}, guesses);
      if (picture && import_.spend(import_.budget.painting, 1.0 * picture->width * picture->height, node))
        pages_[node.integer("id", required, 0)] = {picture, is_opaque_grey(picture->rgba)};
    }
  }

  /// Empty for what is never drawn.
  std::string character_of(const Node& node, const char* field) const {
    constexpr std::u16string_view ansi_from_128 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    std::int32_t code = node.integer(field, required, -1, 0x10ffff);
    if (code >= 128 && charset_ == "ANSI") {
      if (code < 160) code = ansi_from_128[code - 128];
    } else if (code >= 128 && !charset_.empty()) {
      info_.reject("charset", {quote(charset_), " is not supported: export the font as Unicode"},
                   ErrorCode::unsupported);
    }
    return code < ' ' ? "" : encode_character(code);
  }

  PictureRef picture_of(const Node& glyph) {
    const auto found = pages_.find(glyph.integer("page", 0));
    if (found == pages_.end()) {
      glyph.reject("page", {"is not one of the font's pages"});
      return nullptr;
    }
    Page& page = found->second;
    constexpr std::array channel_bits{4, 2, 1, 8};
    std::size_t channel =
        std::ranges::find(channel_bits, is_packed_ ? glyph.integer("chnl", 15) : 15) - channel_bits.begin();
    if (page.is_grey) channel = red;
    if (channel == channel_bits.size()) return page.picture;
    const Picture& source = *page.picture;
    if (!page.channels[channel] && import_.spend(import_.budget.pixels, 1.0 * source.width * source.height, glyph)) {
      Bytes rgba(source.rgba.size(), 255);
      for (std::size_t at = 0; at < rgba.size(); at += 4) rgba[at + 3] = source.rgba[at + channel];
      page.channels[channel] = *make_picture(source.width, source.height, std::move(rgba));
    }
    return page.channels[channel];
  }

  void add_glyph(const std::string& character, const Node& node) {
    const PictureRef picture = picture_of(node);
    if (!picture) return;
    const std::int32_t x = node.integer("x", required);
    const std::int32_t y = node.integer("y", required);
    const std::int32_t width = node.integer("width", required, 0, max_metric);
    const std::int32_t height = node.integer("height", required, 0, max_metric);
    Frame frame{.picture = picture, .full_width = 1, .full_height = 1};
    if (width > 0 && height > 0) {
      if (x < 0 || y < 0 || x + width > picture->width || y + height > picture->height) {
        return node.reject(itself, {"reaches (", x + width, ", ", y + height, "), outside its page of ", picture->width,
                                    " by ", picture->height});
      }
      frame = cut_frame(frame_of_picture(picture), x, y, width, height);
    }
    frame.name = character;
    const auto metric = [&](const char* field) { return node.number(field, required, -max_metric, max_metric); };
    sheet_.font.glyphs.push_back({{metric("xoffset"), metric("yoffset")}, metric("xadvance")});
    sheet_.frames.push_back(std::move(frame));
  }

  void read_glyphs() {
    Allowance count{"characters", max_frames};
    std::map<std::string, Node> sorted;
    for (const Node& node : items_of(root_, "chars", "char")) {
      if (!import_.spend(count, 1, node)) return;
      sorted[character_of(node, "id")] = node;
    }
    sorted.erase("");
    if (sorted.empty()) root_.reject(itself, {"has no characters"});
    for (const auto& [character, node] : sorted) {
      if (import_.ok()) add_glyph(character, node);
    }
  }

  void read_kernings() {
    const std::vector<Frame>& frames = sheet_.frames;
    const auto index_of = [&](const Node& node, const char* field) -> std::uint64_t {
      const std::string character = character_of(node, field);
      const auto found = std::ranges::lower_bound(frames, character, {}, &Frame::name);
      return found != frames.end() && found->name == character ? found - frames.begin() : frames.size();
    };
    std::map<std::uint64_t, FontMetrics::Kerning> sorted;
    for (const Node& node : items_of(root_, "kernings", "kerning")) {
      const std::uint64_t first = index_of(node, "first");
      const std::uint64_t second = index_of(node, "second");
      const double amount = node.number("amount", required, -max_metric, max_metric);
      if (!import_.spend_memory(record_bytes, node)) return;
      if (std::max(first, second) < frames.size())
        sorted[(first << 32U) | second] = {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(second),
                                           amount};
    }
    for (const auto& [order, kerning] : sorted) sheet_.font.kernings.push_back(kerning);
  }

  Import& import_;
  Node root_;
  Node info_;
  /// Empty for Unicode.
  std::string_view charset_;
  bool is_packed_ = false;
  std::map<std::int32_t, Page> pages_;
  Sheet sheet_;
};

}  // namespace

Result<SheetRef> read_font(Import& import, const Node& root) { return FontReader(import, root).read(); }

}  // namespace graze::core
