#include "online/match.h"

#include "api/engine.h"

namespace graze {

using namespace core;

namespace {

Status check_join(const World& world, const JoinOptions& options) {
  GRAZE_TRY(online::check_can_join(world));
  GRAZE_TRY(check_integer("player", options.player, 0, online::max_peers - 1));
  return options.send ? Status() : fail(ErrorCode::invalid_argument, {"send must be a function"});
}

}  // namespace

Status core::go_offline(Engine& engine) {
  GRAZE_TRY(require_idle(engine.world, "leave"));
  if (engine.session) engine.session->end();
  engine.match = nullptr;
  engine.session.reset();
  return {};
}

Result<Match> Game::join(JoinOptions options) {
  Engine& engine = *engine_;
  if (engine.match == nullptr && engine.session) GRAZE_TRY(engine.hand_over(go_offline(engine)));
  GRAZE_TRY(engine.hand_over(check_join(engine.world, options)));
  auto match = std::make_unique<online::Match>(engine.world, engine.history.take, std::move(options));
  engine.match = match.get();
  engine.session = std::move(match);
  return Access::facet<Match>(engine);
}

int Match::player() const { return static_cast<int>(engine_->world.own_player); }
MatchStatus Match::status() const { return engine_->match != nullptr ? engine_->match->status() : MatchStatus::left; }
double Match::ping() const { return engine_->match != nullptr ? engine_->match->ping() : 0; }
double Match::speed() const { return engine_->match != nullptr ? engine_->match->speed() : 1; }
std::string_view Match::problem() const {
  return engine_->match != nullptr ? engine_->match->problem : std::string_view();
}

double Match::confirmed() const {
  return static_cast<double>(engine_->match != nullptr ? engine_->match->rollback.confirmed()
                                                       : engine_->world.state.step);
}

void Match::receive(int peer, std::span<const std::uint8_t> bytes) const {
  if (engine_->match != nullptr && !engine_->world.busy) engine_->match->receive(static_cast<std::size_t>(peer), bytes);
}

void Match::set_away(bool is_away) const {
  if (engine_->match != nullptr) engine_->match->set_away(is_away);
}

Status Match::leave() const { return engine_->match != nullptr ? engine_->hand_over(go_offline(*engine_)) : Status(); }

}  // namespace graze
