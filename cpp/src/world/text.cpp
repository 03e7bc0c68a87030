#include "world/text.h"

#include "world/state_archive.h"
#include "world/world.h"

namespace graze::core {
namespace {

Status check_length(const char* field, std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return {};
  return fail(ErrorCode::limit, {field, " has ", text.size(), " bytes, and the limit is ", limit});
}

Status check_lettering(const Lettering& lettering) {
  if (lettering.font.empty()) return fail(ErrorCode::invalid_argument, {"font must not be empty"});
  GRAZE_TRY(check_length("font", lettering.font, max_font_name_bytes));
  GRAZE_TRY(check_number("size", lettering.size, 1, max_font_size));
  return check_number("wrap", lettering.wrap, 0, max_text_wrap);
}

Text& text_to_change(World& world, SpriteRecord& sprite) {
  note_edit(world);
  if (!sprite.text) sprite.text = std::make_unique<Text>();
  return *sprite.text;
}

}  // namespace

Status check_text(std::string_view content) { return check_length("text", content, max_text_bytes); }

Result<Lettering> make_lettering(const TextStyle& style, ImageRecord* bitmap_font) {
  Lettering lettering{style.font, bitmap_font, style.size, style.wrap, style.bold, style.align};
  GRAZE_TRY(check_lettering(lettering));
  return lettering;
}

Status set_text(World& world, SpriteRecord& sprite, std::string_view content) {
  GRAZE_TRY(check_text(content));
  text_to_change(world, sprite).content = content;
  return {};
}

Status set_text_style(World& world, SpriteRecord& sprite, const TextStyle& style, ImageRecord* bitmap_font) {
  Result<Lettering> lettering = make_lettering(style, bitmap_font);
  if (!lettering) return lettering.status();
  text_to_change(world, sprite).lettering = *std::move(lettering);
  return {};
}

void archive(StateArchive& archive, Text& text) {
  Lettering& lettering = text.lettering;
  archive.fields(text.content, lettering.font, lettering.size, lettering.wrap, lettering.bold);
  archive.choice(lettering.align, Align::right);
  archive.image(lettering.bitmap_font);
  archive.require(check_text(text.content).ok() && check_lettering(lettering).ok(), "a sprite's text");
}

}  // namespace graze::core
