// The tags and slices of an Aseprite export, put on the frames that they were meant for.
#include "formats/sheets/atlas.h"
#include "formats/sheets/numbering.h"

namespace graze::core {
namespace {

FrameTag read_tag(const Node& node) {
  FrameTag tag{std::string(node.text("name")), node.integer("from", required, 0, max_frames)};
  tag.to = node.integer("to", required, tag.from, max_frames);
  tag.direction =
      static_cast<Direction>(node.choice("direction", {"forward", "reverse", "pingpong", "pingpong_reverse"}));
  tag.repeat = node.integer("repeat", 0, 0);
  return tag;
}

Rect read_rect(const Node& node) {
  return {node.number("x", required), node.number("y", required), node.number("w", required, 0),
          node.number("h", required, 0)};
}

Slice read_slice(Import& import, const Node& node) {
  Slice slice{std::string(node.text("name"))};
  for (const Node& item : node.list("keys")) {
    SliceKey key{item.unsigned_integer("frame", required), read_rect(item.required_object("bounds"))};
    if (!slice.keys.empty() && key.frame < slice.keys.back().frame)
      item.reject("frame", {"comes before that of the previous key"});
    if (const Node pivot = item.object("pivot")) key.pivot = {pivot.number("x", required), pivot.number("y", required)};
    if (item.has("center") && import.refines()) key.center = read_rect(item.object("center"));
    slice.keys.push_back(key);
  }
  return slice;
}

void add_plain_clip(Atlas& atlas, const FrameTag& tag, const Node& node) {
  const std::size_t count = atlas.sheet.frames.size();
  if (static_cast<std::size_t>(tag.to) >= count) {
    return node.reject(
        "to", {"is ", tag.to, ", but the last frame is ", count - 1, ": export all frames, without Ignore Empty"});
  }
  std::vector<ClipFrame> frames;
  for (std::int32_t i = tag.from; i <= tag.to; ++i)
    frames.push_back({static_cast<std::uint32_t>(i), atlas.durations[i]});
  atlas.import.check(add_clip(atlas.sheet, tag, std::move(frames), atlas.import.budget), node);
}

class RenumberedClips {
 public:
  RenumberedClips(Atlas& atlas, const Numbering& numbering) : atlas_(atlas), numbering_(numbering) {
    for (const ExportedSprite& sprite : numbering.sprites) {
      std::map<std::int32_t, double>& durations = durations_.emplace_back();
      for (const Strip& strip : sprite.strips) {
        for (const auto& [number, frame] : strip.frames) durations.try_emplace(number, atlas.durations[frame]);
      }
    }
  }

  /// By the tag's own name it is the clip of the first layer that has any of it. Otherwise each has one: "body/run".
  void add(const FrameTag& tag, std::int32_t index, const Node& node, bool for_each_strip) {
    const std::int32_t owner = numbering_.owners[index];
    if (owner < 0) return;
    const ExportedSprite& sprite = numbering_.sprites[owner];
    const double work = (tag.to - tag.from + 1.0) * static_cast<double>(sprite.strips.size());
    if (!atlas_.import.spend_memory(4 * work, node) || !is_whole(tag, index, node)) return;
    for (const Strip& strip : sprite.strips) {
      const auto first = strip.frames.lower_bound(tag.from);
      if (first == strip.frames.end() || first->first > tag.to || (for_each_strip && strip.name.empty())) continue;
      FrameTag named = tag;
      if (for_each_strip) named.name = join({strip.name, "/", tag.name});
      std::vector<ClipFrame> frames;
      for (std::int32_t number = tag.from; number <= tag.to; ++number) {
        const auto found = strip.frames.find(number);
        frames.push_back(
            {found != strip.frames.end() ? found->second : blank_like(first->second), durations_[owner][number]});
        if (const auto own = strip.repeats.find({index, number}); own != strip.repeats.end())
          frames.back().frame = own->second;
      }
      if (!atlas_.import.check(add_clip(atlas_.sheet, named, std::move(frames), atlas_.import.budget), node) ||
          !for_each_strip)
        return;
    }
  }

