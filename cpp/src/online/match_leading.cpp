// Who leads a match, and what the leader decides.
#include <bit>
#include <tuple>

#include "online/match.h"

namespace graze::core::online {
namespace {

/// With seats still empty, a match begins this long after a second player has come.
constexpr std::uint64_t ticks_for_latecomers = 120;

}  // namespace

double Match::patience() const {
  int heard = 0;
  for (std::size_t seat = 0; is_seated(seat); ++seat) {
    const Peer& peer = peers_[seat];
    const bool is_heard = seat == own_ || peer.report.has_left || !now_.is_after(peer.heard, patience_milliseconds / 2);
    if (plays(seat) && is_heard) ++heard;
  }
  const int playing = std::popcount(ledger.seats_at(ledger.sealed));
  return playing > 0 && 2 * heard >= playing ? patience_milliseconds : long_patience_milliseconds;
}

bool Match::claims_lead(std::size_t index) const {
  const Report& report = peers_[index].report;
  return is_seated(index) && peers_[index].is_known && report.leader == index && report.lead && !report.has_left;
}

std::size_t Match::followers_of(std::size_t index) const {
  std::size_t count = 0;
  for (std::size_t seat = 0; is_seated(seat); ++seat) {
    if (seat != index && is_live(seat) && peers_[seat].report.leader == index) ++count;
  }
  return count;
}

// Two leaders meet when a network has been cut in two. One side's steps since then are lost.
bool Match::yields_to(std::size_t rival) const {
  const std::optional<Lead>& lead = peers_[rival].report.lead;
  // One that still plays here cannot just seize the match.
  if (!lead || (plays(rival) && standing_ != Standing::slept)) return false;
  const auto claim = [this](std::size_t index, Standing standing) {
    return std::tuple(standing != Standing::slept, followers_of(index), standing, max_peers - index);
  };
  return claim(rival, lead->standing) > claim(own_, standing_);
}

bool Match::has_lost_leader() const {
  const Peer& leader = peers_[leader_];
  if (!claims_lead(leader_) || now_.is_after(leader.heard, patience())) return true;
  if (reign_ != Reign{leader_, leader.nonce, leader.report.lead.value_or(Lead{}).since}) return true;
  // One that goes away first hands over all that it has sealed.
  return leader.report.is_away && (!is_synced_ || ledger.settled >= leader.report.sealed || stuck_ticks_ > 30);
}

/// The player who knows the most steps wins, so that none which another has confirmed is taken back.
bool Match::wins_election() {
  if (!is_seated(own_) || is_away_ || (has_begun && !is_synced_ && ticks < next_download_tick_ + 600)) return false;
  const auto claim = [](bool is_synced, Step settled, std::size_t index) {
    return std::tuple(is_synced, is_synced ? settled : 0, max_peers - index);
  };
  std::size_t company = 1;
  bool is_best = true;
  for (std::size_t seat = 0; is_seated(seat); ++seat) {
    const Report& report = peers_[seat].report;
    if (!is_live(seat) || (report.is_away && (is_synced_ || report.is_synced))) continue;
    ++company;
    if (report.is_away) continue;
    if (report.leader != nobody ||
        claim(report.is_synced, report.settled, seat) > claim(is_synced_, ledger.settled, own_))
      is_best = false;
  }
  if (has_begun) return is_best;
  company_since_ = company > 1 ? std::optional(company_since_.value_or(ticks)) : std::nullopt;
  return is_best && company_since_ &&
         (company == own_input.player_count || ticks >= *company_since_ + ticks_for_latecomers);
}

void Match::follow(std::size_t index) {
  leader_ = index;
  const Reign reign{index, peers_[index].nonce, peers_[index].report.lead.value_or(Lead{}).since};
  if (std::exchange(reign_, reign) == reign) return;
  if (ledger.settled > reign.since) is_synced_ = false;
  ledger.drop_unsettled_seals();
  download_.reset();
  next_download_tick_ = ticks;
  check_.reset();
  has_agreed_ = false;
  for (Peer& peer : peers_) peer.upload.reset();
}

Status Match::take_lead() {
  standing_ = is_synced_ ? Standing::took_over : Standing::followed;
  if (!is_synced_) {
    GRAZE_TRY(rollback.restart());
    ledger.restart(rollback.present());
    for (StepRing<PlayerInput>& inputs : ledger.inputs) inputs.drop_from(0);
    run_start_ = run_end_ = 0;
  }
  ledger.drop_unsettled_seals();
  has_begun = is_synced_ = true;
  woke_at_.reset();
  leader_ = own_;
  reign_ = {own_, {}, ledger.settled};
  last_step_ = blocked_since_ = now_;
  download_.reset();
  for (std::size_t seat = 0; is_seated(seat); ++seat) peers_[seat].is_given_up = !is_live(seat);
  return {};
}

Status Match::choose_leader() {
  if (leader_ != own_ && leader_ != nobody && has_lost_leader()) leader_ = nobody;
  for (std::size_t seat = 0; is_seated(seat); ++seat) {
    if (!is_live(seat) || !claims_lead(seat) || peers_[seat].report.is_away) continue;
    if (leader_ == nobody || (leader_ == own_ && yields_to(seat))) follow(seat);
  }
  return leader_ == nobody && wins_election() ? take_lead() : Status();
}

bool Match::awaits(std::size_t seat) const {
  const Peer& peer = peers_[seat];
  const Report& report = peer.report;
  if (!peer.is_known || peer.is_given_up || report.is_away) return false;
  // The first step is for all who are there.
  if (ledger.seats_at(ledger.sealed) == 0) return true;
  if (!report.is_synced || report.run_start > ledger.sealed) return false;
  const bool is_level = report.leader == own_ && report.step + peer.round_trip() + 4 >= rollback.present();
  return plays(seat) || is_level;
}

bool Match::is_still_followed() const {
  for (std::size_t seat = 0; is_seated(seat); ++seat) {
    const Peer& peer = peers_[seat];
    if (!is_live(seat) || !peer.report.is_synced || peer.report.is_away) continue;
    if (peer.echoed_tick <= woke_at_->tick || peer.report.leader != own_) return false;
  }
  return true;
}

void Match::seal() {
  if (woke_at_ && leader_ == own_ && !is_still_followed() && !now_.is_after(*woke_at_, patience_milliseconds)) return;
  woke_at_.reset();
  while (leader_ == own_ && ledger.inputs[own_].find(ledger.sealed) != nullptr) {
    if (std::exchange(blocked_step_, ledger.sealed) != ledger.sealed) blocked_since_ = now_;
    Seats seats = 0;
    for (std::size_t seat = 0; is_seated(seat); ++seat) {
      if (ledger.inputs[seat].find(ledger.sealed) != nullptr) {
        seats |= seat_bit(seat);
      } else if (awaits(seat)) {
        if (!now_.is_after(blocked_since_, patience())) return;
        peers_[seat].is_given_up = true;
      }
    }
    ledger.seal(seats);
  }
}

}  // namespace graze::core::online
