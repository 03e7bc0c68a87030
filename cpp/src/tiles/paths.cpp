#include "tiles/paths.h"

#include "base/fail.h"
#include "math/figures.h"

namespace graze::core {
namespace {

/// A body that is flush with a wall fits. One without a size is still too wide for the seam between two tiles.
constexpr double slack = 1.0 / (1 << 18);
constexpr Girth speck{.half = {1.0 / 1024, 1.0 / 1024}};
/// What a search may visit before it turns to the districts.
constexpr std::uint32_t near_visits = 1024;
/// How many nodes a chaser looks ahead.
constexpr std::size_t look_ahead = 8;

Girth circle_of(double radius) { return radius > speck.half.x ? Girth{.radius = radius - slack} : speck; }
Girth box_of(Vec2 half) { return {.half = max_of(half - Vec2{slack, slack}, speck.half)}; }

/// The node near a point that costs least, of those that a body fits at and that `girth` can go straight to.
template <class Cost>
std::optional<LatticeNode> best_node(Lattice& lattice, Vec2 point, const Girth& girth, Cost cost_of) {
  const LatticeNode corner = lattice.node_before(point);
  const LatticeNode reach = lattice.node_before(lattice.girth.reach());
  std::optional<LatticeNode> best;
  double least = Flood::no_way;
  for (const LatticeNode ring : {LatticeNode{0, 0}, LatticeNode{reach.x + 2, reach.y + 2}}) {
    for (LatticeNode node{0, corner.y - ring.y}; node.y <= corner.y + ring.y + 1; ++node.y) {
      for (node.x = corner.x - ring.x; node.x <= corner.x + ring.x + 1; ++node.x) {
        if (!lattice.fits(node)) continue;
        const Vec2 place = lattice.place_of(node);
        const double cost = cost_of(node, length(place - point));
        if (cost >= least || lattice.walls.blocks(girth, point, place)) continue;
        best = node;
        least = cost;
      }
    }
    if (best) break;
  }
  return best;
}

std::optional<LatticeNode> nearest_node(Lattice& lattice, Vec2 point, const Girth& girth) {
  return best_node(lattice, point, girth, [](LatticeNode, double distance) { return distance; });
}

/// A point without a size is inside a tile on its left and top edges, and outside on the others.
Vec2 off_edges(Vec2 point) { return point + (speck.half * 2); }

/// Slides the first corner on towards the second, as far as it can be seen. The first node may lie behind the start,
/// and a walker who asks again at each step would then turn back for ever.
void cut_first_corner(Walls& walls, const Girth& girth, Outline& points) {
  if (points.size() < 3) return;
  Vec2 stride = points[2] - points[1];
  for (int halving = 0; halving < 6; ++halving) {
    stride = stride * 0.5;
    if (!walls.blocks(girth, points[0], points[1] + stride)) points[1] = points[1] + stride;
  }
}

Status check_path(const Walls& walls, Vec2 from, Vec2 to, double radius) {
  GRAZE_TRY(check_number("radius", radius, 0));
  if (radius > max_path_radius * std::min(walls.cell.x, walls.cell.y)) {
    return fail(ErrorCode::limit, {"radius is past the limit of ", max_path_radius, " cells"});
  }
  const bool is_near = std::fabs(to.x - from.x) <= max_path_reach * walls.cell.x &&
                       std::fabs(to.y - from.y) <= max_path_reach * walls.cell.y;
  return is_near ? Status()
                 : fail(ErrorCode::limit, {"the ends of a path may be at most ", max_path_reach, " cells apart"});
}

bool holds(const Bounds& bounds, Vec2 point) { return encloses(bounds, bounds_from(point, point)); }

/// Appends the points of a way, from its end. Returns whether that is the aim, and not just the node nearest to it.
Result<bool> find_way(Flood& flood, Districts& districts, LatticeNode first, LatticeNode aim, Outline& points) {
  // The best way if it is near, else one by districts. Only the whole search can tell that there is none.
  for (const std::uint32_t visits : {near_visits, Flood::max_visits}) {
    flood.start(districts.lattice, first, NodeBox::around(first, 4 * max_path_reach), aim, visits);
    const bool arrives = flood.cost_to(aim) != Flood::no_way;
    if (!flood.gave_up()) {
      flood.trace_back(arrives ? aim : flood.nearest(), points);
      return arrives;
    }
    if (visits == near_visits && districts.route(flood, first, aim, points)) return true;
  }
  return fail(ErrorCode::limit, {"the search passed its limit of ", Flood::max_visits / 4, " cells"});
}

/// From the start to the last node, or to the goal if it is reached. Empty if there is no way.
Result<Outline> search(Flood& flood, Districts& districts, Vec2 from, Vec2 to, bool takes_nearest) {
  Lattice& lattice = districts.lattice;
  const bool is_squeezed = lattice.walls.blocks(lattice.girth, from, from);
  const std::optional<LatticeNode> first =
      is_squeezed ? nearest_node(lattice, off_edges(from), speck) : nearest_node(lattice, from, lattice.girth);
  const std::optional<LatticeNode> last = nearest_node(lattice, to, lattice.girth);
  if (!first || (!last && !takes_nearest)) return Outline();

  const LatticeNode aim = last.value_or(lattice.node_before(to + (lattice.spacing * 0.5)));
  Outline points{to};
  Result<bool> arrives = find_way(flood, districts, *first, aim, points);
  if (!arrives) return arrives.status();
  if (!*arrives && !takes_nearest) return Outline();
  points.push_back(from);
  std::reverse(points.begin(), points.end());
  if (!*arrives || !last) points.pop_back();
  lattice.walls.pull_tight(lattice.girth, points);
  cut_first_corner(lattice.walls, lattice.girth, points);
  return points;
}

}  // namespace

Result<Outline> find_path(TileCache& cache, const LevelState& level, Vec2 from, Vec2 to, const PathOptions& options) {
  GRAZE_TRY(check_point(from.x, from.y));
  GRAZE_TRY(check_point(to.x, to.y));
  Walls& walls = cache.walls_of(level);
  const Girth girth = circle_of(options.radius);
  const Vec2 origin = level.position + walls.origin;
  Vec2 start = from - origin;
  Vec2 goal = walls.clamped(to - origin);
  const bool is_outside = goal != to - origin;
  GRAZE_TRY(check_path(walls, walls.clamped(start), goal, options.radius));
  if (walls.clamped(start) != start || (is_outside && !options.nearest)) return Outline();
  if (is_outside) to = goal + origin;
  if (girth == speck) {
    start = off_edges(start);
    goal = off_edges(goal);
  }
  if (!walls.blocks(girth, start, goal)) return Outline{from, to};

  Result<Outline> found = search(cache.spare_flood(), cache.districts_of(walls, girth), start, goal, options.nearest);
  for (Vec2& point : *found) point = point == start ? from : point == goal ? to : point + origin;
  return found;
}

std::optional<Vec2> next_waypoint(TileCache& cache, const LevelState& level, const Pursuit& pursuit) {
  Walls& walls = cache.walls_of(level);
  const Vec2 origin = level.position + walls.origin;
  const Vec2 from = pursuit.from - origin;
  const Vec2 aim = walls.clamped(pursuit.aim - origin);
  const Vec2 target = off_edges(walls.clamped(pursuit.target - origin));
  const Bounds near = swept(bounds_from(-walls.cell * max_chase_reach, walls.cell * max_chase_reach), from, from);
  const Vec2 half = min_of(pursuit.half, walls.cell * max_path_radius);
  const auto girth_of = [&](Vec2 size) {
    return pursuit.is_round ? circle_of(std::min(size.x, size.y)) : box_of(size);
  };
  const Girth girth = girth_of(half);
  if (walls.clamped(from) != from || !holds(near, aim) || !holds(near, target) || !walls.blocks(girth, from, aim))
    return {};

  // Sizes are rounded up, so that chasers of about one size share a search. Among squares, quarters lose no way.
  const Vec2 grain = walls.cell * (level.record->map->layout.is_square() ? 1.0 / 4 : 1.0 / 16);
  const auto rounded = [](double size, double unit) { return std::ceil((size - slack) / unit) * unit; };
  Lattice& lattice = cache.districts_of(walls, girth_of({rounded(half.x, grain.x), rounded(half.y, grain.y)})).lattice;
  const std::optional<LatticeNode> source = nearest_node(lattice, target, speck);
  if (!source) return {};
  // A target that hugs a wall is nearer to it than any node, and the last stretch is a slide.
  const double last_stretch = length(lattice.place_of(*source) - target) + length(lattice.spacing);
  if (length(from - target) <= last_stretch && !walls.blocks(speck, from, target)) return {};

  Flood& flood = cache.flood_from(lattice, *source, 2 * max_chase_reach);
  const auto cost_of = [&](LatticeNode node, double distance) {
    return flood.cost_to(node) + flood.cost_of_length(distance);
  };
  std::optional<LatticeNode> node = best_node(lattice, from, girth, cost_of);
  if (!node) node = best_node(lattice, from, speck, cost_of);
  if (!node) return {};

  std::array<Vec2, look_ahead + 1> ahead;
  std::size_t count = 0;
  unsigned step = 0;
  do {
    ahead[count++] = lattice.place_of(*node);
  } while (count < ahead.size() && flood.step_back(*node, step));
  std::size_t chosen = count - 1;
  while (chosen > 0 && walls.blocks(girth, from, ahead[chosen])) chosen /= 2;
  return ahead[chosen] + origin;
}

}  // namespace graze::core
