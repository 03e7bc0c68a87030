// An archive that also knows what saved state refers to. Each part of the state lists its fields once, in an
// `archive` function beside its type, which also checks what it reads: restored state must be safe to step.
// Equal states must give equal bytes, so nothing derived, and no Name's number, is ever written.
#pragma once

#include <vector>

#include "base/archive.h"
#include "world/library.h"
#include "world/names.h"
#include "world/slot.h"

namespace graze::core {

struct State;

class StateArchive : public Archive {
 public:
  StateArchive(Bytes* out, World& of_world, State& of_state) : Archive(out), world(of_world), state(of_state) {}
  StateArchive(ByteView in, World& of_world, State& of_state) : Archive(in), world(of_world), state(of_state) {}

  // Shared things are written in full where they first appear, and as a small number after that.
  void name(Name& name);
  /// By content, so that it is found in another run of the game. It may be null.
  void image(ImageRecord*& image);
  void map(MapRecord*& map);
  /// Boxes, a circle or a polygon; or null.
  void geometry(GeometryRef& geometry);
  /// A link to a sprite that is gone is written as an empty one.
  void sprite(SpriteLink& link);
  /// Reading refuses a number outside the range, naming the field.
  void number(double& value, double min, double max, const char* field_name);
  /// A step or an id, in as few bytes as it needs.
  void counter(std::uint64_t& value) { varint(value, std::uint64_t{1} << 52U); }

  /// Reading may add names and filters to it, and nothing else.
  World& world;
  /// Being written, or being filled: then it is not yet the world's. Its sprites come before the other parts.
  State& state;

 private:
  enum class Kind : std::uint8_t { name, image, geometry };
  struct Seen {
    std::uint64_t key = 0;
    /// 0 in an empty bucket.
    std::uint32_t code = 0;
  };

  /// Writes or reads which of the `known` things of a kind is meant, counting from 1: 0 is none, and one past them is
  /// a new one. A writer gives a key that tells things apart, or 0 for none.
  std::size_t shared(Kind kind, std::uint64_t key, std::size_t known);
  Seen& bucket_of(std::uint64_t key);

  std::vector<Seen> seen_;  // a writer's; open addressing
  std::size_t seen_count_ = 0;
  std::vector<Name> names_;
  std::vector<ImageRecord*> images_;
  std::vector<GeometryRef> geometries_;
};

}  // namespace graze::core
