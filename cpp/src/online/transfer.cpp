#include "online/transfer.h"

#include <algorithm>

#include "online/checkpoints.h"

namespace graze::core::online {
namespace {

constexpr std::size_t chunks_a_tick = 8;

std::size_t chunks_in(std::size_t size) { return std::max<std::size_t>(1, (size + chunk_bytes - 1) / chunk_bytes); }
std::size_t size_of_chunk(std::size_t size, std::size_t index) {
  return std::min(chunk_bytes, size - (index * chunk_bytes));
}

}  // namespace

Upload::Upload(std::uint8_t id, Bytes bytes) : id_(id), bytes_(std::move(bytes)), due_(chunks_in(bytes_.size())) {}

void Upload::serve(const Request& request, std::uint64_t tick, std::uint64_t round_trip,
                   const std::function<void(Chunk)>& send) {
  const std::size_t first = std::min<std::size_t>(request.first_missing, due_.size());
  std::size_t sent = 0;
  for (std::size_t index = first; index < std::min(first + chunk_window, due_.size()) && sent < chunks_a_tick;
       ++index) {
    const std::size_t bit = index - first;
    const bool has_arrived = bit / 8 < request.arrived.size() && ((request.arrived[bit / 8] >> (bit % 8)) & 1) != 0;
    if (has_arrived || tick < due_[index]) continue;
    // The wait varies, or a link that drops every nth packet could drop the same chunk for ever.
    due_[index] = tick + round_trip + 3 + (rounds_ % 3);
    const ByteView part = ByteView(bytes_).subspan(index * chunk_bytes, size_of_chunk(bytes_.size(), index));
    send({id_,
          static_cast<std::uint32_t>(bytes_.size()),
          static_cast<std::uint32_t>(index),
          {part.begin(), part.end()}});
    ++sent;
  }
  if (sent > 0) ++rounds_;
}

void Download::take(const Chunk& chunk) {
  if (chunk.id != id_ || chunk.size > max_snapshot_bytes) return;
  if (arrived_.empty()) {
    bytes_.resize(chunk.size);
    arrived_.resize(chunks_in(chunk.size));
  }
  if (chunk.size != bytes_.size() || chunk.index >= arrived_.size()) return;
  if (chunk.bytes.size() != size_of_chunk(chunk.size, chunk.index)) return;
  std::ranges::copy(chunk.bytes, bytes_.begin() + static_cast<std::ptrdiff_t>(chunk.index * chunk_bytes));
  arrived_[chunk.index] = true;
  while (first_missing_ < arrived_.size() && arrived_[first_missing_]) ++first_missing_;
}

Request Download::request() const {
  Request request{.id = id_, .first_missing = first_missing_};
  if (arrived_.empty()) request.trail = trail_;
  for (std::size_t bit = 0; bit < std::min(chunk_window, arrived_.size() - first_missing_); ++bit) {
    if (bit % 8 == 0) request.arrived.push_back(0);
    if (arrived_[first_missing_ + bit]) request.arrived.back() |= static_cast<std::uint8_t>(1U << (bit % 8));
  }
  return request;
}

}  // namespace graze::core::online
