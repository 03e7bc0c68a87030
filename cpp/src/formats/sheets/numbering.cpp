#include "formats/sheets/numbering.h"

#include <algorithm>

#include "formats/document.h"

namespace graze::core {
namespace {

using Indices = std::vector<std::int32_t>;
using TagsByName = std::map<std::string_view, Indices>;

/// Frames with the same source. Sprite Grid gives the cells of one frame the same name, so repeats are told apart.
struct Run {
  const Label* first;
  std::int32_t cell;
  Indices frames{};
};

/// The runs of one sprite.
struct Group {
  std::string_view title;
  std::vector<Run> runs{};
  std::int32_t last_number = 0;
  TagsByName labelled{};
};

bool spans(const FrameTag& tag, std::int32_t number) { return tag.from <= number && number <= tag.to; }

/// Tags are listed sprite by sprite, each sprite's from left to right and the longer first.
bool starts_over(const FrameTag& before, const FrameTag& tag, bool even_if_equal) {
  return tag.from < before.from || (tag.from == before.from && tag.to >= before.to + (even_if_equal ? 0 : 1));
}

class Recovery {
 public:
  Recovery(std::span<const Frame> frames, std::span<const FrameTag> tags)
      : frames_(frames), tags_(tags), labels_(read_labels(frames, tags)) {
    for (const Label& label : labels_) {
      if (label.number) lowest_ = std::min(lowest_, *label.number);
      is_usual_ = is_usual_ && label.is_usual;
    }
    for (const FrameTag& tag : tags) last_tagged_ = std::max(last_tagged_, tag.to);
  }

  Result<Numbering> run() {
    find_groups();
    if (is_plain()) return Numbering();
    Result<Numbering> numbering = number();
    // Names of somebody's own making need not mean anything.
    if (!is_usual_ && last_tagged_ < count() && (!numbering.ok() || leaves_tag_out(*numbering))) return Numbering();
    return numbering;
  }

 private:
  [[nodiscard]] std::int32_t count() const { return static_cast<std::int32_t>(frames_.size()); }

  void find_groups() {
    // In another format, only the order of the tags tells layers from sprites.
    bool are_layers = !is_usual_;
    for (std::size_t i = 1; i < tags_.size(); ++i)
      are_layers = are_layers && !starts_over(tags_[i - 1], tags_[i], true);
    std::map<std::string_view, std::size_t> by_title;
    std::map<std::pair<std::string_view, std::int32_t>, std::size_t> by_source;
    for (std::int32_t i = 0, cell = 0; i < count(); ++i) {
      const Label& label = labels_[i];
      cell = i > 0 && frames_[i].name == frames_[i - 1].name ? cell + 1 : 0;
      const std::string_view title = are_layers ? "" : label.title();
      const std::size_t index = by_title.try_emplace(title, groups_.size()).first->second;
      Group& group = index == groups_.size() ? groups_.emplace_back(title) : groups_[index];
      const std::size_t run = by_source.try_emplace({label.source, cell}, group.runs.size()).first->second;
      if (run == group.runs.size()) group.runs.push_back({&label, cell});
      group.runs[run].frames.push_back(i);
      group.last_number = std::max(group.last_number, label.number.value_or(0));
      if (!label.tag.empty()) group.labelled[label.tag];
    }
  }

  [[nodiscard]] bool is_plain() const {
    const auto says_nothing = [](const Label& label) { return !label.number && label.tag.empty(); };
    if (std::ranges::all_of(labels_, says_nothing)) return last_tagged_ > 0 || !is_usual_;
    if (groups_.size() > 1 || groups_[0].runs.size() > 1) return false;
    bool is_consecutive = true;
    for (std::int32_t i = 0; i < count(); ++i) is_consecutive = is_consecutive && labels_[i].number == lowest_ + i;
    // From 1, they are either in another format or lack an empty first frame.
    const bool may_count_from_one =
        !is_usual_ || (last_tagged_ == count() - 1 && !frames_[0].name.ends_with(".aseprite"));
    if (groups_[0].labelled.empty())
      return is_consecutive && (lowest_ == 0 || (last_tagged_ < count() && may_count_from_one));
    TagsByName by_name = groups_[0].labelled;
    for (std::size_t i = 0; i < tags_.size(); ++i) by_name[tags_[i].name].push_back(static_cast<std::int32_t>(i));
    for (std::int32_t i = 0; i < count(); ++i) {
      if (labels_[i].tag.empty()) continue;
      const Indices& named = by_name[labels_[i].tag];
      const auto found = std::ranges::partition_point(named, [&](std::int32_t tag) { return tags_[tag].to < i; });
      if (found == named.end() || !spans(tags_[*found], i)) return false;
      const std::int32_t number = labels_[i].number.value_or(i);
      if (labels_[i].is_marked && number != i && number != i - tags_[*found].from) return false;
    }
    return last_tagged_ < count();
  }

  [[nodiscard]] bool could_own(const Group& group, const FrameTag& tag) const {
    return group.labelled.empty() ? tag.to <= group.last_number : group.labelled.contains(tag.name);
  }

  /// Gives each tag the earliest sprite that it could belong to, or else the latest. Empty if they do not fit.
  [[nodiscard]] Indices assign(std::span<const std::size_t> order, bool is_forward, bool splits_equals) const {
    Indices owners(tags_.size(), -1);
    const auto sprites = static_cast<std::int32_t>(groups_.size());
    const std::int32_t step = is_forward ? 1 : -1;
    std::int32_t sprite = is_forward ? 0 : sprites - 1;
    for (std::size_t done = 0; done < order.size(); ++done) {
      const std::size_t at = is_forward ? done : order.size() - 1 - done;
      const std::size_t later = is_forward ? at : at + 1;
      if (done > 0 && starts_over(tags_[order[later - 1]], tags_[order[later]], splits_equals)) sprite += step;
      while (sprite >= 0 && sprite < sprites && !could_own(groups_[sprite], tags_[order[at]])) sprite += step;
      if (sprite < 0 || sprite >= sprites) return {};
      owners[order[at]] = sprite;
    }
    return owners;
  }

