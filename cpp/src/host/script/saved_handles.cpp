// What a script's state holds in place of a handle. See web/src/api/saved-handles.ts.
#include "host/script/saved_handles.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "host/runtime/instance.h"
#include "host/runtime/wire.h"
#include "sprites/file_notes.h"

namespace graze::core {
namespace {

/// Files hold these as they are.
struct ImageCopy {
  double key;
  double content;
  std::uint64_t copy;
};

std::vector<ImageCopy> copies;
/// Then a key that is in no table stands for a first copy, and for no other.
bool is_reading = false;

constexpr double none = -1;

/// Most of its checksum, which a double can hold.
double number_of(AssetKey key) { return static_cast<double>((key.checksum >> 12U) + key.twin); }

/// Its content's number, unless another copy in the same save has that.
double key_of_copy(const ImageRecord& image) {
  constexpr double apart = 1 << 20;
  const double content = number_of(key_of(image));
  double key = is_reading && image.copy != 0 ? content + apart : content;
  for (const ImageCopy& known : copies) {
    if (known.content != content) continue;
    if (known.copy == image.copy) return known.key;
    key = std::max(key, known.key + apart);
  }
  return copies.emplace_back(key, content, image.copy).key;
}

double key_of_asset(HandleKind kind, std::uint32_t id) {
  Library& library = the_world().library;
  const MapRecord* map = kind == HandleKind::map ? library.maps()[id].get() : nullptr;
  ImageRecord& image = map != nullptr ? *map->image : *library.image_of_id(id);
  library.mention(image);
  return map != nullptr ? number_of(key_of(*map)) : key_of_copy(image);
}

double map_of_key(const Library& library, double key) {
  for (const auto& map : library.maps()) {
    if (number_of(key_of(*map)) == key) return map->index;
  }
  for (std::size_t i = 0; library.notes != nullptr && i < library.notes->all.size(); ++i) {
    const FileNote& note = library.notes->all[i];
    if (note.map != nullptr && number_of(note.key) == key) return note.map->index;
  }
  return none;
}

double image_of_key(Library& library, double key) {
  std::uint32_t copy = 0;
  if (const auto listed = std::ranges::find(copies, key, &ImageCopy::key); listed != copies.end()) {
    key = listed->content;
    copy = static_cast<std::uint32_t>(listed->copy);
  }
  ImageRecord* found = nullptr;
  const auto fit_of = [=](const ImageRecord& image) { return std::pair(image.copy == copy, image.lasts); };
  for (const auto& image : library.images()) {
    if (number_of(key_of(*image)) == key && (found == nullptr || fit_of(*image) > fit_of(*found))) found = image.get();
  }
  for (std::size_t i = 0; found == nullptr && library.notes != nullptr && i < library.notes->all.size(); ++i) {
    if (number_of(library.notes->all[i].key) == key) found = library.notes->all[i].image;
  }
  if (found == nullptr) return none;
  found = library.copy_of(*found, copy);
  library.mention(*found);
  // A rewind to before free() takes that back.
  found->is_freed = !found->has_pixels();
  return found->id;
}

}  // namespace

void forget_image_copies() {
  copies.clear();
  is_reading = false;
}

void append_image_copies(Bytes& out) {
  if (std::ranges::all_of(copies, [](const ImageCopy& each) { return each.copy == 0; })) return;
  const auto* table = reinterpret_cast<const std::uint8_t*>(copies.data());
  out.push_back(0);
  out.insert(out.end(), table, table + (copies.size() * sizeof(ImageCopy)));
}

Status read_image_copies(ByteView appended) {
  is_reading = true;
  copies.resize(appended.size() / sizeof(ImageCopy));
  if (appended.empty()) return {};
  if (appended.size() % sizeof(ImageCopy) != 1 || copies.empty())
    return fail(ErrorCode::bad_file, {"the images of game.state are cut off"});
  std::memcpy(copies.data(), &appended[1], appended.size() - 1);
  return {};
}

/// What a handle is saved as: `none` for a sprite or a level that is gone.
GRAZE_EXPORT(keyOfHandle) double key_of_handle(HandleKind kind, double id, double ticket) {
  const State& state = the_world().state;
  if (kind == HandleKind::sprite) {
    // One that has departed is still handed to the callbacks that end its contacts.
    const bool there = id >= 0 && id < state.sprites.size() && ticket != 0 &&
                       std::fabs(state.sprites[static_cast<Slot>(id)].ticket) == ticket;
    return there ? id : none;
  }
  if (kind == HandleKind::shader) return id;
  if (kind != HandleKind::level) return key_of_asset(kind, static_cast<std::uint32_t>(id));
  for (const LevelState& level : state.levels) {
    if (level.ticket == id) return static_cast<double>(level.id);
  }
  return none;
}

/// The id that a saved handle has on the wire now, or `none`.
GRAZE_EXPORT(handleOfKey) double handle_of_key(HandleKind kind, double key) {
  const State& state = the_world().state;
  if (kind == HandleKind::sprite) {
    const bool there = key >= 0 && key < state.sprites.size() && state.sprites[static_cast<Slot>(key)].ticket != 0;
    return there ? std::floor(key) : none;
  }
  if (kind == HandleKind::shader)
    return key >= 1 && key <= static_cast<double>(the_world().shaders.size()) ? std::floor(key) : none;
  if (kind == HandleKind::level) {
    for (const LevelState& level : state.levels) {
      if (static_cast<double>(level.id) == key) return level.ticket;
    }
    return none;
  }
  return kind == HandleKind::map ? map_of_key(the_world().library, key) : image_of_key(the_world().library, key);
}

}  // namespace graze::core
