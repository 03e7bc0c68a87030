#include "sprites/state_archive.h"

#include <algorithm>
#include <utility>
#include "base/fail.h"
#include "sprites/file_notes.h"
#include "sprites/sprite_store.h"

namespace graze::core {

std::size_t StateArchive::shared(Kind kind, std::uint64_t key, std::size_t known) {
  std::uint64_t code = 0;
  if (!reading() && key != 0) code = seen_[static_cast<std::size_t>(kind)].try_emplace(key, known + 1).first->second;
  varint(code, known + 1);
  return static_cast<std::size_t>(code);
}

void StateArchive::name(Name& name) {
  const std::size_t code = shared(Kind::name, name, names_.size());
  if (code > names_.size()) {
    std::string text(reading() ? "" : names.text(name));
    field(text);
    if (reading()) {
      Result<Name> interned = names.intern(text);
      if (!interned.ok()) reject(interned.status());
      name = *interned;
    }
    names_.push_back(name);
  }
  if (reading()) name = code == 0 ? no_name : names_[code - 1];
}

const FileNote* StateArchive::note_of(AssetKey key, bool of_map) const {
  if (library_.notes == nullptr) return nullptr;
  for (const FileNote& note : library_.notes->all) {
    if (note.key == key && (of_map ? note.map != nullptr : note.image != nullptr && note.image->has_pixels()))
      return &note;
  }
  return nullptr;
}

void StateArchive::lack(const char* kind) {
  reject(fail(ErrorCode::bad_file, {"it uses ", kind, " that this game has not loaded, or that has changed"}));
}

StateArchive::KnownImage StateArchive::new_image(const ImageRef& image) {
  AssetKey key = reading() ? AssetKey() : key_of(*image);
  fields(key.checksum, key.twin);
  ImageRecord* record = reading() ? library_.find_image(key) : &*image;
  const FileNote* note = record == nullptr ? note_of(key, false) : nullptr;
  if (record == nullptr && note == nullptr) lack("an image");
  return {note != nullptr ? note->image : record, note};
}

const FileNote* StateArchive::image(ImageRef& image) {
  const std::uint64_t key =
      reading() || image == nullptr ? 0 : (image->sheet->checksum | 1U) + (std::uint64_t{2} * image->twin);
  const std::size_t code = shared(Kind::image, key, images_.size());
  if (code > images_.size()) images_.push_back(new_image(image));
  if (code == 0 || images_[code - 1].record == nullptr) {
    image = nullptr;
    return nullptr;
  }
  KnownImage& known = images_[code - 1];
  ++image_references_;
  if (reading()) {
    if (next_switch_ < copy_switches.size() && copy_switches[next_switch_].reference == image_references_) {
      known.copy = copy_switches[next_switch_++].copy;
    }
    known.record = library_.copy_of(*known.record, known.copy);
    image = known.record;
    // A rewind to before free() takes that back.
    image->is_freed = false;
  } else if (std::exchange(known.copy, image->copy) != image->copy) {
    copy_switches.push_back({image_references_, image->copy});
  }
  library_.mention(*image);
  return known.note;
}

const FileNote* StateArchive::map(MapRecord*& map) {
  AssetKey key = reading() ? AssetKey() : key_of(*map);
  fields(key.checksum, key.twin);
  if (reading()) map = library_.find_map(key);
  const FileNote* note = map == nullptr ? note_of(key, true) : nullptr;
  if (note != nullptr) map = note->map;
  map == nullptr ? lack("a map") : library_.mention(*map->image);
  return note;
}

void StateArchive::geometry(GeometryRef& geometry) {
  const std::size_t code = shared(Kind::geometry, geometry ? geometry->checksum | 1U : 0, geometries_.size());
  if (code > geometries_.size()) {
    Shape shape;
    GeometryKind kind = GeometryKind::boxes;
    if (!reading()) {
      kind = geometry->kind;
      shape = {ShapeKind::none, geometry->boxes, geometry->radius, geometry->points};
    }
    choice(kind, GeometryKind::polygon);
    if (kind == GeometryKind::boxes) {
      shape.kind = ShapeKind::boxes;
      list(shape.box_list, [this](Box& box) { field(box); }, max_boxes);
    } else if (kind == GeometryKind::circle) {
      shape.kind = ShapeKind::circle;
      field(shape.radius);
    } else {
      shape.kind = ShapeKind::polygon;
      list(shape.points, [this](Vec2& point) { field(point); }, max_polygon_points);
    }
    if (reading()) {
      Result<GeometryRef> made = library_.geometry_of(shape);
      require(made.ok(), "a shape");
      geometry = *made;
    }
    geometries_.push_back(geometry);
  }
  if (reading()) geometry = code == 0 ? nullptr : geometries_[code - 1];
}

void StateArchive::sprite(SpriteLink& link) {
  std::uint64_t code = !reading() && sprites.find(link) != nullptr ? link.slot + 1 : 0;
  varint(code, sprites.size());
  if (!reading()) return;
  link = {};
  if (code == 0) return;
  const SpriteRecord& record = sprites[static_cast<Slot>(code - 1)];
  require(record.alive(), "a link to a sprite");
  if (ok()) link = link_to(record);
}

void StateArchive::number(double& value, double min, double max, const char* field_name) {
  field(value);
  require(value >= min && value <= max, field_name);
}

}  // namespace graze::core
