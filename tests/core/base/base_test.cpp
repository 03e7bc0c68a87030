#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <set>

#include "base/archive.h"
#include "base/checksum.h"
#include "base/fail.h"

using namespace graze;
using namespace graze::core;

TEST_CASE("messages show numbers as people write them") {
  CHECK(join({0, " ", -12, " ", 0.25, " ", 1.0 / 3}) == "0 -12 0.25 0.333333333333333");
  CHECK(join({1e15, " ", -2.5e-9, " ", std::nan(""), " ", -HUGE_VAL}) == "1e+15 -2.5e-09 NaN -Infinity");
  CHECK(check_number("x", std::nan("")).message() == "x must be a finite number, not NaN");
  CHECK(check_integer("steps", 1.5, 0, 9).message() == "steps must be a whole number, not 1.5");
}

TEST_CASE("an error is reported only if nobody looked at it") {
  Unhandled unhandled;
  CHECK_FALSE(unhandled.watch(fail(ErrorCode::limit, {"seen"})).ok());
  CHECK_FALSE(unhandled.any());
  unhandled.watch(fail(ErrorCode::limit, {"first"}));
  unhandled.watch(fail(ErrorCode::limit, {"second"}));
  CHECK(unhandled.take().message() == "first");
  CHECK_FALSE(unhandled.any());
}

TEST_CASE("an archive gives back the bits of every number, and refuses every cut") {
  std::vector<double> numbers{0, -0.0, 1, -1, 0.1, 999999999, -999999999, 1e9, 5e-324, 1e308};
  std::string text = "Graze";
  std::int32_t lowest = INT32_MIN;
  Bytes bytes;
  Archive writer(&bytes);
  writer.list(numbers);
  writer.fields(text, lowest);

  for (std::size_t size = 0; size <= bytes.size(); ++size) {
    std::vector<double> read_numbers;
    std::string read_text;
    std::int32_t read_lowest = 0;
    Archive reader(ByteView(bytes).first(size));
    reader.list(read_numbers);
    reader.fields(read_text, read_lowest);
    REQUIRE(reader.ok() == (size == bytes.size()));
    if (!reader.ok()) continue;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      CHECK(std::bit_cast<std::uint64_t>(read_numbers[i]) == std::bit_cast<std::uint64_t>(numbers[i]));
    }
    CHECK(read_text == text);
    CHECK(read_lowest == lowest);
  }
}

TEST_CASE("a checksum notices each flipped bit, and each added zero") {
  Bytes bytes(70);
  std::set<std::uint64_t> sums;
  for (std::size_t size = 0; size <= bytes.size(); ++size) sums.insert(checksum(ByteView(bytes).first(size)));
  for (std::size_t bit = 0; bit < bytes.size() * 8; ++bit) {
    bytes[bit / 8] = static_cast<std::uint8_t>(1U << (bit % 8));
    sums.insert(checksum(bytes));
    bytes[bit / 8] = 0;
  }
  CHECK(sums.size() == 71 + (70 * 8));
}
