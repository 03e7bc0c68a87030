// Machines that play a match over a seeded, simulated network, each by a clock of its own.
#pragma once

#include <map>

#include "api/engine.h"
#include "math/random.h"
#include "online/match.h"
#include "support/arena.h"

namespace graze::testing {

using core::online::Step;

struct Weather {
  /// One way, in milliseconds. Jitter is added to it, and so reorders packets.
  double latency = 0;
  double jitter = 0;
  double loss = 0;
  double doubles = 0;
};

struct Machine final : core::Page {
  explicit Machine(int players) : game({.assets = "web/examples/cave-flyer", .players = players}) {}
  ~Machine() { core::Access::engine(game).world.page = nullptr; }
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  [[nodiscard]] core::online::Match& inner() const { return *core::Access::engine(game).match; }
  [[nodiscard]] Step confirmed() const { return inner().rollback.confirmed(); }

  void add_sound(std::string_view /*path*/, core::ByteView /*file*/) override {}
  void play(const core::Playing& /*effect*/, bool /*sustains*/, double /*fade*/) override { ++sounds; }
  void stop(std::string_view /*sound*/, double /*fade*/) override {}
  void set_mix(const core::Playing& /*music*/, const core::Loudness& /*loudness*/, double /*fade*/) override {}
  void emit(std::string_view /*event*/, double detail) override { events.push_back(detail); }
  void keep(const core::Stored& value) override { kept.push_back(value.number); }
  void ask_saves(core::SaveRequest /*request*/, std::string_view /*slot*/, SavesCallback /*done*/) override {}

  Game game;
  Match match;
  /// The share of frames in which its player changes a key.
  double restlessness = 0.15;
  /// Of its clock, to the true one.
  double rate = 1;
  double next_tick = 0;
  double cut_until = 0;
  bool is_asleep = false;
  bool holds_jump = false;
  int jumps = 0;
  int sounds = 0;
  std::vector<double> events;
  std::vector<double> kept;
  /// After each confirmed step that it has saved.
  std::map<Step, std::uint64_t> hashes;
};

using SetUp = std::function<void(Game&)>;

class Network {
 public:
  Network(int of_players, Weather given, std::uint64_t seed = 1)
      : players(of_players), weather(given), random(core::Random::seeded(seed)) {}

  /// In place of whoever had the seat. `more` adds to the arena's rules.
  Machine& join(int seat, const SetUp& more = {});
  void join_all(const SetUp& more = {});
  /// Without a word to the others.
  void crash(int seat) { machines.erase(seat); }
  void run(double seconds);
  Machine& operator[](int seat) { return *machines.at(seat); }

  /// All play on, and have the same hash after the latest step that all have confirmed.
  void check_together();
  /// No two machines have ever confirmed a step differently.
  void check_one_history();

  int players;
  Weather weather;
  core::Random random;
  double now = 0;
  std::map<int, std::unique_ptr<Machine>> machines;
  /// Sees each packet that is sent, and may change it.
  std::function<void(int from, int to, core::Bytes&)> tamper;

 private:
  struct Flight {
    int from = 0;
    int to = 0;
    core::Bytes bytes;
  };

  void send(int from, int to, core::Bytes bytes);
  void deliver(const Flight& flight);
  void tick(Machine& machine);

  std::multimap<double, Flight> flights_;
  std::map<Step, std::uint64_t> history_;
  std::vector<Step> disputed_;
  std::uint16_t visits_ = 0;
};

/// Runs a machine's recording in a game that is offline, which fails at the first hash that differs.
void check_replay(Machine& machine, const SetUp& more = {});

}  // namespace graze::testing
