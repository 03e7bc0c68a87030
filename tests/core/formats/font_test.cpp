// BMFont, in text and XML.
#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

namespace {

std::string font_text() {
  return R"(info face="A "Fine" One" charset="" unicode=1
common lineHeight=9 base=7 pages=2 packed=0
page id=0 file="first page.png"
page id=1 file="second.png"
chars count=3
char id=233 x=1 y=2 width=3 height=4 xoffset=-1 yoffset=2 xadvance=5 page=1 chnl=2
char id=34 letter=""" x=4 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=3 page=0
char id=32   x=99 y=99 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0
kernings count=2
kerning first=34 second=233 amount=-2
kerning first=34 second=65 amount=-1
)";
}

Result<SheetRef> try_font(const std::string& text) {
  MemoryFiles files{
      {"a.fnt", text}, {"first page.png", coordinate_png(8, 8, 1)}, {"second.png", coordinate_png(8, 8, 2)}};
  return load_font(files, "a.fnt");
}

}  // namespace

TEST_CASE("a font's glyphs come from their own pages, with their offsets, advances and kernings") {
  const SheetRef font = loaded(try_font(font_text()));
  REQUIRE(font->frames.size() == 3);
  CHECK(font->frames[2].name == "é");
  CHECK(color_at(font->frames[2], 0, 0) == Color(0x010202));
  CHECK(color_at(font->frames[1], 0, 0) == Color(0x040001));
  CHECK((font->font.glyphs[2].offset == Vec2{-1, 2} && font->font.glyphs[2].advance == 5));
  REQUIRE(font->font.kernings.size() == 1);
  CHECK((font->font.kernings[0].first == 1 && font->font.kernings[0].amount == -2));
  CHECK(loaded(try_font("\xef\xbb\xbf" + replaced(font_text(), "\n", " \r\n\r\n")))->checksum == font->checksum);
  CHECK(
      loaded(
          try_font(
              R"(<font><common lineHeight="9"/><pages><page id="0" file="first page.png"/><page id="1" file="second.png"/></pages><chars>
    <char id="233" x="1" y="2" width="3" height="4" xoffset="-1" yoffset="2" xadvance="5" page="1"/>
    <char id="34" x="4" y="0" width="2" height="2" xoffset="0" yoffset="0" xadvance="3"/>
    <char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="4"/></chars>
    <kernings><kerning first="34" second="233" amount="-2"/></kernings></font>)"))
          ->checksum == font->checksum);
}

TEST_CASE("a packed font's glyph is one channel, and an ANSI font's codes are those of Windows") {
  CHECK(color_at(loaded(try_font(replaced(font_text(), "packed=0", "packed=1")))->frames[2], 0, 1) ==
        Color(0xffffff, 3));
  const std::string ansi = replaced(replaced(font_text(), R"("" unicode=1)", R"("ANSI" unicode=0)"), "233", "128");
  CHECK(loaded(try_font(ansi))->frames[2].name == "€");
  check_refusal(try_font(replaced(ansi, "ANSI", "RUSSIAN")), ErrorCode::unsupported,
                {"a.fnt: line 1: info.charset", "Unicode"});
}

TEST_CASE("a font that is cut off, damaged or of another kind is refused by line") {
  const std::string text = font_text();
  check_refusal(try_font(text.substr(0, text.find("char id=32"))), ErrorCode::bad_file,
                {"line 5: chars.count", "cut off"});
  check_refusal(try_font(text.substr(0, text.size() - 6)), ErrorCode::bad_file, {"line 11: kerning.amount is missing"});
  check_refusal(try_font(replaced(text, "x=4", "x=7")), ErrorCode::bad_file, {"line 7: char reaches (9, 2)"});
  check_refusal(try_font(replaced(text, "page=1", "page=2")), ErrorCode::bad_file, {"line 6: char.page"});
  check_refusal(try_font(replaced(text, "second.png", "gone.png")), ErrorCode::not_found, {"gone.png"});
  check_refusal(try_font("{}"), ErrorCode::bad_file, {"is not a BMFont font"});
  check_refusal(try_font(text + "distanceField fieldType=msdf"), ErrorCode::unsupported, {"distanceField"});
  check_refusal(try_font("BMF\x03\x01"), ErrorCode::unsupported, {"binary"});
}
