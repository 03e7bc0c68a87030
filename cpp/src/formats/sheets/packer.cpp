// Hot path: it passes over every pixel of every frame.
#include "formats/sheets/packer.h"

#include <algorithm>

#include "base/checksum.h"

namespace graze::core {
namespace {

constexpr std::int32_t page_side = max_surface_side;

void copy_rows(ByteView from, std::size_t from_stride, std::span<std::uint8_t> to, std::size_t to_stride,
               std::int32_t width, std::int32_t height) {
  for (std::int32_t row = 0; row < height; ++row)
    std::copy_n(&from[row * from_stride], std::size_t{4} * width, &to[row * to_stride]);
}

}  // namespace

Status FramePacker::add(Frame& frame, std::int32_t width, ByteView rgba, Budget& budget) {
  const std::size_t stride = std::size_t{4} * width;
  std::int32_t left = width;
  std::int32_t right = 0;
  std::int32_t top = 0;
  std::int32_t bottom = 0;
  for (std::int32_t y = 0; y * stride < rgba.size(); ++y) {
    for (std::int32_t x = 0; x < width; ++x) {
      if (rgba[(y * stride) + (std::size_t{4} * x) + 3] == 0) continue;
      if (bottom == 0) top = y;
      bottom = y + 1;
      left = std::min(left, x);
      right = std::max(right, x + 1);
    }
  }
  Piece piece{std::max(0, right - left), bottom - top};
  piece.rgba.resize(std::size_t{4} * piece.width * piece.height);
  if (bottom > 0) {
    copy_rows(rgba.subspan((top * stride) + (std::size_t{4} * left)), stride, piece.rgba, std::size_t{4} * piece.width,
              piece.width, piece.height);
    frame.trim_x += left;
    frame.trim_y += top;
  }
  frame.width = piece.width;
  frame.height = piece.height;
  frame.rotated = false;
  std::size_t& index = known_.try_emplace(checksum(piece.rgba, piece.width), pieces_.size()).first->second;
  if (index == pieces_.size() || pieces_[index].width != piece.width || pieces_[index].rgba != piece.rgba) {
    GRAZE_TRY(budget.pixels.take(1.0 * piece.width * piece.height));
    index = pieces_.size();
    pieces_.push_back(std::move(piece));
  }
  pieces_[index].frames.push_back(&frame);
  return {};
}

void FramePacker::finish() {
  // On shelves, the tallest first. One that is larger than a page has a page of its own.
  std::multimap<std::int32_t, Piece*> order;
  for (Piece& piece : pieces_) order.emplace(piece.width > page_side ? -max_picture_side - 1 : -piece.height, &piece);
  for (auto first = order.begin(), end = first; first != order.end(); first = end) {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
    for (; end != order.end() && std::max(width, height) <= page_side; ++end) {
      const Piece& piece = *end->second;
      if (x + piece.width > page_side) {
        x = 0;
        y = height;
      }
      if (end != first && (y + piece.height > page_side || piece.width > page_side)) break;
      for (Frame* frame : piece.frames) {
        frame->x = x;
        frame->y = y;
      }
      x += piece.width;
      width = std::max({1, width, x});
      height = std::max({1, height, y + piece.height});
    }
    const std::size_t stride = std::size_t{4} * width;
    Bytes rgba(stride * height);
    for (auto each = first; each != end; ++each) {
      Piece& piece = *each->second;
      if (piece.height == 0) continue;
      const Frame& frame = *piece.frames[0];
      copy_rows(piece.rgba, std::size_t{4} * piece.width,
                std::span(rgba).subspan((frame.y * stride) + (std::size_t{4} * frame.x)), stride, piece.width,
                piece.height);
      piece.rgba = Bytes();
    }
    const PictureRef page = *make_picture(width, height, std::move(rgba));
    for (auto each = first; each != end; ++each) {
      for (Frame* frame : each->second->frames) frame->picture = page;
    }
  }
}

}  // namespace graze::core
