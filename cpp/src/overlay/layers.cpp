// What collides, drawn over the game: shapes, solid tiles, contacts, normals and velocities.
#include "motion/obstacles.h"
#include "overlay/panels.h"
#include "overlay/tracer.h"
#include "sprites/pose.h"

namespace graze::core::overlay {
namespace {

constexpr std::size_t max_contacts_drawn = 400;
constexpr std::size_t max_pairs_searched = 20'000;
/// Of the world, in pixels.
constexpr double max_overlap_area = 4e6;
constexpr double max_tile_view_side = 4096;
/// A velocity's arrow reaches as far as the sprite would go in this many steps.
constexpr double arrow_steps = 10;
constexpr unsigned fill_alpha = 22;

/// Each of its passes has a budget of its own, so that a crowd of shapes hides no contact.
class LayerPainter {
 public:
  LayerPainter(Workbench& bench, const Scenery& scenery) : bench_(bench), world_(bench.world), scenery_(scenery) {}

  void tiles() {
    const Bounds seen = scenery_.seen_world();
    const Vec2 middle = seen.center();
    const double reach = max_tile_view_side / 2;
    const Bounds area = seen.intersection({middle.x - reach, middle.y - reach, middle.x + reach, middle.y + reach});
    Obstacles obstacles;
    world_.motion_parts.tiles.gather(obstacles, area, Gathering::all);
    Tracer tracer(scenery_.view());
    for (const Obstacle& piece : obstacles.pieces()) {
      const unsigned alpha = piece.source.one_way ? 0 : 3 * fill_alpha;
      const std::span<const Vec2> points = obstacles.points_of(piece);
      points.empty() ? tracer.box(piece.hull.box, camera_, ink::solid, alpha)
                     : tracer.polygon(points, camera_, ink::solid, alpha);
    }
    cut_short = cut_short || tracer.spent() || area != seen;
  }

  void sprites() {
    Tracer tracer(scenery_.view());
    const SpriteRecord* selected = bench_.selected();
    if (selected != nullptr) sprite(tracer, *selected);
    world_.state.sprites.each([&](const SpriteRecord& each) {
      if (&each != selected && !tracer.spent()) sprite(tracer, each);
    });
    cut_short = cut_short || tracer.spent();
  }

  void contacts() {
    Tracer tracer(scenery_.view());
    const std::vector<Pair>& pairs = world_.state.contacts.pairs;
    const Bounds seen = scenery_.seen_world();
    std::size_t drawn = 0;
    double area = 0;
    std::uint32_t index = 0;
    for (; index < std::min(pairs.size(), max_pairs_searched); ++index) {
      if (drawn == max_contacts_drawn || area > max_overlap_area || tracer.spent()) break;
      if (!both_alive(world_.state.sprites, pairs[index])) continue;
      Meeting meeting;
      if (!world_.contact_cache.space.meeting(pairs[index], meeting.a, meeting.b).ok()) continue;
      if (meeting.a.geometry == nullptr || meeting.b.geometry == nullptr) continue;
      const Bounds shared = world_bounds(meeting.a).intersection(world_bounds(meeting.b));
      if (!shared.has_area() || !shared.overlaps(seen)) continue;
      ++drawn;
      area += shared.rect().width * shared.rect().height;
      contact(tracer, meeting);
    }
    cut_short = cut_short || index < pairs.size();
  }

  bool cut_short = false;

