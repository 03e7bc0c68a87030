// Files of version 1 must go on loading, and giving the same hashes on every platform.
#include <fstream>
#include <iterator>

#include "helpers.h"

using namespace graze;
using namespace graze::testing;
using core::Bytes;

namespace {

const std::string folder = GRAZE_FIXTURES "/history/";

Bytes read_fixture(const std::string& name) {
  std::ifstream file(folder + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

template <class Content>
void write_fixture(const std::string& name, const Content& content) {
  std::ofstream file(folder + name, std::ios::binary);
  file.write(reinterpret_cast<const char*>(content.data()), static_cast<std::streamsize>(content.size()));
  REQUIRE(file.good());
}

std::string hash_of(const std::string& name) {
  const Bytes bytes = read_fixture(name + ".hash");
  return {bytes.begin(), bytes.end()};
}

}  // namespace

TEST_CASE("a version 1 snapshot restores to its hash") {
  BusyGame game;
  REQUIRE_OK(game.restore(read_fixture("version1.snapshot")));
  CHECK(*game.hash() == hash_of("version1.snapshot"));
  REQUIRE_OK(play_busy(game, 10));
}

TEST_CASE("a version 1 replay of 10,000 busy steps ends at its hash") {
  BusyGame game(0, Busy::portable);
  REQUIRE_OK(game.replay(read_fixture("version1.replay")));
  CHECK(game.steps() == 10000);
  CHECK(*game.hash() == hash_of("version1.replay"));
}

// Hidden. It is for when the rules of a step are changed on purpose: scripts/test native history '[remake]'
TEST_CASE("remake the fixtures", "[.remake]") {
  BusyGame saved;
  REQUIRE_OK(saved.load_tuning("version1.tuning.json"));
  REQUIRE_OK(play_busy(saved, 600));
  write_fixture("version1.snapshot", *saved.snapshot());
  write_fixture("version1.snapshot.hash", *saved.hash());

  write_fixture("../../fuzz/seeds/snapshot/busy.snapshot", *saved.snapshot());
  BusyGame brief(50);
  REQUIRE_OK(brief.record());
  REQUIRE_OK(play_busy(brief, 8));
  REQUIRE_OK(brief.load_tuning("version1.tuning.json"));
  REQUIRE_OK(play_busy(brief, 4));
  write_fixture("../../fuzz/seeds/replay/busy.replay", *brief.recording());

  BusyGame recorded(0, Busy::portable);
  REQUIRE_OK(recorded.record());
  REQUIRE_OK(play_busy(recorded, 4000));
  REQUIRE_OK(recorded.load_tuning("version1.tuning.json"));
  REQUIRE_OK(play_busy(recorded, 3000));
  REQUIRE_OK(recorded.sprites("hero")[0].teleport(60, 40));
  REQUIRE_OK(play_busy(recorded, 3000));
  write_fixture("version1.replay", *recorded.recording());
  write_fixture("version1.replay.hash", *recorded.hash());
}
