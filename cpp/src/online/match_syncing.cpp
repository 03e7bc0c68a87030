// Keeping a follower's state the leader's: comparing hashes, and taking its state where steps will not do.
#include <algorithm>

#include "online/match.h"

namespace graze::core::online {
namespace {

/// Further behind than this, a state is quicker than the steps.
constexpr Step most_steps_to_catch_up = 240;
constexpr std::uint64_t ticks_between_transfers = 30;

std::uint32_t short_hash(const Checkpoint& checkpoint) { return static_cast<std::uint32_t>(checkpoint.hash); }

}  // namespace

void Match::ask_for_state(std::vector<StepHash> trail) {
  if (!download_ && ticks >= next_download_tick_) download_.emplace(++download_id_, std::move(trail));
}

void Match::note_desync(std::string message) {
  Result<Bytes> replay = rollback.replay();
  desync = {desync.count + 1, std::move(message), replay.ok() ? std::move(*replay) : Bytes()};
}

void Match::compare_hashes() {
  if (!check_ || download_ || check_->step >= rollback.confirmed()) return;
  const StepHash check = *std::exchange(check_, std::nullopt);
  const Checkpoint* own = rollback.checkpoints().at(check.step);
  if (own == nullptr) return;
  if (short_hash(*own) == check.hash) {
    agreed_ = check.step;
    has_agreed_ = true;
    return;
  }
  std::vector<StepHash> trail;
  for (const Checkpoint& each : rollback.checkpoints().all()) {
    const bool has_room = trail.size() + 1 < max_trail || &each == own;
    if (each.step > agreed_ && each.step <= check.step && has_room) trail.push_back({each.step, short_hash(each)});
  }
  if (has_agreed_) return ask_for_state(std::move(trail));
  is_synced_ = false;
}

/// It lacks input or seals that nobody has any longer.
bool Match::is_stuck() {
  const Peer& leader = peers_[leader_];
  const bool has_more = leader.report.sealed > ledger.settled;
  if (std::exchange(stuck_step_, ledger.settled) != ledger.settled || !has_more) stuck_ticks_ = 0;
  if (!has_more || ticks - leader.heard.tick > 4) return false;
  ++stuck_ticks_;
  bool can_come = true;
  for (std::size_t seat = 0; ledger.settled < ledger.sealed && is_seated(seat); ++seat) {
    const bool is_missing =
        has_seat(ledger.seats_at(ledger.settled), seat) && ledger.inputs[seat].find(ledger.settled) == nullptr;
    const Peer& owner = peers_[seat];
    const bool has_dropped_it = owner.report.run_start > ledger.settled && stuck_ticks_ > 3 * owner.round_trip();
    if (is_missing && (!is_live(seat) || has_dropped_it)) can_come = false;
  }
  const Step behind = leader.report.sealed - ledger.settled;
  return !can_come || stuck_ticks_ > 240 || behind > (is_catching_up_ ? 3 : 1) * most_steps_to_catch_up;
}

Status Match::take_download() {
  const Download download = *std::exchange(download_, std::nullopt);
  next_download_tick_ = ticks + ticks_between_transfers;
  const bool is_desync = download.is_for_desync() && is_synced_;
  Result<Bytes> replay = is_desync ? rollback.replay() : Bytes();
  Rollback::Adopted adopted;
  Status taken = download.bytes().empty() ? fail(ErrorCode::limit, {"it is too large to send"})
                                          : rollback.adopt(download.bytes(), is_desync, adopted);
  // Once it has been taken, a failure is one of the game's own steps.
  if (!adopted.step) {
    problem = join({"the state of player ", leader_, " cannot be taken: ", taken.message()});
    next_download_tick_ += 10 * ticks_between_transfers;
    return {};
  }
  if (is_desync) {
    const std::string place = adopted.difference.empty() ? "" : join({", in ", adopted.difference});
    desync = {desync.count + 1,
              join({"players ", leader_, " and ", own_, " first differ at step ", *adopted.step, place}),
              replay.ok() ? std::move(*replay) : Bytes()};
    complain_until_ = ticks + ticks_between_transfers;
  }
  if (!adopted.has_gone_on) {
    ledger.restart(*adopted.step);
    for (std::size_t seat = 0; seat < max_seats; ++seat) {
      if (seat != own_ || !is_synced_) ledger.inputs[seat].drop_from(0);
    }
    if (!is_synced_) run_start_ = run_end_ = 0;
    is_catching_up_ = true;
  }
  agreed_ = *adopted.step;
  check_.reset();
  stuck_ticks_ = 0;
  has_begun = is_synced_ = has_agreed_ = true;
  last_step_ = now_;
  return taken;
}

Status Match::keep_in_sync() {
  if (leader_ == nobody) return {};
  if (leader_ == own_) {
    for (std::size_t index = 0; index < max_peers; ++index) serve_state(index);
    return {};
  }
  if (download_ && download_->is_whole()) return take_download();
  if (is_synced_) {
    compare_hashes();
    if (is_stuck()) ask_for_state();
    return {};
  }
  // Two games that have just been set up alike need send nothing.
  const std::optional<StepHash> check = std::exchange(check_, std::nullopt);
  if (!has_begun && !download_ && check && check->step == rollback.present() && check->step == reign_.since) {
    GRAZE_TRY(rollback.restart());
    if (short_hash(*rollback.last_confirmed()) == check->hash) {
      ledger.restart(agreed_ = check->step);
      has_begun = is_synced_ = has_agreed_ = true;
      last_step_ = now_;
      return {};
    }
  }
  ask_for_state();
  return {};
}

void Match::serve_state(std::size_t index) {
  Peer& peer = peers_[index];
  const std::optional<Request>& request = peer.report.request;
  if (!request || peer.report.leader != own_ || !is_live(index)) return peer.upload.reset();
  if (!peer.upload || peer.upload->id() != request->id) {
    if (ticks < peer.next_upload_tick) return;
    peer.next_upload_tick = ticks + ticks_between_transfers;
    const Checkpoint* chosen = rollback.last_confirmed();
    for (const StepHash& theirs : request->trail) {
      const Checkpoint* own = rollback.checkpoints().at(theirs.step);
      if (own != nullptr && own->step < chosen->step && short_hash(*own) != theirs.hash) chosen = own;
    }
    Result<Bytes> packed = pack_state(world, *chosen);
    if (!packed) problem = packed.message();
    peer.upload.emplace(request->id, std::move(*packed));
  }
  // What is sent to an address must be asked for from there all along.
  if (ticks - peer.heard.tick > ticks_between_transfers) return;
  peer.upload->serve(*request, ticks, peer.round_trip(), [&](Chunk chunk) {
    Packet packet;
    packet.chunk = std::move(chunk);
    send(index, packet);
  });
}

}  // namespace graze::core::online
