// A match between peers. It has no sockets: only bytes in and out.
//
// Each player sends their own input to everybody, and nobody else's. One of them leads: it seals each step with the
// players who count in it, so that all agree on when one came or went, and its state is the one that others take.
#pragma once

#include <graze/match.h>

#include "online/peer.h"
#include "online/session.h"

namespace graze::core::online {

struct Desync {
  std::uint32_t count = 0;
  std::string message;
  /// Of this machine's run.
  Bytes replay;
};

class Match final : public Session {
 public:
  Match(World& of_world, const StepFunction& take, JoinOptions options);

  /// At any time between steps. What is malformed, or too much, is passed over.
  void receive(std::size_t from, ByteView bytes);
  /// While it is away it need not tick, and nobody waits for it.
  void set_away(bool is_away);
  void end() override;

  [[nodiscard]] double speed() const override { return speed_; }
  [[nodiscard]] double ping() const override;
  [[nodiscard]] MatchStatus status() const;
  [[nodiscard]] std::size_t leader() const { return leader_; }
  [[nodiscard]] const Peer& peer(std::size_t index) const { return peers_[index]; }
  [[nodiscard]] bool is_live(std::size_t index) const;
  [[nodiscard]] bool plays(std::size_t index) const { return has_seat(ledger.seats_at(ledger.sealed), index); }

  Desync desync;
  std::uint64_t bytes_sent = 0;

 private:
  /// The silence after which a peer is given up.
  static constexpr double patience_milliseconds = 3000;
  /// The same, for a machine that hears so few that the fault is more likely its own.
  static constexpr double long_patience_milliseconds = 10'000;

  struct Reign {
    std::size_t leader = nobody;
    std::optional<std::uint16_t> nonce{};
    Step since = 0;
    friend bool operator==(const Reign&, const Reign&) = default;
  };

  // match.cpp
  Status play() override;
  Status run_steps();
  void make_input();
  [[nodiscard]] std::int64_t steps_behind() const;
  void keep_pace();
  void read_clock();
  [[nodiscard]] bool is_seated(std::size_t index) const { return index < own_input.player_count; }

  // match_leading.cpp
  Status choose_leader();
  [[nodiscard]] double patience() const;
  [[nodiscard]] bool claims_lead(std::size_t index) const;
  [[nodiscard]] std::size_t followers_of(std::size_t index) const;
  [[nodiscard]] bool yields_to(std::size_t rival) const;
  [[nodiscard]] bool has_lost_leader() const;
  [[nodiscard]] bool wins_election();
  void follow(std::size_t index);
  Status take_lead();
  [[nodiscard]] bool awaits(std::size_t seat) const;
  [[nodiscard]] bool is_still_followed() const;
  void seal();

  // match_syncing.cpp
  Status keep_in_sync();
  Status take_download();
  void compare_hashes();
  [[nodiscard]] bool is_stuck();
  void ask_for_state(std::vector<StepHash> trail = {});
  void serve_state(std::size_t index);
  void note_desync(std::string message);

  // match_sending.cpp
  void send_to_all();
  void send_report(std::size_t index);
  void send(std::size_t index, Packet& packet);
  void add_inputs(const Peer& peer, Packet& packet) const;
  [[nodiscard]] Lead lead_for(const Peer& peer) const;
  [[nodiscard]] Step wanted_from(std::size_t seat) const;

  // match_receiving.cpp
  [[nodiscard]] bool is_allowed(Peer& peer) const;
  [[nodiscard]] bool recognise(std::size_t from, const Packet& packet);
  void measure_ping(Peer& peer, const Packet& packet) const;
  void take_inputs(std::size_t from, Packet& packet);
  void take_lead_part(const Lead& lead);

  JoinOptions options_;
  std::size_t own_;
  Identity identity_;
  std::array<Peer, max_peers> peers_;
  Moment now_;
  Moment last_tick_;
  Moment last_step_;

  bool is_synced_ = false;
  bool is_away_ = false;
  bool has_left_ = false;
  std::size_t leader_ = nobody;
  /// The last leader's, even while there is none.
  Reign reign_;
  Standing standing_ = Standing::followed;
  /// After being away, until it is known that nobody has taken the lead meanwhile.
  std::optional<Moment> woke_at_;
  std::optional<std::uint64_t> company_since_;
  Step blocked_step_ = 0;
  Moment blocked_since_;

  /// This machine's input, without a gap.
  Step run_start_ = 0;
  Step run_end_ = 0;
  /// After the last of them that could not have been guessed.
  Step news_end_ = 0;
  std::uint64_t delay_changed_ = 0;
  double speed_ = 1;

  std::optional<Download> download_;
  std::uint8_t download_id_ = 0;
  std::uint64_t next_download_tick_ = 0;
  bool is_catching_up_ = false;
  Step stuck_step_ = 0;
  std::uint64_t stuck_ticks_ = 0;
  std::optional<StepHash> check_;
  Step agreed_ = 0;
  /// Under a new leader, a first hash that differs is no fault of the game's.
  bool has_agreed_ = false;
  std::uint64_t complain_until_ = 0;
  std::uint64_t next_complaint_tick_ = 0;

  std::uint32_t serial_ = 0;
  /// By the low byte of the serial.
  std::array<Moment, 256> sent_at_{};
  Bytes outgoing_;
};

}  // namespace graze::core::online
