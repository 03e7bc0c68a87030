#include "math/ease.h"

namespace graze::core {
namespace {

/// A fall and three ever lower bounces, each a parabola of the same gravity.
double bounce(double t) {
  double from_apex = t * 2.75;
  double height = 1;
  for (double half = 1; from_apex > half && half > 0.125; half /= 2) {
    from_apex -= half * 1.5;
    height /= 4;
  }
  return 1 - height + (from_apex * from_apex);
}

}  // namespace

double eased(Ease ease, double t) {
  const double rest = 1 - t;
  switch (ease) {
    case Ease::linear: return t;
    case Ease::in: return t * t;
    case Ease::out: return 1 - (rest * rest);
    case Ease::in_out: return t * t * (3 - (2 * t));
    case Ease::back: return 1 - (rest * rest * ((2.7 * rest) - 1.7));
    case Ease::bounce: return bounce(t);
  }
  return t;
}

}  // namespace graze::core
