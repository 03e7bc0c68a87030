// Hot path: every candidate pair with a mask in it comes here.
#include "collision/scan.h"

#include <bit>

#include "collision/cover.h"

namespace graze::core {
namespace {

constexpr std::int32_t word_bits = 64;

class Scan {
 public:
  Scan(const Collider& a, const Collider& b, Vec2 origin, const ScanOptions& options, Work& work)
      : a_(a, origin, options.boxes.a),
        b_(b, origin, options.boxes.b),
        origin_(origin),
        options_(options),
        work_(work) {}

  /// Halves a large window until its parts are empty, full, or small enough to read row by row.
  [[gnu::noinline]] void visit(const Window& window) {
    const std::int32_t width = window.right - window.left;
    const std::int32_t height = window.bottom - window.top;
    if (width <= word_bits && height <= word_bits) return read_rows(window);
    Window first = window;
    Window second = window;
    if (width > height) {
      first.right = second.left = window.left + ((width + word_bits - 1) / word_bits / 2 * word_bits);
    } else {
      first.bottom = second.top = window.top + (height / 2);
    }
    visit_part(first);
    visit_part(second);
  }

  [[nodiscard]] Region region() const {
    if (area_ == 0) return {};
    return {{origin_.x + found_.left, origin_.y + found_.top, static_cast<double>(found_.right - found_.left),
             static_cast<double>(found_.bottom - found_.top)},
            static_cast<double>(area_)};
  }

 private:
  [[nodiscard]] bool finished() const { return (options_.first_only && area_ > 0) || work_.exhausted(); }

  [[gnu::cold, gnu::noinline]] void visit_part(const Window& window) {
    if (finished()) return;
    const Fill of_a = a_.fill(window, work_);
    const Fill fill = of_a == Fill::none ? of_a : std::min(of_a, b_.fill(window, work_));
    if (fill == Fill::some) visit(window);
    if (fill != Fill::all) return;
    record(window, std::int64_t{window.right - window.left} * (window.bottom - window.top));
    for (std::int32_t row = window.top; options_.runs != nullptr && row < window.bottom && !finished(); ++row) {
      list(window.left, row, window.right - window.left);
    }
  }

  /// From the middle outwards, where a first pixel is likeliest.
  void read_rows(const Window& window) {
    const std::int32_t height = window.bottom - window.top;
    const std::int32_t middle = window.top + ((height - 1) / 2);
    for (std::int32_t turn = 0; turn < height && !finished(); ++turn) {
      read_row(window, turn % 2 == 0 ? middle - (turn / 2) : middle + (turn / 2) + 1);
    }
  }

  void read_row(const Window& window, std::int32_t row) {
    work_.spend(8);
    double begin = window.left;
    double end = window.right;
    a_.narrow(row, begin, end);
    b_.narrow(row, begin, end);
    begin = std::ceil(begin);
    end = std::floor(end);
    if (!(begin < end)) return;
    const auto column = static_cast<std::int32_t>(begin);
    const std::int32_t count = static_cast<std::int32_t>(end) - column;
    std::uint64_t bits = a_.bits(column, row, count, work_) & (~std::uint64_t{0} >> (word_bits - count));
    if (bits != 0) bits &= b_.bits(column, row, count, work_);
    if (bits == 0) return;
    record({column + std::countr_zero(bits), row, column + word_bits - std::countl_zero(bits), row + 1},
           std::popcount(bits));
    while (options_.runs != nullptr && bits != 0) {
      const int start = std::countr_zero(bits);
      list(column + start, row, std::countr_one(bits >> start));
      bits &= bits + (std::uint64_t{1} << start);
    }
  }

  void record(const Window& window, std::int64_t area) {
    found_ = {std::min(found_.left, window.left), std::min(found_.top, window.top),
              std::max(found_.right, window.right), std::max(found_.bottom, window.bottom)};
    area_ += area;
  }

  [[gnu::cold, gnu::noinline]] void list(std::int32_t column, std::int32_t row, std::int32_t length) {
    work_.spend(200);
    options_.runs->push_back({origin_.x + column, origin_.y + row, static_cast<double>(length)});
  }

  Cover a_;
  Cover b_;
  Vec2 origin_;
  const ScanOptions& options_;
  Work& work_;
  Window found_{INT32_MAX, INT32_MAX, 0, 0};
  std::int64_t area_ = 0;
};

bool is_absurd(const Collider& collider) {
  const Transform& to_world = collider.to_world;
  const double square = std::max(dot(to_world.x_axis, to_world.x_axis), dot(to_world.y_axis, to_world.y_axis));
  return is_mask(collider) && square > (max_mask_scale + 0.5) * (max_mask_scale + 0.5);
}

}  // namespace

Region scan_pixels(const Collider& a, const Collider& b, const ScanOptions& options, Work& work) {
  work.spend(40);
  const Bounds both = grown(world_bounds(a).intersection(world_bounds(b)), 1e-6);
  Bounds pixels{std::ceil(both.left - 0.5), std::ceil(both.top - 0.5), std::floor(both.right + 0.5),
                std::floor(both.bottom + 0.5)};
  if (const Bounds* window = options.window) {
    pixels = pixels.intersection({std::ceil(window->left - 0.5), std::ceil(window->top - 0.5),
                                  std::ceil(window->right - 0.5), std::ceil(window->bottom - 0.5)});
  }
  if (!pixels.has_area()) return {};
  const Rect size = pixels.rect();
  if (is_absurd(a) || is_absurd(b) || size.width + size.height > 0x1p30) {
    work.refuse(Work::Excess::scale);
    return {};
  }
  Scan scan(a, b, {size.x, size.y}, options, work);
  scan.visit({0, 0, static_cast<std::int32_t>(size.width), static_cast<std::int32_t>(size.height)});
  return scan.region();
}

}  // namespace graze::core
