// A game that is played online. On a page, the element or the page's script joins; natively, bring your own transport.
#pragma once

#include <graze/detail.h>
#include <graze/error.h>

#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace graze {

struct JoinOptions {
  /// Of this machine. A number past the last player's, up to 7, is a spectator's.
  int player = 0;
  /// Packets may be lost, late or doubled. It must not call back into the game.
  std::function<void(int peer, std::span<const std::uint8_t> bytes)> send{};
  /// In milliseconds. Without a clock, each call of step() counts as a sixtieth of a second.
  std::function<double()> now{};
  /// Give another each time, so that peers can tell this visit from the last.
  std::uint16_t nonce = 0;
  /// Peers that give another are refused.
  std::string game{};
};

enum class MatchStatus : std::uint8_t { waiting, playing, reconnecting, left };

class Match {
 public:
  [[nodiscard]] int player() const;
  [[nodiscard]] MatchStatus status() const;
  /// The longest round trip to another player, in milliseconds.
  [[nodiscard]] double ping() const;
  /// The steps that will not be run again.
  [[nodiscard]] double confirmed() const;
  /// Call step() this many times as often as usual, to keep level with the others.
  [[nodiscard]] double speed() const;
  /// The last thing that went wrong without ending the game, such as a peer with another tuning.
  [[nodiscard]] std::string_view problem() const;
  /// Between steps.
  void receive(int peer, std::span<const std::uint8_t> bytes) const;
  /// While it is away it need not step, and nobody waits for it.
  void set_away(bool is_away) const;
  /// The game goes on, on this machine alone.
  Status leave() const;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
};

}  // namespace graze
