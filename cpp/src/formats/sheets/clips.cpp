// Clips, from lists of frame names, or from frames that are numbered by name.
#include <map>

#include "formats/paths.h"
#include "formats/sheets/atlas.h"

namespace graze::core {
namespace {

void append(const Atlas& atlas, std::vector<ClipFrame>& frames, std::size_t index) {
  frames.push_back({static_cast<std::uint32_t>(index), atlas.durations[index]});
}

void add_loop(Atlas& atlas, std::string_view name, const std::vector<ClipFrame>& frames) {
  atlas.sheet.clips.push_back({std::string(name), frames, frames});
}

void read_animations(Atlas& atlas, const Node& animations) {
  std::map<std::string_view, std::size_t> by_name;
  for (std::size_t i = 0; i < atlas.sheet.frames.size(); ++i) by_name.try_emplace(atlas.sheet.frames[i].name, i);
  for (Node list; (list = animations.next(list)) && list.expect(itself, Scalar::Kind::list);) {
    std::vector<ClipFrame> clip;
    for (Node item; (item = list.next(item));) {
      const std::string_view name = item.text(itself);
      const auto found = by_name.find(name);
      if (found == by_name.end()) return item.reject(itself, {quote(name), " is not the name of a frame"});
      if (!atlas.import.spend_memory(2 * sizeof(ClipFrame), item)) return;
      append(atlas, clip, found->second);
    }
    if (!clip.empty()) add_loop(atlas, list.name(), clip);
  }
}

struct NumberedName {
  std::string_view stem;
  std::uint32_t number = 0;
};

// "walk_07.png" is number 7 of "walk". A name without a number has no stem.
NumberedName split_number(std::string_view name) {
  const std::string_view bare = without_extension(name);
  const std::size_t digits = bare.find_last_not_of("0123456789") + 1;
  if (digits == bare.size() || bare.size() - digits > 9) return {};
  NumberedName split{bare.substr(0, bare.substr(0, digits).find_last_not_of("_-./ ") + 1)};
  for (const char digit : bare.substr(digits)) split.number = (split.number * 10) + (digit - '0');
  return split;
}

void group_numbered_frames(Atlas& atlas) {
  std::map<std::string_view, std::multimap<std::uint32_t, std::size_t>> runs;
  for (std::size_t i = 0; i < atlas.sheet.frames.size(); ++i) {
    const NumberedName name = split_number(atlas.sheet.frames[i].name);
    if (!name.stem.empty()) runs[name.stem].emplace(name.number, i);
  }
  for (const auto& [stem, run] : runs) {
    std::vector<ClipFrame> clip;
    for (const auto& [number, index] : run) append(atlas, clip, index);
    if (clip.size() > 1) add_loop(atlas, stem, clip);
  }
}

}  // namespace

void read_clips(Atlas& atlas, const Node& root) {
  if (const Node animations = root.object("animations")) read_animations(atlas, animations);
  const std::size_t count = atlas.sheet.frames.size();
  if (!atlas.sheet.clips.empty() || count == 1) return;
  if (!atlas.timed) return group_numbered_frames(atlas);
  std::vector<ClipFrame> all;
  for (std::size_t i = 0; i < count; ++i) append(atlas, all, i);
  add_loop(atlas, "all", all);
}

}  // namespace graze::core
