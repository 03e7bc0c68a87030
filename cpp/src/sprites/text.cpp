#include "sprites/text.h"

#include "base/fail.h"
#include "sprites/sprite_record.h"
#include "sprites/state_archive.h"

namespace graze::core {
namespace {

Status check_length(const char* field, std::size_t bytes, std::size_t limit) {
  if (bytes <= limit) return {};
  return fail(ErrorCode::limit, {field, " has ", bytes, " bytes, and the limit is ", limit});
}

Status check_font(std::string_view font, double size, double wrap) {
  if (font.empty()) return fail(ErrorCode::invalid_argument, {"font must not be empty"});
  GRAZE_TRY(check_length("font", font.size(), max_font_name_bytes));
  GRAZE_TRY(check_number("size", size, 1, max_font_size));
  return check_number("wrap", wrap, 0, max_text_wrap);
}

Text& text_to_change(SpriteRecord& sprite) {
  if (!sprite.text) sprite.text = std::make_unique<Text>();
  return *sprite.text;
}

}  // namespace

Status check_text(std::string_view content) { return check_length("text", content.size(), max_text_bytes); }

Status check_spans(std::span<const Span> spans) {
  std::size_t bytes = 0;
  for (const Span& span : spans) bytes += span.text.size();
  return check_length("text", bytes, max_text_bytes);
}

void Text::assign(std::string_view plain) {
  content = plain;
  runs.clear();
}

void Text::assign(std::span<const Span> spans) {
  assign(std::string_view());
  for (const Span& span : spans) {
    const auto begin = static_cast<std::uint32_t>(content.size());
    content += span.text;
    if (span.color && !span.text.empty())
      runs.push_back({begin, static_cast<std::uint32_t>(content.size()), *span.color});
  }
}

Status check_text_style(const TextStyle& style) { return check_font(style.font, style.size, style.wrap); }

void Lettering::assign(const TextStyle& style, ImageRecord* record) {
  font = style.font;
  bitmap_font = record;
  size = style.size;
  wrap = style.wrap;
  bold = style.bold;
  align = style.align;
}

Status set_text(SpriteRecord& sprite, std::string_view content) {
  GRAZE_TRY(check_text(content));
  text_to_change(sprite).assign(content);
  return {};
}

Status set_spans(SpriteRecord& sprite, std::span<const Span> spans) {
  GRAZE_TRY(check_spans(spans));
  text_to_change(sprite).assign(spans);
  return {};
}

Status set_text_style(SpriteRecord& sprite, const TextStyle& style, ImageRecord* bitmap_font) {
  GRAZE_TRY(check_text_style(style));
  text_to_change(sprite).lettering.assign(style, bitmap_font);
  return {};
}

void archive(StateArchive& archive, Text& text) {
  Lettering& lettering = text.lettering;
  archive.fields(text.content, lettering.font, lettering.size, lettering.wrap, lettering.bold);
  archive.choice(lettering.align, Align::right);
  archive.image(lettering.bitmap_font);
  archive.require(check_text(text.content).ok() && check_font(lettering.font, lettering.size, lettering.wrap).ok(),
                  "a sprite's text");
}

void archive_runs(StateArchive& archive, Text& text) {
  std::uint32_t reached = 0;
  archive.list(text.runs, [&](ColorRun& run) {
    archive.fields(run.begin, run.end, run.color);
    archive.require(reached <= run.begin && run.begin < run.end && run.end <= text.content.size(), "a text's colours");
    reached = run.end;
  });
}

}  // namespace graze::core
