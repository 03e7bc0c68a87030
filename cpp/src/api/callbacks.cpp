// A C++ game's callbacks, as listeners of the world.
#include "api/engine.h"
#include "world/scenes.h"

namespace graze {

using namespace core;

namespace {

/// `relay` calls the game's callback with what it wants of the notice.
template <class Callback, class Relay>
Status add(Engine& engine, Occasion occasion, std::string_view first, std::string_view second, Callback callback,
           Relay relay, BoxNames boxes = {"*", "*"}) {
  if (!callback) return engine.hand_over(fail(ErrorCode::invalid_argument, {"callback must not be empty"}));
  const auto listener = [&engine, callback = std::move(callback), relay](const Notice& notice) {
    relay(engine, callback, notice);
  };
  return engine.hand_over(listen(engine.world, occasion, first, second, listener, boxes).status());
}

Status add_plain(Engine& engine, Occasion occasion, std::string_view scene, std::function<void()> callback) {
  return add(engine, occasion, scene, "*", std::move(callback), [](Engine&, const auto& run, const Notice&) { run(); });
}

Status add_draw(Engine& engine, std::string_view scene, std::function<void(Pen&)> callback) {
  return add(engine, Occasion::draw, scene, "*", std::move(callback), [](Engine& in, const auto& run, const Notice&) {
    auto pen = Access::facet<Pen>(in);
    run(pen);
  });
}

Status add_of_sprite(Engine& engine, Occasion occasion, std::string_view name, std::function<void(Sprite)> callback) {
  return add(engine, occasion, name, "*", std::move(callback),
             [](Engine& in, const auto& run, const Notice& told) { run(Access::sprite(in, told.a)); });
}

Status add_contact(Engine& engine, Occasion occasion, std::string_view tag_a, std::string_view tag_b,
                   Game::ContactCallback callback, BoxNames boxes = {"*", "*"}) {
  return add(
      engine, occasion, tag_a, tag_b, std::move(callback),
      [](Engine& in, const auto& run, const Notice& met) {
        run(Access::sprite(in, met.a), Access::sprite(in, met.b), Access::contact(in, met.contact, met.flipped));
      },
      boxes);
}

}  // namespace

Status Game::on_step(std::function<void()> callback) {
  return add_plain(*engine_, Occasion::step, "*", std::move(callback));
}

Status Game::on_draw(std::function<void(Pen&)> callback) { return add_draw(*engine_, "*", std::move(callback)); }

Status Game::on_contact(std::string_view tag_a, std::string_view tag_b, ContactCallback callback) {
  return add_contact(*engine_, Occasion::contact, tag_a, tag_b, std::move(callback));
}

Status Game::on_contact_begin(std::string_view tag_a, std::string_view tag_b, ContactCallback callback) {
  return add_contact(*engine_, Occasion::contact_begin, tag_a, tag_b, std::move(callback));
}

Status Game::on_contact_end(std::string_view tag_a, std::string_view tag_b,
                            std::function<void(Sprite, Sprite)> callback) {
  return add(*engine_, Occasion::contact_end, tag_a, tag_b, std::move(callback),
             [](Engine& in, const auto& run, const Notice& met) {
               run(Access::sprite(in, met.a), Access::sprite(in, met.b));
             });
}

Status Game::on_hit(std::string_view tag_a, std::string_view box_a, std::string_view tag_b, std::string_view box_b,
                    ContactCallback callback) {
  return add_contact(*engine_, Occasion::hit, tag_a, tag_b, std::move(callback), {box_a, box_b});
}

Status Game::on_press(std::string_view tag, std::function<void(Sprite)> callback) {
  return add_of_sprite(*engine_, Occasion::press, tag, std::move(callback));
}

Status Game::on_touch(std::string_view tag, std::string_view solid_tag,
                      std::function<void(Sprite, const Touch&)> callback) {
  return add(*engine_, Occasion::touch, tag, solid_tag, std::move(callback),
             [](Engine& in, const auto& run, const Notice& touched) {
               const Sprite sprite = Access::sprite(in, touched.a);
               run(sprite, sprite.touches()[touched.contact]);
             });
}

Status Game::on_crush(std::string_view tag, std::function<void(Sprite)> callback) {
  return add_of_sprite(*engine_, Occasion::crush, tag, std::move(callback));
}

Status Game::on_clip_end(std::string_view tag, std::function<void(Sprite, std::string_view clip)> callback) {
  return add(*engine_, Occasion::clip_end, tag, "*", std::move(callback),
             [](Engine& in, const auto& run, const Notice& ended) { run(Access::sprite(in, ended.a), ended.clip); });
}

Status Game::on(std::string_view event, std::function<void(Sprite)> callback) {
  return add_of_sprite(*engine_, Occasion::event, event, std::move(callback));
}

Status Game::scene(std::string_view name, Scene scene) {
  Engine& engine = *engine_;
  Status status = check_new_scene(engine.world, name);
  // Its `enter` is what makes a scene known, so it always has one.
  if (status.ok()) status = add_plain(engine, Occasion::enter, name, scene.enter ? std::move(scene.enter) : [] {});
  if (status.ok() && scene.step) status = add_plain(engine, Occasion::step, name, std::move(scene.step));
  if (status.ok() && scene.draw) status = add_draw(engine, name, std::move(scene.draw));
  return engine.hand_over(std::move(status));
}

}  // namespace graze