 private:
  void shape(Tracer& tracer, const SpriteRecord& sprite) const {
    const Geometry& shape = *sprite.geometry;
    const bool is_mask = shape.kind == GeometryKind::mask;
    if (!bench_.shows(is_mask ? Layer::masks : Layer::shapes) || !shape.bounds.has_area()) return;
    const Transform place = scenery_.place_shape(sprite);
    if (!place.apply(shape.bounds).overlaps(scenery_.view())) return;
    const ImU32 color = sprite.solid == Solid::no ? ink::shape : ink::solid;
    if (is_mask) tracer.mask(shape.mask, place, with_alpha(sprite.solid == Solid::no ? ink::mask : ink::solid, 72));
    if (shape.kind == GeometryKind::circle) tracer.circle(shape.radius, place, color, fill_alpha);
    if (shape.kind == GeometryKind::polygon) tracer.polygon(shape.points, place, color, fill_alpha);
    for (const Box& box : shape.boxes) {
      tracer.box(Bounds::of(box), place, color, fill_alpha);
      const Bounds shown = place.apply(Bounds::of(box));
      if (bench_.shows(Layer::names)) tracer.tag({shown.left, shown.top}, color, box.name);
    }
  }

  void sprite(Tracer& tracer, const SpriteRecord& sprite) const {
    if (sprite.geometry) shape(tracer, sprite);
    const bool has_touches = bench_.shows(Layer::normals) && sprite.body && !sprite.body->touches.empty();
    const bool has_velocity = bench_.shows(Layer::velocities) && (sprite.vx != 0 || sprite.vy != 0);
    if (!has_touches && !has_velocity) return;
    const Vec2 origin = scenery_.place(sprite).offset;
    if (!scenery_.view().contains(origin)) return;
    if (has_velocity) {
      const Transform parent = sprite.parent == no_slot ? Transform{} : parent_transform(world_.state.sprites, sprite);
      tracer.arrow(origin, origin + (camera_.turn(parent.turn({sprite.vx, sprite.vy})) * arrow_steps), ink::accent);
    }
    if (has_velocity && sprite.mover && sprite.mover->waypoint)
      tracer.arrow(origin, camera_.apply(*sprite.mover->waypoint), ink::changed);
    if (has_touches && sprite.geometry) touches(tracer, sprite);
  }

  /// Each from the side of the sprite that met the solid.
  void touches(Tracer& tracer, const SpriteRecord& sprite) const {
    const Bounds body = scenery_.place_shape(sprite).apply(sprite.geometry->bounds);
    const Rect size = body.rect();
    for (const BodyTouch& touch : sprite.body->touches) {
      const Vec2 foot = body.center() - Vec2{touch.normal.x * size.width / 2, touch.normal.y * size.height / 2};
      tracer.arrow(foot, foot + (touch.normal * px(24)), ink::normal);
    }
  }

  // A question that would take too long gets no answer, and then nothing is drawn for it.
  void contact(Tracer& tracer, const Meeting& meeting) {
    const Result<Region> region = overlap_region(meeting.a, meeting.b);
    if (!region || region->area == 0) return;
    const Bounds bounds = Bounds::of(region->bounds);
    runs_.clear();
    if (bench_.shows(Layer::overlaps) && overlap_pixels(meeting.a, meeting.b, scenery_.seen_world(), runs_).ok()) {
      for (const PixelRun& run : runs_) {
        tracer.patch({run.x, run.y, run.x + run.length, run.y + 1}, camera_, with_alpha(ink::overlap, 170));
      }
    }
    if (bench_.shows(Layer::contacts)) tracer.box(bounds, camera_, ink::contact, 0);
    if (!bench_.shows(Layer::normals)) return;
    const Vec2 middle = camera_.apply(bounds.center());
    const Result<Separation> parting = separation(meeting.a, meeting.b);
    if (parting) tracer.arrow(middle, middle + (parting->normal * px(24)), ink::normal);
  }

  const Workbench& bench_;
  World& world_;
  const Scenery& scenery_;
  Transform camera_ = scenery_.camera().after({});
  std::vector<PixelRun> runs_;
};

}  // namespace

void draw_layers(Workbench& bench, const Scenery& scenery) {
  LayerPainter painter(bench, scenery);
  if (bench.shows(Layer::tiles)) painter.tiles();
  painter.sprites();
  if (bench.shows(Layer::contacts) || bench.shows(Layer::overlaps) || bench.shows(Layer::normals)) painter.contacts();
  bench.layers_cut_short = painter.cut_short;
}

}  // namespace graze::core::overlay
