// Hot path: it takes a great many steps.
#include "autopilot.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <random>

namespace graze::testing {
namespace {

constexpr std::array codes{"ArrowLeft", "ArrowRight", "ArrowDown", "Space", "KeyX", "ShiftLeft"};
constexpr Keys left = 1, right = 2, down = 4, jump = 8, punch = 16, sprint = 32;

/// It goes on after its steps until the hero has landed.
struct Move {
  Keys held = 0;
  int steps = 12;
  /// For how many steps jump is held, and between which the other keys are.
  int jump_steps = 0;
  int from = 0;
  int to = 1000;
};

constexpr std::array<Move, 16> moves{{
    {right},
    {right | sprint},
    {right | sprint, 5},
    {right | punch},
    {right | down, 30},
    {left},
    {0, 30},
    {right, 12, 22},
    {right | sprint, 12, 22},
    {right, 12, 22, 0, 26},
    {right, 12, 22, 14},
    {right, 12, 8},
    {left, 12, 22},
    {left, 12, 22, 0, 26},
    {0, 12, 22},
    {down, 30},
}};

Keys keys_of(const Move& move, int step) {
  const Keys steered = step >= move.from && step < move.to ? move.held : 0;
  return static_cast<Keys>(steered | (step > 0 && step <= move.jump_steps ? jump : 0));
}

/// Walks up to the dazed dragon's head, and punches it.
Keys keys_to_attack(const KeepGame& game, int step) {
  const double to_head = game.dragon.x() + (game.dragon.scale_x() * 36) - game.hero.x();
  if (std::fabs(to_head) > 16 || to_head * game.hero.scale_x() < 0) return to_head < 0 ? left : right;
  return step % 8 == 1 ? punch : 0;
}

/// A state that the hero has reached unhurt, and how he got there from an earlier one.
struct Place {
  std::vector<std::uint8_t> snapshot;
  int before = -1;
  std::vector<Keys> keys;
};

/// Places that are much alike. The more often one is tried, the less it promises.
struct Region {
  double promise = 0;
  std::vector<int> places;
};

class Search {
 public:
  explicit Search(KeepGame& game) : game_(game) { keep_place(-1, {}); }

  std::vector<Keys> run() {
    for (int tries = 0; tries < 30000; ++tries) {
      const int start = pick_place();
      require_ok(game_.restore(places_[start].snapshot));
      std::vector<Keys> keys;
      if (!try_move(keys)) continue;
      if (!game_.next_scene.empty()) return way_from(start, std::move(keys));
      keep_place(start, std::move(keys));
    }
    FAIL("no way through level " << game_.level + 1);
    return {};
  }

 private:
  int pick_place() {
    Region& region = std::max_element(regions_.begin(), regions_.end(), [](const auto& a, const auto& b) {
                       return a.second.promise < b.second.promise;
                     })->second;
    region.promise -= 3;
    // Favouring the newest lets time pass, as it must while a platform comes.
    return chance_() % 2 == 0 ? region.places.back() : region.places[chance_() % region.places.size()];
  }

  bool try_move(std::vector<Keys>& keys) {
    const int hearts = game_.hearts;
    const bool attacks = game_.dragon && game_.dragon.data("dazed") > 0 && chance_() % 4 != 0;
    const Move move = attacks ? Move{0, 24} : moves[chance_() % moves.size()];
    for (int step = 0; step < move.steps || !game_.hero.grounded(); ++step) {
      keys.push_back(attacks ? keys_to_attack(game_, step) : keys_of(move, step));
      play_keys(game_, {&keys.back(), 1});
      if (game_.hearts < hearts || step > 400) return false;
      if (!game_.next_scene.empty()) break;
    }
    return true;
  }

  void keep_place(int before, std::vector<Keys> keys) {
    const auto [key, promise] = judge();
    regions_.try_emplace(key, Region{promise, {}}).first->second.places.push_back(static_cast<int>(places_.size()));
    places_.push_back({*game_.snapshot(), before, std::move(keys)});
  }

  /// Progress is to the right and, in the fight, wounding the dragon and staying alive.
  [[nodiscard]] std::pair<std::pair<int, int>, double> judge() const {
    const Sprite hero = game_.hero;
    const Sprite dragon = game_.dragon;
    if (dragon && dragon.data("mood") != 0) {
      const double health = dragon.data("health");
      return {{static_cast<int>(-health), static_cast<int>(game_.steps() / 20)}, 1e4 + game_.steps() - (health * 40)};
    }
    return {{static_cast<int>(hero.x() / 16), static_cast<int>(hero.y() / 16)}, hero.x() - (hero.y() / 2)};
  }

  [[nodiscard]] std::vector<Keys> way_from(int place, std::vector<Keys> keys) const {
    for (; place >= 0; place = places_[place].before) {
      keys.insert(keys.begin(), places_[place].keys.begin(), places_[place].keys.end());
    }
    return keys;
  }

  KeepGame& game_;
  std::vector<Place> places_;
  std::map<std::pair<int, int>, Region> regions_;
  std::mt19937 chance_{1};
};

}  // namespace

std::vector<Keys> find_way(KeepGame& game) { return Search(game).run(); }

void play_keys(KeepGame& game, std::span<const Keys> steps) {
  for (const Keys keys : steps) {
    for (std::size_t i = 0; i < codes.size(); ++i) game.keyboard().set(codes[i], ((keys >> i) & 1) != 0);
    game.run(1);
  }
}

}  // namespace graze::testing
