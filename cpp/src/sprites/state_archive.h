// An archive that also knows what saved state refers to. Each part of the state lists its fields once, in an
// `archive` function beside its type, which also checks what it reads: restored state must be safe to step.
// Equal states must give equal bytes, so nothing derived, and no Name's number, is ever written.
#pragma once

#include <vector>

#include <array>
#include <map>
#include "base/archive.h"
#include "base/names.h"
#include "sprites/library.h"
#include "sprites/slot.h"

namespace graze::core {

class SpriteStore;
struct FileNote;

/// From a reference to an image on, counting them all, its content stands for this copy.
struct CopySwitch {
  std::uint32_t reference = 0;
  std::uint32_t copy = 0;
};

class StateArchive : public Archive {
 public:
  /// `data` is what Archive takes. Reading may add to the names and to the library's shapes, and to nothing else.
  template <class Data>
  StateArchive(Data data, Names& known_names, Library& library, SpriteStore& store)
      : Archive(data), names(known_names), sprites(store), library_(library) {}

  // Shared things are written in full where they first appear, and as a small number after that.
  void name(Name& name);
  // By content, so that they are found in another run of the game. An image may be null. Both return null, unless
  // another version of the file has been read in its place.
  const FileNote* image(ImageRef& image);
  const FileNote* map(MapRecord*& map);
  /// For a reader that has been given a FileNote.
  [[nodiscard]] FileNotes& notes() const { return *library_.notes; }
  /// Boxes, a circle or a polygon; or null.
  void geometry(GeometryRef& geometry);
  /// A link to a sprite that is gone is written as an empty one.
  void sprite(SpriteLink& link);
  /// Reading refuses a number outside the range, naming the field.
  void number(double& value, double min, double max, const char* field_name);
  /// A step or an id, in as few bytes as it needs.
  void counter(std::uint64_t& value) { varint(value, std::uint64_t{1} << 52U); }

  Names& names;
  /// Being written, or being filled: then they are not yet the world's. They come before whatever links to them.
  SpriteStore& sprites;
  /// A writer gathers these, to be saved where no hash takes them in. A reader is given them first.
  std::vector<CopySwitch> copy_switches;

 private:
  enum class Kind : std::uint8_t { name, image, geometry };
  struct KnownImage {
    ImageRecord* record = nullptr;
    const FileNote* note = nullptr;
    std::uint32_t copy = 0;
  };

  /// Writes or reads which of the `known` things of a kind is meant, counting from 1: 0 is none, and one past them is
  /// a new one. A writer gives a key that tells things apart, or 0 for none.
  std::size_t shared(Kind kind, std::uint64_t key, std::size_t known);
  [[nodiscard]] const FileNote* note_of(AssetKey key, bool of_map) const;
  KnownImage new_image(const ImageRef& image);
  void lack(const char* kind);

  Library& library_;
  /// A writer's, by kind: the number that each key has been given.
  std::array<std::map<std::uint64_t, std::size_t>, 3> seen_;
  std::vector<Name> names_;
  std::vector<KnownImage> images_;
  std::uint32_t image_references_ = 0;
  std::size_t next_switch_ = 0;
  std::vector<GeometryRef> geometries_;
};

}  // namespace graze::core
