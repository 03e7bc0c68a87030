#include "tiles/districts.h"

namespace graze::core {
namespace {

constexpr std::int32_t shift = 5;
constexpr std::int32_t side = 1 << shift;
/// In nodes. A wider opening has several gates, and a longer straight several points, so that a way can be pulled
/// tight.
constexpr std::int32_t widest_gate = 11;
constexpr double longest_straight = 8;
constexpr std::uint32_t max_gates_visited = 1U << 16U;

NodeBox district_of(LatticeNode node) {
  return {{node.x & -side, node.y & -side}, {node.x | (side - 1), node.y | (side - 1)}};
}

bool is_linked(Lattice& lattice, LatticeNode node, unsigned step) {
  return (lattice.links(node) >> step & 1U) != 0 && (lattice.links(neighbour(node, step)) >> (step ^ 4U) & 1U) != 0;
}

}  // namespace

void Districts::forget(const Bounds& area) {
  // Gates and ways also follow from the nodes just past a border.
  const auto [low, high] = lattice.forget(area);
  districts_.each((low.x - 1) >> shift, (low.y - 1) >> shift, (high.x + 1) >> shift, (high.y + 1) >> shift,
                  [](District& district) { district.reset(); });
}

// Both districts of a border find the same openings.
void Districts::add_gates(std::vector<Gate>& gates, LatticeNode first, unsigned step) {
  const unsigned along = (step & 1U) ^ 1U;
  const auto node_at = [&](std::int32_t at) {
    return LatticeNode{first.x + (at * node_steps[along].x), first.y + (at * node_steps[along].y)};
  };
  for (std::int32_t begin = 0, end = 1; begin < side; begin = end++) {
    if (!is_linked(lattice, node_at(begin), step)) continue;
    while (end < std::min(side, begin + widest_gate) && is_linked(lattice, node_at(end), step) &&
           is_linked(lattice, node_at(end - 1), along) &&
           is_linked(lattice, neighbour(node_at(end - 1), step), along)) {
      ++end;
    }
    gates.push_back({node_at((begin + end) / 2), step});
  }
}

std::vector<Districts::Gate>& Districts::gates_of(LatticeNode node) {
  District& district = districts_.at(node.x >> shift, node.y >> shift);
  if (district) return *district;
  std::vector<Gate>& gates = district.emplace();
  const auto [low, high] = district_of(node);
  for (const unsigned step : {0, 1, 4, 5})
    add_gates(gates, {step == 0 ? high.x : low.x, step == 1 ? high.y : low.y}, step);
  return gates;
}

std::vector<Districts::Way>& Districts::ways_from(Flood& flood, Gate& gate) {
  if (gate.ways) return *gate.ways;
  std::vector<Way>& ways = gate.ways.emplace();
  flood.start(lattice, gate.node, district_of(gate.node));
  for (const Gate& exit : gates_of(gate.node)) {
    const std::uint32_t cost = &exit == &gate ? Flood::no_way : flood.cost_to(exit.node);
    if (cost != Flood::no_way)
      ways.push_back({exit.node, exit.step, cost + flood.least_cost({}, node_steps[exit.step])});
  }
  return ways;
}

Districts::Gate* Districts::search(Flood& flood, Gate& start, LatticeNode goal) {
  Gate end{goal};
  const std::vector<Way>& last_ways = ways_from(flood, end);
  // A heap of the cost so far plus the least that is left, over a place in `waiting`, which settles ties.
  std::vector<std::uint64_t> heap{0};
  std::vector<Gate*> waiting{&start};
  flood.start(lattice, start.node, district_of(start.node));
  std::uint32_t least = flood.cost_to(goal);
  Gate* best = least != Flood::no_way ? &start : nullptr;
  ++stamp_;
  while (!heap.empty() && !last_ways.empty() && heap.front() >> 32U < least && waiting.size() < max_gates_visited) {
    std::pop_heap(heap.begin(), heap.end(), std::greater<>());
    Gate& gate = *waiting[static_cast<std::uint32_t>(heap.back())];
    heap.pop_back();
    for (const Way& last : district_of(goal).holds(gate.node) ? std::span(last_ways) : std::span<const Way>()) {
      if (&gate == &start || last.exit != gate.node || gate.cost + last.cost >= least) continue;
      best = &gate;
      least = gate.cost + last.cost;
    }
    for (Way& way : ways_from(flood, gate)) {
      const LatticeNode entry = neighbour(way.exit, way.step);
      Gate* next = gates_of(entry).data();
      while (next->node != entry || next->step != (way.step ^ 4U)) ++next;
      const std::uint32_t cost = gate.cost + way.cost;
      if (std::exchange(next->stamp, stamp_) == stamp_ && cost >= next->cost) continue;
      next->cost = cost;
      next->before = &gate;
      next->by = &way;
      heap.push_back((std::uint64_t{cost + flood.least_cost(entry, goal)} << 32U) | waiting.size());
      std::push_heap(heap.begin(), heap.end(), std::greater<>());
      waiting.push_back(next);
    }
  }
  return best;
}

Outline Districts::way_within(Flood& flood, LatticeNode from, LatticeNode to) {
  flood.start(lattice, from, district_of(from), to);
  Outline corners;
  if (flood.cost_to(to) == Flood::no_way) return corners;
  flood.trace_back(to, corners);
  lattice.walls.pull_tight(lattice.girth, corners);
  Outline points{corners[0]};
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const Vec2 straight = corners[i] - corners[i - 1];
    const int parts = 1 + static_cast<int>(length(straight) / length(lattice.spacing) / longest_straight);
    for (int part = parts - 1; part >= 0; --part) points.push_back(corners[i] - (straight * (1.0 * part / parts)));
  }
  return points;
}

bool Districts::route(Flood& flood, LatticeNode from, LatticeNode to, Outline& points) {
  Gate start{from};
  const Gate* gate = search(flood, start, to);
  if (gate == nullptr) return false;
  const Outline last = way_within(flood, gate->node, to);
  if (last.empty()) return false;
  points.insert(points.end(), last.begin(), last.end());
  for (; gate != &start; gate = gate->before) {
    Way& way = *gate->by;
    if (way.points.empty()) way.points = way_within(flood, gate->before->node, way.exit);
    points.insert(points.end(), way.points.begin(), way.points.end());
  }
  return true;
}

}  // namespace graze::core
