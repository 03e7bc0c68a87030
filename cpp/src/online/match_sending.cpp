// What a match tells its peers.
#include <algorithm>

#include "online/match.h"

namespace graze::core::online {
namespace {

/// Past this, a packet takes no more input, so that it fits one datagram.
constexpr std::size_t room_for_input = 900;
/// Between packets to a peer that is not there, or has nothing to be told.
constexpr std::uint64_t idle_interval = 10;

std::uint16_t at_most_16_bits(double value) { return static_cast<std::uint16_t>(std::clamp(value, 0.0, 65535.0)); }

}  // namespace

void Match::send(std::size_t index, Packet& packet) {
  packet.nonce = options_.nonce;
  write_packet(packet, outgoing_);
  bytes_sent += outgoing_.size();
  options_.send(static_cast<int>(index), outgoing_);
}

Step Match::wanted_from(std::size_t seat) const {
  Step step = ledger.settled;
  if (!is_seated(seat)) return step;
  const auto is_there = [&] { return ledger.inputs[seat].find(step) != nullptr; };
  while (step < ledger.sealed && (is_there() || !has_seat(ledger.seats_at(step), seat))) ++step;
  // A follower cannot know yet whether an earlier run will be needed.
  if (step == ledger.sealed && leader_ == own_) step = std::max(step, peers_[seat].report.run_start);
  while (is_there()) ++step;
  return step;
}

void Match::add_inputs(const Peer& peer, Packet& packet) const {
  packet.first_input = packet.report.step;
  if (!is_seated(own_) || !is_synced_ || !peer.report.is_synced || peer.report.is_away) return;
  const StepRing<PlayerInput>& inputs = ledger.inputs[own_];
  Step step = peer.report.wants;
  if (inputs.find(step) == nullptr) step = std::max(step, run_start_);
  packet.first_input = step;
  std::size_t size = 0;
  for (; step < run_end_ && packet.inputs.size() < max_packed_inputs && size < room_for_input; ++step) {
    const PlayerInput* input = inputs.find(step);
    if (input == nullptr) break;
    const bool repeats = !packet.inputs.empty() && packet.inputs.back().frame == input->frame;
    size += 2 + input->tuning.size() + (repeats ? 0 : 8 + (4 * input->frame.controls.size()));
    packet.inputs.push_back(*input);
  }
}

Lead Match::lead_for(const Peer& peer) const {
  Lead lead{.standing = standing_, .since = reign_.since, .first_seal = ledger.sealed};
  if (peer.report.is_synced && peer.report.leader == own_) lead.first_seal = peer.report.sealed;
  for (Step step = lead.first_seal; ledger.has_seal(step); ++step) {
    if (lead.seals.empty() || lead.seals.back().seats != ledger.seats_at(step)) {
      if (lead.seals.size() == max_seal_runs) break;
      lead.seals.push_back({ledger.seats_at(step)});
    }
    ++lead.seals.back().steps;
  }
  const Checkpoint* last = rollback.last_confirmed();
  const Checkpoint* shared = rollback.checkpoints().at(last->step / check_interval * check_interval);
  if (!peer.report.is_synced) shared = last;
  if (shared != nullptr && (serial_ % 4 < 2 || !peer.report.is_synced))
    lead.check = {shared->step, static_cast<std::uint32_t>(shared->hash)};
  return lead;
}

void Match::send_report(std::size_t index) {
  Peer& peer = peers_[index];
  peer.answered_at = now_.milliseconds;
  Packet packet;
  packet.serial = serial_;
  packet.echo = static_cast<std::uint8_t>(peer.serial);
  packet.held_ticks = at_most_16_bits(static_cast<double>(ticks - peer.heard.tick));
  packet.held_milliseconds = at_most_16_bits(now_.milliseconds - peer.heard.milliseconds);
  Report& report = packet.report;
  report.is_synced = is_synced_;
  report.is_away = is_away_;
  report.has_left = has_left_;
  report.knows_receiver = peer.is_known;
  report.leader = static_cast<std::uint8_t>(leader_);
  report.step = rollback.present();
  report.sealed = ledger.sealed;
  report.settled = ledger.settled;
  report.ahead = static_cast<std::int32_t>(
      std::clamp<std::int64_t>(static_cast<std::int64_t>(report.step - peer.report.step), -60, 60));
  report.wants = wanted_from(index);
  report.run_start = run_start_;
  if (!peer.report.knows_receiver) packet.identity = identity_;
  if (leader_ == own_) report.lead = lead_for(peer);
  if (index == leader_ && download_) report.request = download_->request();
  if (ticks < complain_until_) packet.complaint = desync.message.substr(0, max_complaint_bytes);
  if (peer.is_known) add_inputs(peer, packet);
  send(index, packet);
}

// Input that is as it would be guessed is in no hurry.
void Match::send_to_all() {
  sent_at_[++serial_ % sent_at_.size()] = now_;
  for (std::size_t index = 0; index < max_peers; ++index) {
    const Peer& peer = peers_[index];
    if (index == own_ || (!is_seated(index) && (!is_seated(own_) || !is_live(index)))) continue;
    const bool has_news = !is_synced_ || !peer.report.is_synced || (is_seated(index) && peer.report.wants < news_end_);
    const bool is_idle = has_begun && (!is_live(index) || peer.report.is_away);
    const std::uint64_t interval = is_idle ? idle_interval : has_news ? 1 : 2;
    if (ticks % interval == 0 || is_away_) send_report(index);
  }
}

}  // namespace graze::core::online
