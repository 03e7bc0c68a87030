// A designer's edits of sprites, in a timeline.
#include "history/timeline.h"

namespace graze::core {

Status Timeline::edit_sprite(const SpriteEditRef& edit, SpriteRecord& sprite, Prop prop, double value) {
  GRAZE_TRY(refuse_online(world_, "editing a sprite"));
  catch_up();
  GRAZE_TRY(edits_.make(world_, edit, current_, sprite, prop, value));
  catch_up();
  return {};
}

Status Timeline::take_back(SpriteEdit& edit) {
  GRAZE_TRY(seek(edit.changes.front().step));
  const SavedState before = std::exchange(edit.before, {});
  edit.taken_back = true;
  GRAZE_TRY(load_state(world_, before.bytes, before.memento.get()));
  arrive();
  world_.edited = true;
  catch_up();
  return {};
}

Status Timeline::make_again(SpriteEdit& edit) {
  GRAZE_TRY(seek(edit.changes.front().step));
  if (edit.changes.empty()) return {};
  edit.taken_back = false;
  SpriteEdits::repeat(world_, current_, edit);
  world_.edited = true;
  catch_up();
  return {};
}

}  // namespace graze::core
