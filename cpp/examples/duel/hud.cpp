// Health, rounds, the clock and the words on the screen.
#include <algorithm>

#include "duel.h"

namespace duel {
namespace {

using graze::Align;

constexpr graze::Color ink = 0x1a1226;
constexpr graze::Color white = 0xffffff;

void write(const Duel& duel, Pen& pen, std::string_view text, graze::Vec2 at, graze::Color color = white,
           double scale = 1, Align align = Align::center) {
  const graze::TextStyle style{.bitmap_font = duel.font, .align = align};
  pen.text(text, {at.x + 1, at.y + 1}, style, {.color = ink, .fixed = true, .scale_x = scale, .scale_y = scale});
  pen.text(text, at, style, {.color = color, .fixed = true, .scale_x = scale, .scale_y = scale});
}

/// Only the picture may ask who is at this machine.
std::string name_of(const Duel& duel, const Sprite& fighter) {
  const graze::Player player = duel.player_of(fighter);
  if (!player.connected()) return "COMPUTER";
  const bool is_alone_here = player.local() && !duel.player_of(duel.rival_of(fighter)).local();
  return is_alone_here ? "YOU" : "PLAYER " + std::to_string(duel.seat_of(fighter) + 1);
}

std::string button(const Pen& pen, const std::array<const char*, 3>& by_device) {
  return by_device[static_cast<std::size_t>(pen.device())];
}

void draw_side(const Duel& duel, Pen& pen, const Sprite& fighter, int wins) {
  const double side = fighter == duel.hero ? -1 : 1;
  const auto bar = [&](double length, double y, double height, graze::Color color) {
    pen.rect({side < 0 ? 144 - length : 176, y, length, height}, {.color = color, .fixed = true});
  };
  bar(136, 6, 12, ink);
  bar(fighter.data("shown health") * 136 / full_health, 7, 7, 0xe8683c);
  bar(fighter.data("health") * 136 / full_health, 7, 7, gold);
  bar(std::max(0.0, 136 - (fighter.data("rest") * 1.36)), 15, 2, fighter.data("rest") == 0 ? 0x8fd3ff : 0x5a4a8c);
  write(duel, pen, name_of(duel, fighter), {160 + (side * 152), 21}, white, 1, side < 0 ? Align::left : Align::right);
  for (int win = 0; win < rounds_to_win; ++win)
    pen.circle({160 + (side * (21 + (9 * win))), 25}, 3, {.color = win < wins ? gold : ink, .fixed = true});
  if (fighter.data("guards") == 0) return;
  const double radius = fighter == duel.hero ? 16 : 34;
  pen.circle({fighter.x(), fighter.y() - (radius * 0.7)}, radius, {.color = {0x8fd3ff, 70}});
}

}  // namespace

void draw_title(const Duel& duel, Pen& pen) {
  write(duel, pen, "HERO AND DRAGON", {160, 14}, gold, 3);
  bool has_player = false;
  for (const Sprite& fighter : {duel.hero, duel.dragon}) {
    const bool is_taken = duel.player_of(fighter).connected();
    has_player = has_player || is_taken;
    write(duel, pen, name_of(duel, fighter), {fighter.x(), 68}, is_taken ? gold : white);
    if (!is_taken) write(duel, pen, "press to join", {fighter.x(), 79});
  }
  const std::string advice = button(pen, {"F or K", "X", "Attack"}) + ": fight     " +
                             button(pen, {"G or L", "B", "Special"}) + ": swap sides";
  write(duel, pen, has_player ? advice : "Join with WASD, the arrows, or any button", {160, 166});
}

void draw_fight(const Duel& duel, Pen& pen) {
  draw_side(duel, pen, duel.hero, duel.hero_wins);
  draw_side(duel, pen, duel.dragon, duel.dragon_wins);
  write(duel, pen, std::to_string((duel.time_left + 59) / 60), {160, 4}, white, 2);
  if (duel.age < steps_to_get_ready) {
    write(duel, pen, "ROUND " + std::to_string(duel.round), {160, 56}, white, 3);
    write(duel, pen, "Down guards, but not against a dash or a bite", {160, 166});
  } else if (duel.age < steps_to_get_ready + 30) {
    write(duel, pen, "FIGHT!", {160, 52}, gold, 4);
  }
  if (duel.since_end > 20) write(duel, pen, duel.verdict, {160, 56}, gold, 2);
  if (duel.since_end > 150) {
    write(duel, pen,
          button(pen, {"F or K", "X", "Attack"}) + ": again     " + button(pen, {"R", "Start", "Menu"}) + ": title",
          {160, 166});
  }
}

}  // namespace duel
