#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "api/engine.h"

using namespace graze;
using namespace graze::core;

namespace {

using Lines = std::vector<std::string>;

/// A game on a page that writes down what it is asked for.
struct Logged final : Page {
  Game game{{.assets = "web/examples/cave-flyer"}};
  World& world = Access::engine(game).world;
  Sound boom = *game.load_sound("./boom.wav");
  Lines log;

  Logged() { world.page = this; }
  void add_sound(std::string_view path, ByteView file) override { log.push_back(join({"add ", path, " ", file[0]})); }
  void play(const Playing& effect, bool sustains, double /*fade*/) override {
    log.push_back(join({sustains ? "sustain " : "play ", effect.sound, " ", effect.pitch}));
  }
  void stop(std::string_view sound, double fade) override { log.push_back(join({"stop ", sound, " ", fade})); }
  void set_mix(const Playing& music, const Loudness& loudness, double /*fade*/) override {
    log.push_back(join({"mix ", music.sound, " ", loudness.muted ? 0 : loudness.volume}));
  }
  void emit(std::string_view event, double detail) override { log.push_back(join({"emit ", event, " ", detail})); }
  void keep(const Stored& value) override { log.push_back(join({"keep ", value.key, " ", value.number})); }
  void ask_saves(SaveRequest request, std::string_view slot, SavesCallback /*done*/) override {
    log.push_back(join({"saves ", static_cast<int>(request), " ", slot}));
  }

  void ask_for_everything() {
    game.play(boom, {.pitch = 2});
    game.sustain(boom);
    game.music(boom);
    game.music(boom);
    game.set_volume(0.5);
    game.emit("won", 3);
    game.store("best", 7);
    game.save("one");
  }
};

}  // namespace

TEST_CASE("a live game reaches its page, and one that runs the past again changes only its state") {
  Logged live;
  live.ask_for_everything();
  CHECK(live.log == Lines{"play boom.wav 2", "sustain boom.wav 1", "mix boom.wav 1", "mix boom.wav 0.5", "emit won 3",
                          "keep best 7", "saves 0 one"});
  Logged past;
  past.world.live = false;
  past.ask_for_everything();
  CHECK(past.log.empty());
  CHECK(*past.game.hash() == *live.game.hash());
}

TEST_CASE("a sound's file goes to the page, and a missing one is named") {
  Logged page;
  CHECK(page.game.load_sound("theme.ogg").ok());
  const Result<Sound> missing = page.game.load_sound("nothing.wav");
  CHECK(missing.code() == ErrorCode::not_found);
  CHECK(missing.message().starts_with("nothing.wav: "));
  CHECK(page.log == Lines{join({"add theme.ogg ", std::uint8_t{'O'}})});
}

TEST_CASE("music is rewound, but not the visitor's volume and stored values") {
  Logged page;
  page.ask_for_everything();
  const auto snapshot = *page.game.snapshot();
  page.game.music({});
  page.game.set_muted(true);
  page.game.store("best", 9);
  page.game.store("other", 1);
  REQUIRE(page.game.restore(snapshot).ok());
  CHECK(page.world.state.music == Playing{"boom.wav"});
  CHECK(page.game.muted());
  CHECK(page.game.stored("best") == 9);
  CHECK(page.game.stored("other", -1) == 1);
}

TEST_CASE("without a page, a save says that it cannot be made") {
  Game game;
  ErrorCode told = ErrorCode::none;
  game.save("one", [&](auto answer) { told = answer.code(); });
  CHECK(told == ErrorCode::unsupported);
}

TEST_CASE("bad requests of the page are refused, and change nothing") {
  Logged page;
  Game& game = page.game;
  const std::string before = *game.hash();
  CHECK(game.play({}).code() == ErrorCode::invalid_argument);
  CHECK(game.play(page.boom, {.pan = 2}).message() == "pan must be from -1 to 1, not 2");
  CHECK(game.music(page.boom, {.pitch = 0}).message().starts_with("pitch"));
  CHECK(game.set_volume(1.5).message().starts_with("volume"));
  CHECK(game.emit("error").code() == ErrorCode::invalid_argument);
  CHECK(game.store("best", std::nan("")).message().starts_with("best must be a finite number"));
  CHECK(game.store("", 1).code() == ErrorCode::invalid_argument);
  CHECK(*game.hash() == before);
  CHECK(page.log.empty());

  for (std::size_t i = 0; i < max_stored_keys; ++i) REQUIRE(game.store(join({i}), 1).ok());
  CHECK(game.store("more", 1).code() == ErrorCode::limit);
  CHECK(game.store("0", 2).ok());
}
