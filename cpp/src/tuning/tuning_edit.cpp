#include "tuning/tuning_edit.h"

namespace graze::core {
namespace {

int compare(const Names& names, Name a, Name b) { return names.text(a).compare(names.text(b)); }

/// `order` is below, at or above 0 as an entry comes before, is or comes after the new one.
template <class Entry, class Order>
void put(std::vector<Entry>& entries, const Entry* entry, Order order) {
  std::vector<Entry> merged;
  for (const Entry& old : entries) {
    const int place = order(old);
    if (place >= 0 && entry != nullptr) merged.push_back(*std::exchange(entry, nullptr));
    if (place != 0) merged.push_back(old);
  }
  if (entry != nullptr) merged.push_back(*entry);
  entries.swap(merged);
}

}  // namespace

void put_mover_value(const Names& names, Tuning& tuning, const Tuning::MoverValue& value) {
  put(tuning.movers, &value, [&](const Tuning::MoverValue& old) {
    if (old.tag != value.tag) return compare(names, old.tag, value.tag);
    return old.type != value.type ? old.type - value.type : old.parameter - value.parameter;
  });
}

void put_boxes(const Names& names, Tuning& tuning, const Tuning::Boxes& boxes) {
  put(tuning.boxes, boxes.geometry ? &boxes : nullptr, [&](const Tuning::Boxes& old) {
    if (old.image != boxes.image) return compare(names, old.image, boxes.image);
    return old.frame != boxes.frame ? (old.frame < boxes.frame ? -1 : 1) : compare(names, old.tag, boxes.tag);
  });
}

}  // namespace graze::core
