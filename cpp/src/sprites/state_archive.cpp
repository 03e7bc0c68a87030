#include "sprites/state_archive.h"

#include <algorithm>
#include <utility>
#include "base/fail.h"
#include "sprites/sprite_store.h"

namespace graze::core {
namespace {

std::uint64_t checksum_of(const ImageRecord& image) { return image.sheet->checksum; }
std::uint64_t checksum_of(const MapRecord& map) { return map.map->checksum; }

// An asset is its checksum, and which of the loaded files with that content it is. Its path is left out, so that a
// hash does not depend on where the game is served from.
template <class Record>
void archive_asset(Archive& archive, const std::vector<std::unique_ptr<Record>>& loaded, Record*& record,
                   const char* kind) {
  std::uint64_t sum = 0;
  std::uint32_t twin = 0;
  if (!archive.reading()) {
    sum = checksum_of(*record);
    for (std::uint32_t i = 0; i < record->index; ++i) twin += checksum_of(*loaded[i]) == sum ? 1 : 0;
  }
  archive.fields(sum, twin);
  if (!archive.reading()) return;
  record = nullptr;
  for (const auto& candidate : loaded) {
    if (checksum_of(*candidate) != sum) continue;
    record = candidate.get();
    if (twin-- == 0) break;
  }
  if (record == nullptr) {
    archive.reject(
        fail(ErrorCode::bad_file, {"it uses ", kind, " that this game has not loaded, or that has changed"}));
  }
}

}  // namespace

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

void StateArchive::image(ImageRecord*& image) {
  const std::size_t code = shared(Kind::image, reading() || image == nullptr ? 0 : image->index + 1, images_.size());
  if (code > images_.size()) {
    archive_asset(*this, library_.images(), image, "an image");
    images_.push_back(image);
  }
  if (reading()) image = code == 0 ? nullptr : images_[code - 1];
}

void StateArchive::map(MapRecord*& map) { archive_asset(*this, library_.maps(), map, "a map"); }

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
