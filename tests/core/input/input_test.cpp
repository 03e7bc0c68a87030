#include "input/input.h"

#include <catch2/catch_test_macros.hpp>

#include "base/checksum.h"
#include "base/fail.h"

using namespace graze;
using namespace graze::core;

namespace {

constexpr Signal at_rest{};
constexpr Signal just_pressed{full_push, true, true, false};
constexpr Signal held{full_push, true, false, false};
constexpr Signal just_released{0, false, false, true};
constexpr Signal tapped{full_push, true, true, true};

Control control(std::string_view code) { return *require_control(code); }

struct Player {
  Input input;

  Player& down(std::string_view code, std::uint8_t push = full_push) {
    input.set(control(code), push);
    return *this;
  }
  Player& up(std::string_view code) { return down(code, 0); }
  Signal step(std::string_view name) {
    input.latch();
    return input.read(*input.require_source(name));
  }
};

using Codes = std::vector<std::string>;

}  // namespace

TEST_CASE("controls keep the numbers that stored replays hold") {
  CHECK(control("PointerMain") == first_pointer_button);
  CHECK(control("PadSouth") == first_pad_control);
  CHECK(control("StickLeft") == first_pad_control + 17);
  CHECK(control("TouchLeft") == first_touch_control);
  CHECK(control("ArrowLeft") == first_key);
  constexpr Control in_version_1 = 220;
  std::uint64_t sum = 0;
  for (Control each = 0; each < in_version_1; ++each) sum = checksum(control_code(each), sum);
  CHECK(sum == 3963902244061071018U);
  for (Control each = 0; each < control_count; ++each) CHECK(find_control(control_code(each)) == each);
}

TEST_CASE("an unknown code is named, with the one that was probably meant") {
  const std::pair<const char*, const char*> guesses[] = {{"a", "KeyA"},    {"space", "Space"}, {"Left", "ArrowLeft"},
                                                         {"7", "Digit7"},  {" ", "Space"},     {"Shift", "ShiftLeft"},
                                                         {"Esc", "Escape"}};
  for (const auto& [given, meant] : guesses) {
    CHECK(require_control(given).message() == join({"unknown key code '", given, "': did you mean '", meant, "'?"}));
  }
  CHECK(require_control("Banana").message() == "unknown key code 'Banana'");
  CHECK(require_control("").code() == ErrorCode::unknown_name);
  CHECK(!find_control("KeyA KeyB"));
}

TEST_CASE("a key is pressed, held and released, and auto-repeat is no new press") {
  Player player;
  CHECK(player.down("KeyQ").input.read(control("KeyQ")) == at_rest);
  CHECK(player.step("KeyQ") == just_pressed);
  CHECK(player.down("KeyQ").step("KeyQ") == held);
  CHECK(player.up("KeyQ").step("KeyQ") == just_released);
  CHECK(player.up("KeyQ").step("KeyQ") == at_rest);
  CHECK(player.input.pending() == InputFrame{});
}

TEST_CASE("a key pressed and released between two steps counts for one step") {
  Player player;
  CHECK(player.down("Space").up("Space").step("Space") == tapped);
  CHECK(player.input.read(Move::jump) == tapped);
  CHECK(player.step("Space") == at_rest);
  player.down("Space").step("Space");
  CHECK(player.up("Space").down("Space").step("jump") == tapped);
  CHECK(player.step("jump") == held);
}

TEST_CASE("every control can be held at once, and released at once") {
  Input input;
  for (Control each = control_count; each > 0; --each) input.set(each - 1, full_push);
  input.latch();
  for (Control each = 0; each < control_count; ++each) CHECK(input.read(each) == just_pressed);
  input.release_all();
  input.latch();
  for (Control each = 0; each < control_count; ++each) CHECK(input.read(each) == just_released);
}

TEST_CASE("an action is pressed by its first control and released by its last") {
  Player player;
  CHECK(player.down("KeyA").step("left") == just_pressed);
  CHECK(player.down("ArrowLeft").step("left") == held);
  CHECK(player.down("PadLeft").up("PadLeft").step("left") == held);
  CHECK(player.up("KeyA").step("left") == held);
  CHECK(player.down("KeyA").up("ArrowLeft").step("left") == held);
  CHECK(player.up("KeyA").step("left") == just_released);
}

TEST_CASE("a stick has a value before it is down, and does not flicker at the threshold") {
  Player player;
  CHECK(player.down("StickDown", 51).step("down") == Signal{51});
  CHECK(player.input.read(Move::down).value() == 0.2);
  CHECK(player.down("StickDown", hold_push).step("down") == Signal{hold_push, true, true});
  CHECK(player.down("StickDown", keep_push).step("down") == Signal{keep_push, true});
  CHECK(player.down("StickDown", keep_push - 1).step("down") == Signal{keep_push - 1, false, false, true});
}

TEST_CASE("actions are made and rebound, and mix with codes") {
  Player player;
  REQUIRE(player.input.bind("fire", Codes{"KeyX", "PointerMain"}).ok());
  CHECK(player.down("PointerMain").step("fire") == just_pressed);
  const Source both[] = {*player.input.require_source("fire"), control("KeyZ")};
  CHECK(player.input.name_of(both[0]) == "fire");
  player.down("KeyZ").step("fire");
  CHECK(player.input.read(both) == held);
  REQUIRE(player.input.bind("fire", {}).ok());
  CHECK(player.input.read(both[0]) == at_rest);
  CHECK(player.input.read(both) == just_pressed);
}

TEST_CASE("a bad binding changes nothing") {
  Input input;
  CHECK(input.bind("jump", Codes{"KeyX", "x"}).code() == ErrorCode::unknown_name);
  CHECK(input.bind("fire", Codes{"x"}).code() == ErrorCode::unknown_name);
  CHECK(input.bind("", {}).code() == ErrorCode::invalid_argument);
  CHECK(input.bind("Space", {}).code() == ErrorCode::invalid_argument);
  CHECK(input.bind("fire", Codes(max_action_codes + 1, "KeyX")).code() == ErrorCode::limit);
  CHECK(input.actions().size() == move_count);
  CHECK(input.actions()[4].controls == Input().actions()[4].controls);
  CHECK(input.require_action("fire").message() == "unknown action 'fire'");
  for (std::size_t i = move_count; i < max_actions; ++i) REQUIRE(input.bind(join({"action", i}), {}).ok());
  CHECK(input.bind("fire", {}).code() == ErrorCode::limit);
  CHECK(input.bind("jump", {}).ok());
}
