// Stands in for the page during steps that may be run again: a sound plays once, and what lasts waits to be confirmed.
#pragma once

#include "online/ledger.h"
#include "world/world.h"

namespace graze::core::online {

class HeldPage final : public Page {
 public:
  /// May be null.
  Page* inner = nullptr;

  /// `age` is how many more steps will be run before the next picture.
  void begin_step(Step step, Step age);
  /// These steps are about to be run again.
  void take_back(Step from);
  /// Passes on what the steps before this one have held back. The world must have its own page.
  void release(World& world, Step confirmed);
  /// For a world that has been put at another step.
  void jump_to(Step step);

  void tell_what_was_asked(Page& page) const;

  void add_sound(std::string_view path, ByteView file) override;
  void play(const Playing& effect, bool sustains, double fade) override;
  void stop(std::string_view sound, double fade) override;
  void set_mix(const Playing& music, const Loudness& loudness, double fade) override;
  void emit(std::string_view event, double detail) override;
  void keep(const Stored& value) override;
  void rumble(std::size_t player, double strength, double steps) override;
  void ask_saves(SaveRequest request, std::string_view slot, SavesCallback done) override;

 private:
  struct Heard {
    Step step = 0;
    std::uint64_t key = 0;
    /// Its step has been taken back, and no run since has asked for it.
    bool is_unclaimed = false;
  };
  struct Held {
    Step step = 0;
    bool is_event = false;
    Stored value;
  };

  bool is_first_time(std::uint64_t key);

  Step step_ = 0;
  Step age_ = 0;
  Step released_ = 0;
  std::vector<Heard> heard_;
  std::vector<Held> held_;
};

}  // namespace graze::core::online
