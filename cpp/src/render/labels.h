// Text. With the page's fonts it is painted at the canvas's own resolution, into textures that are kept while in use.
#pragma once

#include <vector>

#include "render/draw_list.h"

namespace graze::core::render {

/// What a sprite does to its colours, and how much of its text it shows.
struct Inking {
  Color tint;
  Color flash{0, 0};
  double characters = -1;

  [[nodiscard]] Color of(Color color) const;
};

/// `origin` is the point of the text's box, as a fraction of its size, that the transform starts from. The runs are as
/// for Typesetter::paint(), and the paint gives their alpha.
void draw_bitmap_text(DrawList& list, const Text& text, std::span<const ColorRun> runs, Vec2 origin,
                      const Transform& place, Paint paint);

class Labels {
 public:
  /// Labels that are out of use are kept while there are no more than this many, of this many texels in all.
  static constexpr std::size_t max_kept = 256;
  static constexpr std::int32_t max_kept_texels = 1 << 22;
  /// Past this many in a frame, a label whose scale has changed is stretched until its turn comes.
  static constexpr int max_repaints = 16;

  Labels(Device& device, Typesetter& typesetter) : device_(device), typesetter_(typesetter) {}

  /// As for draw_bitmap_text(), with any font. The paint has been inked already.
  void draw(DrawList& list, const Text& text, Vec2 origin, const Transform& place, Paint paint,
            const Inking& inking = {});
  /// Once the list has been flushed. Returns whether every label was sharp.
  bool end_frame();
  /// For when the page's fonts have changed.
  void clear() { drop_unused(); }

 private:
  /// The first of a key is only its layout. The same text follows it, painted at each scale that was needed.
  struct Label {
    /// Of the text, its lettering and its colours.
    std::uint64_t key = 0;
    Vec2 size;
    double scale = 0;
    Texture texture = 0;
    /// Where the text's box starts in the texture, and the texture's size.
    Region box;
    bool used = false;
  };

  void make_runs(const Text& text, Color color, const Inking& inking);
  std::size_t find(const Text& text);
  Label& sharpen(std::size_t layout, const Text& text, double scale);
  void drop_unused();

  Device& device_;
  Typesetter& typesetter_;
  std::vector<Label> labels_;  // sorted by key
  /// Of the text that is being drawn.
  std::vector<ColorRun> runs_;
  int repaints_ = 0;
};

}  // namespace graze::core::render
