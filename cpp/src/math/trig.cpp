#include "math/trig.h"

namespace graze {
namespace {

/// In degrees, for a ratio in [0, 1].
double arctangent(double ratio) {
  if (ratio == 1) return 45;
  // Halving the angle three times makes the series converge within nine terms.
  for (int i = 0; i < 3; ++i) ratio /= 1 + std::sqrt(1 + (ratio * ratio));
  double sum = 0;
  for (int odd = 17; odd >= 1; odd -= 2) sum = (1.0 / odd) - (sum * ratio * ratio);
  return 8 * sum * ratio / core::radians_per_degree;
}

}  // namespace

Vec2 direction(double degrees) { return core::cos_sin(degrees); }

double angle_of(double x, double y) {
  const double across = std::fabs(x);
  const double down = std::fabs(y);
  if (across == 0 && down == 0) return 0;
  double degrees = down <= across ? arctangent(down / across) : 90 - arctangent(across / down);
  if (x < 0) degrees = 180 - degrees;
  return y < 0 && degrees != 180 ? -degrees : degrees;
}

}  // namespace graze
