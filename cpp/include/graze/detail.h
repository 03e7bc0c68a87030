// What stands behind the handles. Only Graze itself sees inside these.
#pragma once

namespace graze::detail {
struct Access;
struct Engine;
struct Failure;
}  // namespace graze::detail
