// A match's ticks: its own input, its steps and its pace.
#include "online/match.h"

#include <algorithm>
#include <cmath>

#include "online/identity.h"

namespace graze::core::online {
namespace {

constexpr std::int64_t most_steps_a_tick = 8;
constexpr std::uint64_t ticks_between_delays = 60;

std::int64_t difference(Step a, Step b) { return static_cast<std::int64_t>(a - b); }

}  // namespace

Match::Match(World& of_world, const StepFunction& take, JoinOptions options)
    : Session(of_world, take, static_cast<std::size_t>(options.player)),
      options_(std::move(options)),
      own_(world.own_player) {
  world.seating.give_all_to(own_);
  world.seating.move_pointer(own_input, own_input.pending().pointer);
  world.seating.refresh(own_input);
  const std::uint32_t tuning = digest_of_tuning(world);
  identity_ = {digest_of_game(world, options_.game), {tuning, tuning}};
  read_clock();
  last_tick_ = now_;
  send_to_all();
}

void Match::read_clock() {
  now_ = {ticks, options_.now ? options_.now() : static_cast<double>(ticks) * milliseconds_a_step};
}

void Match::set_away(bool is_away) {
  if (std::exchange(is_away_, is_away) == is_away) return;
  read_clock();
  woke_at_ = now_;
  if (!is_away) return;
  standing_ = Standing::slept;
  // No tick will repeat it.
  for (int copy = 0; copy < 3; ++copy) send_to_all();
}

void Match::end() {
  has_left_ = true;
  is_away_ = false;
  set_away(true);
  Session::end();
}

bool Match::is_live(std::size_t index) const {
  const Peer& peer = peers_[index];
  return peer.is_known && !peer.report.has_left && !now_.is_after(peer.heard, patience_milliseconds);
}

double Match::ping() const {
  double worst = 0;
  for (std::size_t seat = 0; is_seated(seat); ++seat) {
    if (is_live(seat) && !peers_[seat].report.is_away) worst = std::max(worst, peers_[seat].ping_milliseconds);
  }
  return worst;
}

MatchStatus Match::status() const {
  if (!has_begun) return MatchStatus::waiting;
  return !is_synced_ || now_.is_after(last_step_, 0) ? MatchStatus::reconnecting : MatchStatus::playing;
}

/// Of where it should be: a player level with the leader, and a spectator just behind what has arrived.
std::int64_t Match::steps_behind() const {
  if (leader_ == own_ || leader_ == nobody) return 0;
  const Peer& leader = peers_[leader_];
  const auto lead = is_seated(own_) ? static_cast<std::int64_t>(leader.round_trip() / 2) : -2;
  return difference(leader.report.step, rollback.present()) + lead;
}

void Match::make_input() {
  if (!is_seated(own_) || is_away_) return forget_wish();
  const Step present = rollback.present();
  if (run_end_ < std::max(present, ledger.sealed) || run_end_ == 0) {
    if (!plays(own_) && leader_ != nobody && peers_[leader_].report.step > present + guessed_steps) return;
    // Others may have input from an earlier visit to this seat, which must not be contradicted.
    Step start = std::max(present, ledger.sealed);
    for (std::size_t index = 0; index < max_peers; ++index) {
      const Report& report = peers_[index].report;
      if (is_live(index) && report.is_synced && report.leader == leader_ && report.wants < present + 64)
        start = std::max(start, report.wants);
    }
    if (start != run_end_) run_start_ = run_end_ = start;
  }
  for (; run_end_ <= present + delay; ++run_end_) {
    PlayerInput& input = ledger.inputs[own_].put(run_end_);
    take_input(own_, run_end_, input);
    own_input.latch();
    const PlayerInput* before = ledger.inputs[own_].find(run_end_ - 1);
    if (before == nullptr || before->frame != input.frame || !input.tuning.empty()) news_end_ = run_end_ + 1;
  }
}

Status Match::run_steps() {
  // One who plays is never far behind, as the others wait.
  const std::int64_t slack = plays(own_) || !is_seated(own_) ? 2 * guessed_steps : 2;
  const std::int64_t behind = steps_behind();
  if (behind <= slack) is_catching_up_ = false;
  make_input();
  seal();
  ledger.settle();
  GRAZE_TRY(rollback.correct());
  const std::int64_t count = behind > slack ? std::min(behind, most_steps_a_tick) : 1;
  for (std::int64_t done = 0; done < count && may_step(); ++done) {
    if (done > 0) make_input();
    GRAZE_TRY(rollback.advance(count == 1 ? 0 : static_cast<Step>(behind - done - 1)));
    last_step_ = now_;
  }
  rollback.confirm();
  return {};
}

// Each of two peers sees the other as behind by the lag. Half the difference of those views is the true one.
void Match::keep_pace() {
  double drift = 0;
  double others = 0;
  double round_trip = 0;
  for (std::size_t seat = 0; is_seated(seat); ++seat) {
    Peer& peer = peers_[seat];
    if (seat == own_ || !is_live(seat) || !plays(seat)) {
      peer.drift = 0;
      continue;
    }
    const auto ahead = static_cast<double>(difference(rollback.present(), peer.report.step));
    if (ticks - peer.heard.tick <= 2)
      peer.drift += (std::clamp((ahead - peer.report.ahead) / 2, -30.0, 30.0) - peer.drift) / 16;
    drift += peer.drift;
    round_trip = std::max(round_trip, peer.ping_ticks.value_or(0));
    ++others;
  }
  drift = plays(own_) ? drift / std::max(others, 1.0) : static_cast<double>(-steps_behind());
  const double excess = drift - std::clamp(drift, -0.5, 0.5);
  speed_ = 1 - std::clamp(excess * 0.02, -0.05, 0.05);

  // The margin keeps it from going to and fro.
  const Step wanted = std::clamp(delay, delay_for(round_trip - 0.6), delay_for(round_trip + 0.6));
  if (wanted == delay || ticks < delay_changed_ + ticks_between_delays) return;
  delay = wanted > delay ? delay + 1 : delay - 1;
  delay_changed_ = ticks;
}

Status Match::play() {
  read_clock();
  if (now_.milliseconds - std::exchange(last_tick_, now_).milliseconds > patience_milliseconds) {
    standing_ = Standing::slept;
    woke_at_ = blocked_since_ = now_;
  }
  if (!has_begun || ticks % 16 == 0) identity_.tunings[1] = digest_of_tuning(world);
  if (!has_begun) identity_.tunings[0] = identity_.tunings[1];
  GRAZE_TRY(choose_leader());
  GRAZE_TRY(keep_in_sync());
  if (is_synced_) {
    GRAZE_TRY(run_steps());
    keep_pace();
  }
  // A spectator's own keys are for its draw callbacks.
  if (!is_seated(own_) || !has_begun) own_input.latch();
  send_to_all();
  return {};
}

}  // namespace graze::core::online
