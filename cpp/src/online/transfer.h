// A state on its way to a peer, in chunks.
#pragma once

#include <functional>

#include "online/packet.h"

namespace graze::core::online {

class Upload {
 public:
  /// Empty bytes tell the peer that there can be none.
  Upload(std::uint8_t id, Bytes bytes);

  [[nodiscard]] std::uint8_t id() const { return id_; }
  /// Sends a few of the chunks that are missing, and not still on their way.
  void serve(const Request& request, std::uint64_t tick, std::uint64_t round_trip,
             const std::function<void(Chunk)>& send);

 private:
  std::uint8_t id_;
  Bytes bytes_;
  /// For each chunk, the tick from which it may be sent again.
  std::vector<std::uint64_t> due_;
  std::uint64_t rounds_ = 0;
};

class Download {
 public:
  Download(std::uint8_t id, std::vector<StepHash> trail) : id_(id), trail_(std::move(trail)) {}

  /// One that does not fit is passed over.
  void take(const Chunk& chunk);
  [[nodiscard]] Request request() const;
  [[nodiscard]] bool is_whole() const { return !arrived_.empty() && first_missing_ == arrived_.size(); }
  [[nodiscard]] bool is_for_desync() const { return !trail_.empty(); }
  [[nodiscard]] ByteView bytes() const { return bytes_; }

 private:
  std::uint8_t id_;
  std::vector<StepHash> trail_;
  Bytes bytes_;
  std::vector<bool> arrived_;
  std::uint32_t first_missing_ = 0;
};

}  // namespace graze::core::online
