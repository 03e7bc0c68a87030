#include "formats/png.h"

#include "texts.h"

using namespace graze;
using namespace graze::core;
using namespace graze::testing;

TEST_CASE("a PNG gives its stored pixels, alpha not premultiplied") {
  const Bytes rgba{255, 0, 0, 255, 1, 2, 3, 0, 200, 100, 50, 127, 9, 9, 9, 128};
  const PictureRef picture = loaded(decode_png(as_bytes(encode_png(2, 2, rgba))));
  CHECK(picture->width == 2);
  CHECK(picture->rgba == rgba);
  CHECK(loaded(decode_png(as_bytes(coordinate_png(200, 100))))->rgba[((200 * 99) + 199) * 4] == 199);
}

namespace {

/// Two pixels in one row.
Result<PictureRef> decode_pair(char depth, char type, const std::string& row, const std::string& chunks = "") {
  const std::string header{0, 0, 0, 2, 0, 0, 0, 1, depth, type, 0, 0, 0};
  return decode_png(as_bytes("\x89PNG\r\n\x1a\n" + png_chunk("IHDR", header) + chunks +
                             png_chunk("IDAT", zlib_stored('\0' + row)) + png_chunk("IEND", "")));
}

}  // namespace

TEST_CASE("a PNG of any colour type and depth gives RGBA, with its transparent colour") {
  const auto pixels = [](auto... parts) { return loaded(decode_pair(parts...))->rgba; };
  const auto clear = [](const std::string& data) { return png_chunk("tRNS", data); };
  constexpr char grey = 0, color = 2, indexed = 3, grey_alpha = 4, color_alpha = 6;
  CHECK(pixels('\2', grey, "\x60", clear({0, 2})) == Bytes{85, 85, 85, 255, 170, 170, 170, 0});
  CHECK(pixels('\2', grey, "\x70", clear("\xff\xff")) == Bytes{85, 85, 85, 255, 255, 255, 255, 0});
  CHECK(pixels('\20', grey, "\1\2\1\3", clear("\1\3")) == Bytes{1, 1, 1, 255, 1, 1, 1, 0});
  CHECK(pixels('\10', color, "\1\2\3\1\2\4", clear({0, 1, 0, 2, 0, 3})) == Bytes{1, 2, 3, 0, 1, 2, 4, 255});
  CHECK(pixels('\10', grey_alpha, "\1\2\3\4") == Bytes{1, 1, 1, 2, 3, 3, 3, 4});
  CHECK(pixels('\20', color_alpha, "\1.\2.\3.\4.\5.\6.\7.\10.") == Bytes{1, 2, 3, 4, 5, 6, 7, 8});
  const std::string palette = png_chunk("PLTE", "\1\2\3\4\5\6");
  CHECK(pixels('\4', indexed, "\x01", palette + clear("\7")) == Bytes{1, 2, 3, 7, 4, 5, 6, 255});
  CHECK(pixels('\4', indexed, "\x1f", palette) == Bytes{4, 5, 6, 255, 0, 0, 0, 255});
}

TEST_CASE("a PNG with an unknown layout or critical chunk, or without its palette, is refused") {
  const std::string row(32, 'a');
  const auto refused = [](Result<PictureRef> result) { return result.code() == ErrorCode::bad_file; };
  for (const char depth : {'\0', '\3', '\40'}) CHECK(refused(decode_pair(depth, 0, row)));
  for (const char type : {'\1', '\3', '\5', '\10'}) CHECK(refused(decode_pair(8, type, row)));
  CHECK(refused(decode_pair(16, 3, row, png_chunk("PLTE", "abc"))));
  CHECK(refused(decode_pair(8, 6, row, png_chunk("NEWS", ""))));
  CHECK(decode_pair(8, 6, row, png_chunk("nEWS", "")).ok());
}

TEST_CASE("a PNG that is cut off anywhere, or has any byte changed, is refused") {
  const std::string png = coordinate_png(3, 2);
  for (std::size_t at = 0; at < png.size(); ++at) {
    CAPTURE(at);
    check_refusal(decode_png(as_bytes(png.substr(0, at))), ErrorCode::bad_file, {at < 4 ? "" : "cut off"});
    std::string changed = png;
    changed[at] ^= 1;
    CHECK_FALSE(decode_png(as_bytes(changed)).ok());
  }
}

TEST_CASE("a PNG may have a damaged comment, and bytes after its end") {
  std::string comment = png_chunk("tEXt", "Author");
  comment.back() ^= 1;
  std::string png = coordinate_png(3, 2);
  png.insert(png.size() - 12, comment);
  CHECK(decode_png(as_bytes(png + "trailing")).ok());
}

TEST_CASE("a PNG's transparency may not be damaged, or outrun its palette") {
  std::string clear = png_chunk("tRNS", "\7");
  clear.back() ^= 1;
  check_refusal(decode_pair(8, 3, {0, 0}, png_chunk("PLTE", "abc") + clear), ErrorCode::bad_file, {"damaged"});
  check_refusal(decode_pair(8, 3, {0, 0}, png_chunk("PLTE", "abc") + png_chunk("tRNS", "ab")), ErrorCode::bad_file,
                {"tRNS"});
}

TEST_CASE("a PNG's data may go on a little after its last row, and end in a wrong Adler-32") {
  std::string data = zlib_stored(std::string("\0abcd", 5) + "more");
  data.back() ^= 1;
  CHECK(loaded(decode_png(as_bytes(png_around(1, 1, data))))->rgba == Bytes{'a', 'b', 'c', 'd'});
}

TEST_CASE("a PNG's size is checked before it is decoded, and its data may not outgrow that size") {
  check_refusal(decode_png(as_bytes(png_around(16385, 1, ""))), ErrorCode::limit, {"16385 by 1"});
  check_refusal(decode_png(as_bytes(png_around(0xffffffff, 0xffffffff, ""))), ErrorCode::limit, {"4294967295"});
  check_refusal(decode_png(as_bytes(png_around(0, 1, ""))), ErrorCode::bad_file, {"damaged"});
  check_refusal(decode_png(as_bytes(png_around(1, 1, zlib_stored(std::string(100'000, 0))))), ErrorCode::bad_file, {});
  check_refusal(decode_png(as_bytes(png_around(9, 9, zlib_stored(std::string(5, 0))))), ErrorCode::bad_file, {});
}

TEST_CASE("an image that cannot be loaded is named, with the cause") {
  MemoryFiles files{{"empty.png", ""},
                    {"page.png", "\n<!DOCTYPE html><title>404</title>"},
                    {"photo.png", "\xff\xd8\xff\xe0"},
                    {"notes.png", "hello"},
                    {"art/ship.png", coordinate_png(2, 2)}};
  check_refusal(load_image(files, "gone.png"), ErrorCode::not_found, {"gone.png: there is no such file"});
  check_refusal(load_image(files, "empty.png"), ErrorCode::bad_file, {"empty.png", "is empty"});
  check_refusal(load_image(files, "page.png"), ErrorCode::bad_file, {"page.png", "HTML page"});
  check_refusal(load_image(files, "photo.png"), ErrorCode::unsupported, {"photo.png", "browser"});
  check_refusal(load_image(files, "notes.png"), ErrorCode::bad_file, {"notes.png", "not a PNG"});
  CHECK(loaded(load_image(files, "./art\\ship.png"))->frames[0].full_width == 2);
}
