#include "overlay/workbench.h"

#include "api/engine.h"

namespace graze::core::overlay {
namespace {

constexpr std::string_view layers_key = "layers";
constexpr double notice_milliseconds = 5000;

/// How likely it is that a sprite is the one that the player steers.
int prominence(const World& world, const SpriteRecord& sprite) {
  const bool followed = link_to(sprite) == world.state.cameras[0].target;
  return (sprite.mover ? 4 : 0) + (followed ? 2 : 0) + (sprite.response != Response::cross ? 1 : 0);
}

}  // namespace

Workbench::Workbench(Game& of_game, Shell& of_shell, const std::vector<Stored>& stored)
    : game(of_game),
      world(Access::engine(of_game).world),
      shell(of_shell),
      timeline(Access::engine(game).history.timeline()),
      editor(world, timeline, undo_stack),
      stored_changes(world, timeline, undo_stack, keeper()),
      presets(undo_stack, keeper()),
      transport(game, timeline, shell),
      samples(world, timeline, shell),
      paths(world, timeline, samples) {
  timeline.on_rewrite = [this](std::uint64_t step) {
    samples.drop_after(step);
    paths.note_rewrite();
  };
  for (const auto& [key, text] : stored) {
    if (key == layers_key && text.size() == layer_count) layers_ = text;
  }
  take_in(stored);
  census.take(world);
}

Workbench::~Workbench() {
  world.watcher = nullptr;
  timeline.on_rewrite = [](std::uint64_t) {};
}

void Workbench::update(bool shown) {
  transport.update();
  // Others are playing.
  if (is_online(world) && transport.paused()) transport.play_on();
  if (!transport.paused()) paths.forget();
  stored_changes.retry_waiting();
  census.take(world);
  world.watcher = shown ? &samples : nullptr;
  if (!shown) return;
  timeline.catch_up();
  guess_selection();
  samples.watch(selected());
  if (notice.kind == Notice::Kind::news && shell.now() > notice.since + notice_milliseconds) notice = {};
}

void Workbench::carry(Archive& io, bool ran_again) {
  const SpriteRecord* chosen = world.state.sprites.find(chosen_);
  std::uint64_t chosen_id = chosen != nullptr ? chosen->id : 0;
  bool paused = transport.paused() || transport.in_past();
  io.choice(tab, Tab::online);
  io.fields(chosen_id, paused, transport.rate, shows_whole_timeline);
  samples.archive(io, ran_again ? timeline.current() : 0);
  if (!io.reading()) return;
  if (paused) transport.pause();
  world.state.sprites.each([&](const SpriteRecord& sprite) {
    if (sprite.id == chosen_id) select(&sprite);
  });
}

online::Session* Workbench::session() const { return Access::engine(game).session.get(); }

online::Rehearsal* Workbench::rehearsal() const {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-static-cast-downcast): there are only the two kinds
  return Access::engine(game).match == nullptr ? static_cast<online::Rehearsal*>(session()) : nullptr;
}

void Workbench::rehearse(bool on) {
  Engine& engine = Access::engine(game);
  if (!on) {
    expect(go_offline(engine));
  } else if (expect(online::check_can_join(world))) {
    transport.play_on();
    engine.session = std::make_unique<online::Rehearsal>(world, engine.history.take, conditions);
  }
}

void Workbench::take_in(const std::vector<Stored>& stored) {
  expect(stored_changes.take_in(stored));
  presets.take_in(stored);
}

void Workbench::finish_edit() {
  editor.finish();
  finish_sprite_edit();
  undo_stack.finish();
  if (editor.take_unsaved()) stored_changes.save();
}

void Workbench::undo() {
  finish_edit();
  undo_stack.undo();
  finish_edit();
}

void Workbench::redo() {
  finish_edit();
  undo_stack.redo();
  finish_edit();
}

void Workbench::reset_all() {
  editor.reset_all();
  stored_changes.forget_waiting();
}

void Workbench::edit_sprite(SpriteRecord& sprite, Prop prop, double value) {
  if (value == get_prop(sprite, prop)) return;
  if (!open_edit_) open_edit_ = std::make_shared<SpriteEdit>();
  expect(timeline.edit_sprite(open_edit_, sprite, prop, value));
}

void Workbench::finish_sprite_edit() {
  const SpriteEditRef edit = std::exchange(open_edit_, nullptr);
  if (!edit || edit->changes.empty()) return;
  const auto going_there_to = [&](Status (Timeline::*act)(SpriteEdit&)) {
    return [this, edit, act] {
      transport.pause();
      expect((timeline.*act)(*edit));
    };
  };
  undo_stack.add({going_there_to(&Timeline::take_back), going_there_to(&Timeline::make_again),
                  [edit] { return !edit->changes.empty(); }});
}

Keep Workbench::keeper() {
  return [this](std::string_view key, std::string_view text) {
    if (shell.store(key, text)) return true;
    if (std::exchange(told_of_storage_, true)) return false;
    return expect(fail(ErrorCode::limit, {"The browser's storage is blocked or full, so changes and presets will not "
                                          "survive a reload. Export the tuning to keep it."}));
  };
}

void Workbench::tell(std::string text, Notice::Kind kind) { notice = {std::move(text), kind, shell.now()}; }

bool Workbench::expect(const Status& status) {
  if (!status.ok()) tell(std::string(status.message()), Notice::Kind::error);
  return status.ok();
}

SpriteRecord* Workbench::selected() const {
  SpriteRecord* chosen = world.state.sprites.find(chosen_);
  return chosen != nullptr ? chosen : world.state.sprites.find(guessed_);
}

void Workbench::guess_selection() {
  const SpriteStore& sprites = world.state.sprites;
  if (sprites.find(chosen_) != nullptr) return;
  const SpriteRecord* best = sprites.find(guessed_);
  int best_rank = best == nullptr ? -1 : prominence(world, *best);
  sprites.each([&](const SpriteRecord& sprite) {
    const int rank = prominence(world, sprite);
    if (rank <= best_rank || (rank == 0 && sprite.vx == 0 && sprite.vy == 0)) return;
    best_rank = rank;
    guessed_ = link_to(sprite);
  });
}

void Workbench::show(Layer layer, bool shown) {
  layers_[static_cast<std::size_t>(layer)] = shown ? '1' : '0';
  shell.store(layers_key, layers_);
}

}  // namespace graze::core::overlay