  void finish() { atlas_.sheet.frames.insert(atlas_.sheet.frames.end(), blanks_.begin(), blanks_.end()); }

 private:
  bool is_whole(const FrameTag& tag, std::int32_t index, const Node& node) {
    const std::int32_t owner = numbering_.owners[index];
    for (std::int32_t number = tag.from; number <= tag.to; ++number) {
      if (durations_[owner].contains(number)) continue;
      if (!numbering_.sprites[owner].is_by_tags || has_own_frames(index)) {
        node.reject(itself, {quote(tag.name), " lacks its frame ", number, ": export all frames, without Ignore Empty"},
                    ErrorCode::unsupported);
      }
      return false;
    }
    return true;
  }

  bool has_own_frames(std::int32_t tag) {
    if (named_after_.empty()) {
      named_after_.resize(numbering_.owners.size() + 1);
      for (const std::int32_t each : numbering_.tags) named_after_[each + 1] = 1;
    }
    return named_after_[tag + 1] != 0;
  }

  /// For where one layer is empty and another is not. It comes after the file's own frames.
  std::uint32_t blank_like(std::uint32_t index) {
    const Frame& like = atlas_.sheet.frames[index];
    if (blanks_.empty() || blanks_.back().full_width != like.full_width ||
        blanks_.back().full_height != like.full_height)
      blanks_.push_back(cut_frame(like, like.full_width, 0, like.full_width, like.full_height));
    return static_cast<std::uint32_t>(atlas_.sheet.frames.size() + blanks_.size() - 1);
  }

  Atlas& atlas_;
  const Numbering& numbering_;
  /// Of each sprite's frames, by their numbers.
  std::vector<std::map<std::int32_t, double>> durations_;
  Bytes named_after_;
  std::vector<Frame> blanks_;
};

}  // namespace

void read_tags_and_slices(Atlas& atlas, const Node& meta) {
  Import& import = atlas.import;
  const std::vector<Node> nodes = meta.list("frameTags");
  std::vector<FrameTag> tags;
  std::vector<Slice> slices;
  tags.reserve(nodes.size());
  for (const Node& node : nodes) tags.push_back(read_tag(node));
  for (const Node& node : meta.list("slices")) slices.push_back(read_slice(import, node));
  if (!import.ok()) return;

  Result<Numbering> found = tags.empty() && slices.empty() ? Numbering() : recover_numbering(atlas.sheet.frames, tags);
  if (!import.check(found.status(), meta.child("frameTags"))) return;
  const Numbering& numbering = *found;
  const bool is_renumbered = !numbering.sprites.empty() && import.refines();
  if (is_renumbered && numbering.sprites.size() > 1 && !slices.empty()) {
    return meta.reject("slices",
                       {"are those of several sprites, and nothing tells which is whose: export each sprite by itself"},
                       ErrorCode::unsupported);
  }
  for (std::size_t i = 0; is_renumbered && i < atlas.sources.size(); ++i)
    atlas.sources[i].number = numbering.numbers[i];
  const Node place = slices.empty() ? atlas.root : meta.child("slices");
  if (!import.check(apply_slices(atlas.sheet.frames, atlas.sources, slices, import.options.slice, import.budget),
                    place))
    return;

  for (std::size_t i = 0; !is_renumbered && i < tags.size() && import.ok(); ++i)
    add_plain_clip(atlas, tags[i], nodes[i]);
  if (!is_renumbered) return;
  RenumberedClips clips(atlas, numbering);
  for (const bool for_each_strip : {false, true}) {
    for (std::size_t i = 0; i < tags.size() && import.ok(); ++i)
      clips.add(tags[i], static_cast<std::int32_t>(i), nodes[i], for_each_strip);
  }
  clips.finish();
  if (atlas.sheet.frames.size() > max_frames)
    place.reject(itself, {"goes past the limit of ", max_frames, " frames"}, ErrorCode::limit);
}

}  // namespace graze::core
