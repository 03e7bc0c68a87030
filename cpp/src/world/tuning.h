// Parameters, and what a designer has changed: parameters, movers and hitboxes.
#pragma once

#include <graze/param.h>

#include <string>
#include <vector>

#include "world/library.h"
#include "world/names.h"
#include "world/slot.h"

namespace graze::core {

inline constexpr std::size_t max_params = 4096;

enum class ParamKind : std::uint8_t { number, toggle, choice, color };

/// Values are all numbers: 0 or 1 for a switch, an index for a choice, and 0xRRGGBBAA for a colour.
struct ParamDefinition {
  Name name = no_name;
  ParamKind kind = ParamKind::number;
  double initial = 0;
  /// A number's min and max are as the game gave them; other kinds always have both.
  ParamOptions options;
  std::vector<std::string> choices;
};

/// Only what differs from the game's own values. Each list is sorted by the text of its keys.
struct Tuning {
  struct ParamValue {
    Name name = no_name;
    double value = 0;
    friend bool operator==(const ParamValue&, const ParamValue&) = default;
  };
  /// For the movers of one type on every sprite with a tag.
  struct MoverValue {
    Name tag = no_name;
    /// The index of its type in graze::Mover, and of the parameter in that type's table.
    std::uint8_t type = 0;
    std::uint8_t parameter = 0;
    double value = 0;
    friend bool operator==(const MoverValue&, const MoverValue&) = default;
  };
  /// In place of a frame's boxes, if `image` is a sheet's name; else, of the boxes given to sprites with the tag.
  struct Boxes {
    Name image = no_name;
    std::uint32_t frame = 0;
    Name tag = no_name;
    GeometryRef geometry;
  };

  std::vector<ParamValue> params;
  std::vector<MoverValue> movers;
  std::vector<Boxes> boxes;
};

/// Returns its index in World::params. Defining one again in the same way is no error.
Result<std::uint32_t> define_param(World& world, std::string_view name, ParamDefinition definition);
Result<std::uint32_t> find_param(const World& world, std::string_view name);
double param_value(const World& world, const ParamDefinition& param);
Result<double> find_choice(std::string_view name, const ParamDefinition& param, std::string_view choice);
Status check_param(const World& world, const ParamDefinition& param, double value);
/// In a tuning, which need not be the world's own. The value has been checked.
void put_param(const World& world, Tuning& tuning, const ParamDefinition& param, double value);
Status set_param(World& world, const ParamDefinition& param, double value);
/// Replaces the world's tuning, and brings sprites' boxes up to date with it.
void set_tuning(World& world, Tuning tuning);

double pack_color(Color color);
Color unpack_color(double value);

}  // namespace graze::core
