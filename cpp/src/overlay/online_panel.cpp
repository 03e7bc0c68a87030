// How a match is going, and a rehearsal of one on this machine.
#include "api/engine.h"
#include "online/match.h"
#include "overlay/panels.h"
#include "overlay/rows.h"

namespace graze::core::overlay {
namespace {

std::string pace_of(const online::Session& session) {
  return join({"Ping ", std::round(session.ping()), " ms · delay ", session.delay, " · ahead ",
               session.rollback.present() - session.rollback.confirmed()});
}

std::string rollbacks_of(const online::Session& session) {
  const online::RollbackCounts& counts = session.rollback.counts;
  return join({"Rollbacks ", counts.rollbacks, " · last ", counts.depth, " steps · waits ", session.waits});
}

void slider(std::string_view name, double& value, double unit, double most, double usual) {
  const Row row(name, value != usual);
  if (const std::optional<double> given = row.number(value * unit, {0, most, 1}, usual * unit))
    value = std::clamp(*given, 0.0, most) / unit;
  if (row.reset()) value = usual;
}

void rehearsal_section(Workbench& bench) {
  paragraph("Play as if online. The first player is here, and the others' keys and pads come over a bad network.");
  bool on = bench.rehearsal() != nullptr;
  if (check_box("Simulate a network", on)) bench.rehearse(on);
  const online::Conditions usual;
  slider("ping, ms", bench.conditions.round_trip_milliseconds, 1, 600, usual.round_trip_milliseconds);
  slider("loss, %", bench.conditions.loss, 100, 50, usual.loss);
  if (online::Rehearsal* rehearsal = bench.rehearsal()) rehearsal->conditions = bench.conditions;
}

void match_section(Workbench& bench, const online::Match& match) {
  for (std::size_t index = 0; index < online::max_peers; ++index) {
    const bool is_own = index == bench.world.own_player;
    if (!is_own && !match.is_live(index)) continue;
    const online::Peer& peer = match.peer(index);
    const std::string news = is_own                ? "here"
                             : peer.report.is_away ? "away"
                                                   : join({std::round(peer.ping_milliseconds), " ms"});
    const char* role = index < bench.world.state.input.player_count ? "Player " : "Spectator ";
    paragraph(join({role, index, ": ", news, index == match.leader() ? ", leads" : ""}), ink::text);
  }
  paragraph("A change of tuning reaches every peer at the same step.");
  if (match.desync.count == 0) return;
  paragraph(join({"Desync ", match.desync.count, ": ", match.desync.message}), ink::error);
  if (button("Save its replay")) bench.shell.download("desync.replay", match.desync.replay);
}

}  // namespace

void online_panel(Workbench& bench) {
  const online::Match* match = Access::engine(bench.game).match;
  match != nullptr ? match_section(bench, *match) : rehearsal_section(bench);
  if (const online::Session* session = bench.session(); session != nullptr && !session->problem.empty())
    paragraph(session->problem, ink::error);
}

void online_bar(Workbench& bench) {
  for (const std::string& line : {pace_of(*bench.session()), rollbacks_of(*bench.session())}) {
    caption(line, ImGui::GetContentRegionAvail().x);
    mark(line);
  }
}

}  // namespace graze::core::overlay
