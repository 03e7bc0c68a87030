#include "formats/names.h"

#include "formats/utf8.h"

namespace graze::core {
namespace {

// Unicode's decompositions from U+00C0 to U+017F: the letter, and its mark counted from U+0300 as from '0'.
constexpr std::uint32_t first_accented = 0xc0;
constexpr std::string_view letters =
    "aaaaaa ceeeeiiii nooooo  uuuuy  aaaaaa ceeeeiiii nooooo  uuuuy yaaaaaaccccccccdd  eeeeeeeeeegggg"
    "gggghh  iiiiiiiii   jjkk llllll    nnnnnn   oooooo  rrrrrrsssssssstttt  uuuuuuuuuuuuwwyyyzzzzzz ";
constexpr std::string_view marks =
    "01238: W01280128 301238  01281  01238: W01280128 301238  01281 84466XX112277<<<<  446677XX<<2266"
    "77WW22  334466XX7   22WW 11WW<<    11WW<<   4466;;  11WW<<1122WW<<WW<<  334466::;;XX222281177<< ";

constexpr std::uint32_t first_syllable = 0xac00;
constexpr std::uint32_t vowels = 21;
constexpr std::uint32_t finals = 28;
constexpr std::uint32_t syllables = 19 * vowels * finals;

}  // namespace

std::string fold_name(std::string_view name) {
  std::string folded;
  for (std::size_t at = 0; at < name.size();) {
    const std::uint32_t code = read_utf8(name, at);
    const std::uint32_t accented = code - first_accented;
    const std::uint32_t syllable = code - first_syllable;
    if (accented < letters.size() && letters[accented] != ' ') {
      folded += letters[accented];
      append_utf8(folded, 0x300U + static_cast<std::uint32_t>(marks[accented] - '0'));
    } else if (syllable < syllables) {
      append_utf8(folded, 0x1100 + (syllable / finals / vowels));
      append_utf8(folded, 0x1161 + (syllable / finals % vowels));
      if (syllable % finals != 0) append_utf8(folded, 0x11a7 + (syllable % finals));
    } else {
      append_utf8(folded, code >= 'A' && code <= 'Z' ? code | 0x20U : code);
    }
  }
  return folded;
}

}  // namespace graze::core