  /// Empty if it cannot be told.
  [[nodiscard]] Indices find_owners() const {
    if (groups_.size() == 1) return Indices(tags_.size(), 0);
    TagsByName labelled;
    for (const Label& label : labels_) labelled[label.tag];
    const bool all_are_labelled = !labelled.contains("");
    std::vector<std::size_t> exported;
    for (std::size_t i = 0; i < tags_.size(); ++i) {
      if (!all_are_labelled || labelled.contains(tags_[i].name)) exported.push_back(i);
    }
    for (const bool splits_equals : {false, true}) {
      Indices earliest = assign(exported, true, splits_equals);
      if (earliest == assign(exported, false, splits_equals)) return earliest;
    }
    return {};
  }

  /// A number beside a tag counts either from the tag's start or from the sprite's, and from 0 or 1.
  bool number_run(const Run& run, const TagsByName& tags, bool from_tag, std::int32_t base, Numbering& out) const {
    struct Cursor {
      std::size_t namesake = 0;
      std::int32_t last = -1;
    };
    std::map<std::string_view, Cursor> cursors;
    for (const std::int32_t frame : run.frames) {
      const Label& label = labels_[frame];
      const std::int32_t given = label.number.value_or(base) - base;
      out.numbers[frame] = given;
      // Outside a tag, a name that counts within tags has the sprite's own number.
      if (label.tag.empty()) continue;
      const auto named = tags.find(label.tag);
      if (named == tags.end()) return false;
      for (Cursor& cursor = cursors[label.tag];; cursor = {cursor.namesake + 1}) {
        if (cursor.namesake == named->second.size()) return false;
        const std::int32_t tag = named->second[cursor.namesake];
        const std::int32_t number = from_tag || !label.number ? tags_[tag].from + given : given;
        if (number <= cursor.last || !spans(tags_[tag], number)) continue;
        out.numbers[frame] = cursor.last = number;
        out.tags[frame] = tag;
        break;
      }
    }
    return true;
  }

  bool number_group(const Group& group, const TagsByName& tags, Numbering& out) const {
    const std::int32_t likely_base = is_usual_ || lowest_ == 0 ? 0 : 1;
    for (const std::int32_t base : {likely_base, std::min(lowest_, 1 - likely_base)}) {
      for (const bool from_tag : {true, false}) {
        if (std::ranges::all_of(group.runs, [&](const Run& run) { return number_run(run, tags, from_tag, base, out); }))
          return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::string name_of(const Group& group, const Run& run) const {
    std::string name(groups_.size() > 1 ? group.title : "");
    const auto add = [&](std::string_view part) { name += join({name.empty() || part.empty() ? "" : "/", part}); };
    add(group.title.empty() ? run.first->source : run.first->layer());
    if (group.runs.back().cell > 0) add(join({run.cell}));
    return name;
  }

  [[nodiscard]] Result<Numbering> number() const {
    Numbering out{.owners = find_owners(), .numbers = Indices(frames_.size()), .tags = Indices(frames_.size(), -1)};
    if (out.owners.size() != tags_.size()) {
      return fail(ErrorCode::unsupported, {"are those of several sprites, and nothing tells which is whose: export "
                                           "each sprite by itself, or with Split Tags"});
    }
    std::vector<TagsByName> owned(groups_.size());
    for (std::size_t i = 0; i < tags_.size(); ++i) {
      if (out.owners[i] >= 0) owned[out.owners[i]][tags_[i].name].push_back(static_cast<std::int32_t>(i));
    }
    for (const Group& group : groups_) {
      if (!number_group(group, owned[out.sprites.size()], out)) {
        return fail(ErrorCode::unsupported,
                    {"do not fit the names of the frames, from ", quote(frames_[group.runs[0].frames[0]].name),
                     " on: export with Item Filename left empty"});
      }
      ExportedSprite& sprite = out.sprites.emplace_back();
      sprite.is_by_tags = true;
      for (const Run& run : group.runs) {
        Strip& strip = sprite.strips.emplace_back(name_of(group, run));
        for (const std::int32_t frame : run.frames) {
          if (!strip.frames.try_emplace(out.numbers[frame], frame).second)
            strip.repeats[{out.tags[frame], out.numbers[frame]}] = frame;
          sprite.is_by_tags = sprite.is_by_tags && out.tags[frame] >= 0;
        }
      }
    }
    return out;
  }

  /// Whether some tag reaches past all that its sprite has.
  [[nodiscard]] bool leaves_tag_out(const Numbering& numbering) const {
    Indices lasts;
    for (const ExportedSprite& sprite : numbering.sprites) {
      std::int32_t& last = lasts.emplace_back();
      for (const Strip& strip : sprite.strips) last = std::max(last, strip.frames.rbegin()->first);
    }
    for (std::size_t i = 0; i < tags_.size(); ++i) {
      if (numbering.owners[i] < 0 || tags_[i].to > lasts[numbering.owners[i]]) return true;
    }
    return false;
  }

  std::span<const Frame> frames_;
  std::span<const FrameTag> tags_;
  std::vector<Label> labels_;
  std::vector<Group> groups_;
  std::int32_t lowest_ = 1 << 30;
  std::int32_t last_tagged_ = 0;
  bool is_usual_ = true;
};

}  // namespace

Result<Numbering> recover_numbering(std::span<const Frame> frames, std::span<const FrameTag> tags) {
  return Recovery(frames, tags).run();
}

}  // namespace graze::core
