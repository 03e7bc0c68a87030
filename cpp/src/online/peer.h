// What one machine knows of another.
#pragma once

#include "online/transfer.h"

namespace graze::core::online {

struct Moment {
  std::uint64_t tick = 0;
  double milliseconds = 0;

  /// Ticks count too, so that a machine which was itself asleep first listens for a while.
  [[nodiscard]] bool is_after(const Moment& then, double span) const {
    constexpr std::uint64_t least_ticks = 30;
    return milliseconds - then.milliseconds >= span && tick - then.tick >= least_ticks;
  }
};

struct Peer {
  /// Whether it has been heard from, and plays the same game.
  bool is_known = false;
  std::optional<std::uint16_t> nonce;
  std::optional<std::uint16_t> last_nonce;
  Report report;
  std::uint32_t serial = 0;
  Moment heard;
  double answered_at = -1e9;
  /// When this machine sent the last report that it is known to have had.
  std::uint64_t echoed_tick = 0;

  // Round trips, smoothed.
  std::optional<double> ping_ticks;
  double ping_milliseconds = 0;
  /// How many steps this machine is ahead of it, smoothed.
  double drift = 0;

  /// The leader has given up waiting for it, until it sends more.
  bool is_given_up = false;
  /// Each packet adds one, and time takes them off.
  double spent = 0;
  Moment allowed_at;
  std::optional<Upload> upload;
  std::uint64_t next_upload_tick = 0;
  std::string complaint;

  [[nodiscard]] std::uint64_t round_trip() const { return static_cast<std::uint64_t>(ping_ticks.value_or(6)) + 1; }
};

}  // namespace graze::core::online
