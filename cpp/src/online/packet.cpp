#include "online/packet.h"

#include <cmath>
#include <utility>

#include "base/fail.h"

namespace graze::core::online {
namespace {

constexpr Step max_step = Step{1} << 50U;
/// A second byte, which tells a packet of any release from noise.
constexpr std::uint8_t signature = 0xa7;

void archive_flags(Archive& io, std::initializer_list<bool*> flags) {
  std::uint64_t bits = 0;
  std::uint64_t bit = 1;
  for (const bool* flag : flags) {
    if (*flag) bits |= bit;
    bit *= 2;
  }
  io.varint(bits, bit - 1);
  for (bool* flag : flags) *flag = (std::exchange(bits, bits / 2) & 1U) != 0;
}

/// As its distance from another, which mostly takes a byte.
void archive_near(Archive& io, Step& step, Step base) {
  std::uint64_t coded = step >= base ? (step - base) * 2 : ((base - step) * 2) - 1;
  io.varint(coded, 2 * max_step);
  step = coded % 2 == 0 ? base + (coded / 2) : base - ((coded + 1) / 2);
  io.require(step <= max_step, "a step");
}

void archive_hash(Archive& io, StepHash& hash, Step base) {
  archive_near(io, hash.step, base);
  io.raw(&hash.hash, sizeof hash.hash);
}

template <class Part>
Part& made(std::optional<Part>& part) {
  return part ? *part : part.emplace();
}

void archive_lead(Archive& io, Lead& lead, Step base) {
  bool has_check = lead.check.has_value();
  io.field(has_check);
  io.choice(lead.standing, Standing::followed);
  io.varint(lead.since, max_step);
  archive_near(io, lead.first_seal, base);
  const auto each = [&](SealRun& run) {
    io.fields(run.seats, run.steps);
    io.require(run.seats != 0 && run.seats < seat_bit(max_seats) && run.steps <= remembered_steps, "a seal");
  };
  io.list(lead.seals, each, max_seal_runs);
  if (has_check) archive_hash(io, made(lead.check), base);
}

void archive_request(Archive& io, Request& request, Step base) {
  io.fields(request.id, request.first_missing, request.arrived);
  io.require(request.arrived.size() <= chunk_window / 8, "a request");
  io.list(request.trail, [&](StepHash& hash) { archive_hash(io, hash, base); }, max_trail);
}

bool is_near(Vec2 point) { return std::fabs(point.x) <= farthest_pointer && std::fabs(point.y) <= farthest_pointer; }

/// Each frame as its difference from what the one before leaves behind, which mostly takes a byte.
void archive_inputs(Archive& io, std::vector<PlayerInput>& inputs, bool has_tunings) {
  ControlFrame before;
  const auto each = [&](PlayerInput& input) {
    ControlFrame& frame = input.frame;
    archive_player_change(io, frame, before);
    if (has_tunings) io.field(input.tuning);
    io.require(is_near(frame.pointer) && is_near(frame.pressed_at) && is_near(frame.wheel), "the pointer");
    io.require(input.tuning.size() <= max_tuning_bytes, "a tuning");
    before = frame;
    before.carry_over();
  };
  io.list(inputs, each, max_packed_inputs);
}

void archive_packet(Archive& io, Packet& packet) {
  Report& report = packet.report;
  bool has_chunk = packet.chunk.has_value();
  bool has_lead = report.lead.has_value();
  bool has_request = report.request.has_value();
  bool has_identity = packet.identity.has_value();
  bool has_complaint = !packet.complaint.empty();
  bool has_tunings = false;
  for (const PlayerInput& input : packet.inputs) has_tunings = has_tunings || !input.tuning.empty();
  archive_flags(io, {&report.is_synced, &report.knows_receiver, &has_lead, &has_chunk, &has_request, &has_identity,
                     &has_tunings, &report.is_away, &report.has_left, &has_complaint});
  io.raw(&packet.nonce, sizeof packet.nonce);
  if (has_chunk) {
    Chunk& chunk = made(packet.chunk);
    return io.fields(chunk.id, chunk.size, chunk.index, chunk.bytes);
  }
  io.fields(packet.serial, packet.echo, packet.held_ticks, packet.held_milliseconds, report.leader, report.ahead);
  io.require(report.leader <= nobody, "the leader");
  io.varint(report.step, max_step);
  for (Step* step : {&report.sealed, &report.settled, &report.wants, &packet.first_input})
    archive_near(io, *step, report.step);
  io.varint(report.run_start, max_step);
  archive_inputs(io, packet.inputs, has_tunings);
  if (has_lead) archive_lead(io, made(report.lead), report.step);
  if (has_request) archive_request(io, made(report.request), report.step);
  if (has_identity) {
    Identity& identity = made(packet.identity);
    io.fields(identity.game, identity.tunings[0], identity.tunings[1]);
  }
  if (has_complaint) io.field(packet.complaint);
  io.require(packet.complaint.size() <= max_complaint_bytes, "a complaint");
}

}  // namespace

void write_packet(Packet& packet, Bytes& out) {
  out.assign({release_number, signature});
  Archive io(&out);
  archive_packet(io, packet);
}

Status read_packet(ByteView bytes, Packet& out) {
  if (bytes.size() < 2 || bytes.size() > max_packet_bytes || bytes[1] != signature)
    return fail(ErrorCode::bad_file, {"it is no packet"});
  if (bytes[0] != release_number) return fail(ErrorCode::unsupported, {"it is of another release"});
  Archive io(bytes.subspan(2));
  archive_packet(io, out);
  io.require(io.unread().empty(), "a packet's length");
  return io.take_fault();
}

}  // namespace graze::core::online
