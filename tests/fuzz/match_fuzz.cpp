// Two peers play, and the input says what happens to their packets: each is kept, dropped, damaged or replaced.
#include <graze/game.h>

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "checks.h"
#include "support/arena.h"

namespace {

using Packet = std::vector<std::uint8_t>;

struct Orders {
  std::uint8_t next() {
    const std::uint8_t byte = rest.empty() ? 0 : rest.front();
    rest = rest.subspan(rest.empty() ? 0 : 1);
    return byte;
  }
  std::span<const std::uint8_t> rest;
};

void tamper(Packet& packet, Orders& orders) {
  const std::uint8_t order = orders.next();
  if (order % 8 == 7) packet.resize(std::size_t{2} + orders.next());
  for (int edits = order % 8 == 6 ? 1 + (order / 8) : order % 8 >= 4 ? 1 : 0; edits > 0; --edits) {
    const std::size_t low = orders.next();
    const std::size_t at = (low + (std::size_t{256} * (order / 64))) % packet.size();
    if (order % 8 == 5) packet.insert(packet.begin() + static_cast<std::ptrdiff_t>(at), 0);
    packet[at] = orders.next();
  }
  if (order % 8 == 7) std::generate(packet.begin() + 2, packet.end(), [&] { return orders.next(); });
  if (order % 8 == 3) packet.clear();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace graze;
  Orders orders{{data, size}};
  std::array games{Game({.players = 2}), Game({.players = 2})};
  std::array<Match, 2> matches;
  std::array<std::deque<Packet>, 2> inboxes;
  const std::uint8_t plan = orders.next();
  for (std::size_t own = 0; own < 2; ++own) {
    fuzz::insist(testing::set_up_arena(games[own]).ok());
    // Then the leader's state has to be sent.
    if (own == 0 && plan % 2 == 1) fuzz::insist(games[own].step(3).ok());
    const auto send = [&inboxes](int to, std::span<const std::uint8_t> bytes) {
      inboxes[static_cast<std::size_t>(to)].emplace_back(bytes.begin(), bytes.end());
    };
    matches[own] = *games[own].join({.player = static_cast<int>(own), .send = send});
  }
  for (int tick = 0; tick < 80 && !orders.rest.empty(); ++tick) {
    for (std::size_t own = 0; own < 2; ++own) {
      for (Packet& packet : std::exchange(inboxes[own], {})) {
        tamper(packet, orders);
        matches[own].receive(static_cast<int>(1 - own), packet);
      }
      if (tick == 10 && plan % 4 >= 2) games[own].param("shot speed")->set_value(3);
      games[own].keyboard().set("Space", tick % 6 < 3);
      // A leader's state may be one in which the game's own rules fail.
      const bool has_stepped = games[own].step().ok();
      fuzz::insist(has_stepped || plan % 2 == 1 || tick > 16);
    }
  }
  return 0;
}
