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
