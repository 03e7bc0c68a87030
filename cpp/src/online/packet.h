// What peers send each other. Any packet may be lost, late or doubled, so each repeats all that has not been answered.
#pragma once

#include <optional>
#include <string>

#include "online/ledger.h"

namespace graze::core::online {

/// A packet's first byte. Raise it when packets, or the results of a step, change.
inline constexpr std::uint8_t release_number = 1;

/// Players and spectators.
inline constexpr std::size_t max_peers = 8;
inline constexpr std::uint8_t nobody = max_peers;
inline constexpr std::size_t max_packet_bytes = 8192;
inline constexpr std::size_t max_tuning_bytes = 4096;
inline constexpr std::size_t max_packed_inputs = 96;
inline constexpr std::size_t max_seal_runs = 8;
inline constexpr std::size_t max_trail = 64;
inline constexpr std::size_t chunk_bytes = 1000;
inline constexpr std::size_t chunk_window = 256;
inline constexpr std::size_t max_complaint_bytes = 200;
/// So that no sum or product in a game overflows for what a peer says of its pointer.
inline constexpr double farthest_pointer = 32768;

struct Identity {
  std::uint32_t game = 0;
  /// As it joined, and as it is now.
  std::array<std::uint32_t, 2> tunings{};
};

struct StepHash {
  Step step = 0;
  std::uint32_t hash = 0;
};

/// How good a leader's claim is, for when two meet.
enum class Standing : std::uint8_t { slept, took_over, followed };

struct SealRun {
  Seats seats = 0;
  std::uint16_t steps = 0;
};

/// What only a leader says.
struct Lead {
  Standing standing = Standing::followed;
  /// The step from which it has led.
  Step since = 0;
  Step first_seal = 0;
  std::vector<SealRun> seals{};
  std::optional<StepHash> check{};
};

/// For the leader's state.
struct Request {
  std::uint8_t id = 0;
  /// After a desync: the state that is wanted is the first of these to differ.
  std::vector<StepHash> trail{};
  std::uint32_t first_missing = 0;
  /// A bit for each chunk from there on.
  Bytes arrived{};
};

struct Chunk {
  std::uint8_t id = 0;
  /// Of the whole state. It is 0 if that is too large to send.
  std::uint32_t size = 0;
  std::uint32_t index = 0;
  Bytes bytes{};
};

/// How the sender stands. Only the newest counts.
struct Report {
  /// Whether it has a state of the match.
  bool is_synced = false;
  /// Nobody should wait for it.
  bool is_away = false;
  bool has_left = false;
  bool knows_receiver = false;
  std::uint8_t leader = nobody;
  Step step = 0;
  Step sealed = 0;
  Step settled = 0;
  /// How far it sees itself ahead of the receiver.
  std::int32_t ahead = 0;
  /// The first of the receiver's inputs that it needs.
  Step wants = 0;
  /// It has no input for the steps just before this.
  Step run_start = 0;
  std::optional<Lead> lead;
  std::optional<Request> request;
};

struct Packet {
  /// Tells a peer from an earlier one in the same seat.
  std::uint16_t nonce = 0;
  /// With one, the packet has nothing more.
  std::optional<Chunk> chunk;

  std::uint32_t serial = 0;
  // The low byte of the last serial that it had from the receiver, and how long ago that was.
  std::uint8_t echo = 0;
  std::uint16_t held_ticks = 0;
  std::uint16_t held_milliseconds = 0;

  Report report;
  std::optional<Identity> identity;
  Step first_input = 0;
  std::vector<PlayerInput> inputs;
  /// A desync, in words.
  std::string complaint;
};

void write_packet(Packet& packet, Bytes& out);
/// Fails with `unsupported` for another release's, and else with `bad_file`.
Status read_packet(ByteView bytes, Packet& out);

}  // namespace graze::core::online
