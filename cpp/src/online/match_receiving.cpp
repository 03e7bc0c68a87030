// What a match makes of its peers' packets. None is believed further than it has to be.
#include <algorithm>

#include "online/match.h"

namespace graze::core::online {
namespace {

constexpr double packets_a_tick = 32;
constexpr double most_packets_at_once = 1024;
/// Nothing further ahead is kept, so that it cannot push out what is still needed.
constexpr Step horizon = remembered_steps / 2;
constexpr double answer_milliseconds = 50;

bool have_any_alike(const Identity& a, const Identity& b) {
  return std::ranges::any_of(a.tunings,
                             [&](std::uint32_t tuning) { return std::ranges::count(b.tunings, tuning) > 0; });
}

std::string printable(std::string text) {
  std::ranges::replace_if(text, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return text;
}

}  // namespace

bool Match::is_allowed(Peer& peer) const {
  const double passed = std::max(static_cast<double>(ticks - peer.allowed_at.tick),
                                 (now_.milliseconds - peer.allowed_at.milliseconds) / milliseconds_a_step);
  peer.allowed_at = now_;
  peer.spent = std::max(0.0, peer.spent - (passed * packets_a_tick));
  if (peer.spent >= most_packets_at_once) return false;
  ++peer.spent;
  return true;
}

bool Match::recognise(std::size_t from, const Packet& packet) {
  Peer& peer = peers_[from];
  if (peer.nonce != packet.nonce) {
    if (peer.last_nonce == packet.nonce) return false;
    Peer another;
    another.nonce = packet.nonce;
    another.last_nonce = peer.nonce;
    another.spent = peer.spent;
    another.allowed_at = peer.allowed_at;
    another.next_upload_tick = peer.next_upload_tick;
    peer = std::move(another);
    if (leader_ == own_ && is_seated(from)) ledger.inputs[from].drop_from(ledger.sealed);
  }
  if (peer.is_known) return true;
  if (packet.identity) {
    const bool is_same_game = packet.identity->game == identity_.game;
    peer.is_known = is_same_game && have_any_alike(*packet.identity, identity_);
    if (peer.is_known) return true;
    problem =
        join({"player ", from, is_same_game ? " has another tuning" : " has another game, or another version of it"});
  }
  // So that it is told too, even if it is a spectator.
  if (!is_seated(from) && now_.milliseconds - peer.answered_at >= answer_milliseconds) send_report(from);
  return false;
}

void Match::measure_ping(Peer& peer, const Packet& packet) const {
  const Moment& sent = sent_at_[packet.echo];
  if (!packet.report.knows_receiver || packet.report.is_away || is_away_ || packet.held_ticks > 30) return;
  // A packet waits for the next tick, for half of one at each end.
  const double in_ticks = std::clamp(static_cast<double>(ticks - sent.tick) - packet.held_ticks + 1, 0.0, 120.0);
  const double in_milliseconds =
      std::clamp(now_.milliseconds - sent.milliseconds - packet.held_milliseconds, 0.0, 2000.0);
  const double share = peer.ping_ticks ? 1.0 / 16 : 1;
  peer.ping_ticks = peer.ping_ticks.value_or(0) + ((in_ticks - peer.ping_ticks.value_or(0)) * share);
  peer.ping_milliseconds += (in_milliseconds - peer.ping_milliseconds) * share;
}

// A packet has only its sender's input, and the first word on a step is the last.
void Match::take_inputs(std::size_t from, Packet& packet) {
  const std::size_t theirs = packet.report.leader;
  const bool is_same_match = theirs == leader_ || theirs == nobody || leader_ == nobody;
  if (!is_seated(from) || !is_synced_ || !packet.report.is_synced || !is_same_match) return;
  Peer& peer = peers_[from];
  Step step = packet.first_input;
  for (PlayerInput& input : packet.inputs) {
    if (step >= ledger.settled && step < rollback.confirmed() + horizon && ledger.inputs[from].find(step) == nullptr) {
      ledger.inputs[from].put(step) = std::move(input);
      peer.is_given_up = false;
    }
    ++step;
  }
}

void Match::take_lead_part(const Lead& lead) {
  if (lead.since != reign_.since) return;
  if (lead.check && !check_ && (!is_synced_ || lead.check->step > agreed_)) check_ = lead.check;
  Step step = lead.first_seal;
  for (const SealRun& run : lead.seals) {
    const Step end = std::min(step + run.steps, rollback.confirmed() + horizon);
    if (!is_synced_ || step > ledger.sealed || run.seats >= seat_bit(own_input.player_count)) return;
    while (ledger.sealed < end) ledger.seal(run.seats);
    step += run.steps;
  }
}

void Match::receive(std::size_t from, ByteView bytes) {
  if (from >= max_peers || from == own_) return;
  read_clock();
  Peer& peer = peers_[from];
  if (!is_allowed(peer)) return;
  Packet packet;
  if (const Status read = read_packet(bytes, packet); !read.ok()) {
    if (read.code() == ErrorCode::unsupported) problem = join({"player ", from, " has another release of Graze"});
    return;
  }
  if (!recognise(from, packet)) return;
  if (packet.chunk) {
    if (from == leader_ && download_) download_->take(*packet.chunk);
    return;
  }
  if (packet.serial <= peer.serial) return;
  peer.serial = packet.serial;
  peer.heard = now_;
  if (packet.report.knows_receiver) peer.echoed_tick = sent_at_[packet.echo].tick;
  measure_ping(peer, packet);
  take_inputs(from, packet);
  const std::optional<Lead>& lead = packet.report.lead;
  if (from == leader_ && lead && peer.nonce == reign_.nonce) take_lead_part(*lead);
  if (is_seated(from) && packet.report.leader == own_ && !is_away_ && !woke_at_) standing_ = Standing::followed;
  if (!packet.complaint.empty() && packet.complaint != peer.complaint && ticks >= next_complaint_tick_ && is_synced_) {
    next_complaint_tick_ = ticks + 60;
    note_desync(printable(peer.complaint = packet.complaint));
  }
  // One that comes back is behind, and its input stays too late until it is waited for.
  if (packet.report.is_synced && packet.report.step > peer.report.step) peer.is_given_up = false;
  peer.report = std::move(packet.report);
  if (!is_away_ || now_.milliseconds - peer.answered_at < answer_milliseconds) return;
  sent_at_[++serial_ % sent_at_.size()] = now_;
  send_report(from);
}

}  // namespace graze::core::online
