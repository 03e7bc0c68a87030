// A timeline that goes from one version of a game to the next.
#include "history/timeline.h"

namespace graze::core {
namespace {

/// Input that has yet to be taken is no part of what a set-up makes.
Result<std::uint64_t> hash_without_input(World& world) {
  world.state.input.set_pending({});
  return hash_state(world);
}

bool has_other_objects(const Library& library, const Handover& handover) {
  for (const auto& [path, checksum] : objects_of_maps(library)) {
    const auto before = std::ranges::find(handover.maps, path, &Handover::MapObjects::path);
    if (before != handover.maps.end() && before->checksum != checksum) return true;
  }
  return false;
}

}  // namespace

Result<Handover> Timeline::hand_over() {
  GRAZE_TRY(require_idle(world_, "a reload"));
  catch_up();
  // The step that threw was only half taken.
  if (current_ == failed_step_ && current_ > first() && seek(current_ - 1).ok()) play_on();
  SavedState present;
  GRAZE_TRY(save_state(world_, present));
  if (keyframes_.all().empty()) return fail(ErrorCode::bad_state, {problem_});
  SavedState end;
  const bool has_future = current_ < last() && visit([&] {
                                                 GRAZE_TRY(go_to(last()));
                                                 return save_state(world_, end);
                                               }).ok();

  std::vector<ImageRef> images;
  std::map<const ImageRecord*, std::uint32_t> places;
  const auto place_of = [&](const ImageRef& image) {
    const auto [found, is_new] = places.try_emplace(&*image, static_cast<std::uint32_t>(images.size()));
    if (is_new) images.push_back(image);
    return found->second;
  };
  for (const auto& image : world_.library.images()) {
    if (image->lasts) place_of(image.get());
  }
  const auto moment_of = [&](std::uint64_t step, const SavedState& saved) {
    Handover::Moment moment{step, saved.bytes};
    for (const ImageRef& image : saved.images) moment.images.push_back(place_of(image));
    return moment;
  };

  Handover handover{.start = start_, .present = moment_of(current_, present), .inputs = log_.inputs};
  const std::uint64_t end_step = has_future ? last() : current_;
  for (const Keyframe& frame : keyframes_.all()) {
    if (frame.step < end_step) handover.past.push_back(moment_of(frame.step, frame.saved));
  }
  handover.past.push_back(has_future ? moment_of(end_step, end) : handover.present);
  if (!has_future) handover.inputs.drop_from(end_step);
  handover.files.all = note_whole_files(world_.library, images);
  // Inherited states still name the versions of files that they were made with.
  for (const FileNote& note : inherited_files_.all) {
    const bool is_outdated =
        note.map != nullptr ? key_of(*note.map) != note.key : note.image != nullptr && key_of(*note.image) != note.key;
    if (is_outdated && first() < inherited_until_) handover.files.all.push_back(note);
  }
  handover.maps = objects_of_maps(world_.library);
  return handover;
}

Status Timeline::load_inherited(ByteView state) {
  world_.library.notes = &inherited_files_;
  Status loaded = load_state(world_, state);
  world_.library.notes = nullptr;
  return loaded;
}

Result<bool> Timeline::starts_as(const Handover& handover) {
  SavedState own;
  GRAZE_TRY(save_state(world_, own));
  const Tuning tuning = world_.state.tuning;
  const Result<std::uint64_t> hash = hash_without_input(world_);
  bool is_same = load_inherited(handover.start.state).ok();
  if (is_same) {
    // A tuning file that has changed holds for all of the run.
    for (const auto& [key, entry] : differences(entries_of(world_.state.tuning), retuning_.base()))
      retuning_.choose(key, retuning_.choice(key));
    set_tuning(world_.tuning_parts, world_.sprite_parts, tuning);
    const Result<std::uint64_t> earlier = hash_without_input(world_);
    is_same = hash.ok() && earlier.ok() && *hash == *earlier;
  }
  GRAZE_TRY(load_state(world_, own.bytes, own.memento.get()));
  retuning_.accept(world_);
  return is_same && !has_other_objects(world_.library, handover);
}

Status Timeline::keep_world(Handover& handover) {
  inherited_files_.misfits.clear();
  GRAZE_TRY(load_inherited(handover.present.state));
  const std::vector<std::string> misfits = inherited_files_.misfits;
  start_anew();
  log_.first = handover.past.front().step;
  log_.inputs = std::move(handover.inputs);
  for (Handover::Moment& moment : handover.past) {
    Keyframe frame{moment.step, {std::move(moment.state), nullptr}};
    for (const std::uint32_t note : moment.images) {
      if (ImageRecord* image = inherited_files_.all[note].image) frame.saved.images.emplace_back(image);
    }
    keyframes_.put(std::move(frame));
  }
  // This version's own steps will follow the last of them, so that one is saved anew.
  current_ = handover.present.step;
  if (const Keyframe& end = keyframes_.all().back(); end.step > current_ && load_inherited(end.saved.bytes).ok())
    current_ = end.step;
  keyframes_.drop_from(current_);
  log_.last = inherited_until_ = current_;
  visiting_from_ = handover.present.step;
  keep_state(true);
  visiting_from_ = nowhere;
  if (current_ != handover.present.step) {
    GRAZE_TRY(load_inherited(handover.present.state));
    current_ = handover.present.step;
    keep_state(false);
  }
  inherited_files_.misfits = misfits;
  retuning_.accept(world_);
  arrive();
  return {};
}

Status Timeline::run_again(Handover& handover) {
  inherited_files_ = {};
  meet_visitor(world_);
  world_.edited = true;
  catch_up();
  log_.inputs = std::move(handover.inputs);
  log_.last = handover.past.back().step;
  Status ran = seek(handover.present.step);
  if (!ran.ok()) return within(join({"step ", current_}), std::move(ran));
  travelled_ = true;
  return {};
}

Result<Takeover> Timeline::take_over(Handover handover, bool runs_again) {
  GRAZE_TRY(require_idle(world_, "a reload"));
  catch_up();
  inherited_files_ = std::move(handover.files);
  for (FileNote& note : inherited_files_.all) {
    find_file(world_.library, note);
    note.sheet = nullptr;
  }
  // Nothing else holds an image that was made in play until its states have been taken in.
  std::vector<ImageRef> held;
  for (const FileNote& note : inherited_files_.all) {
    if (note.image != nullptr) held.emplace_back(note.image);
  }
  Result<bool> is_same = starts_as(handover);
  GRAZE_TRY(is_same.status());

  Takeover taken;
  const bool has_all_input = handover.past.front().step == handover.start.step && handover.start.step == current_;
  if ((*is_same && !runs_again) || !has_all_input) {
    Status kept = keep_world(handover);
    if (kept.ok()) {
      taken.remarks = std::move(inherited_files_.misfits);
      if (!*is_same || runs_again)
        taken.remarks.emplace_back("the start of the run is no longer on the timeline, so it cannot be run again");
      // The others are found by their own keys, and may be freed.
      std::erase_if(inherited_files_.all, [](const FileNote& note) {
        return note.kind == FileNote::Kind::made_image || note.kind == FileNote::Kind::freed_image;
      });
      return taken;
    }
    if (!has_all_input) return within("the run no longer fits the game", std::move(kept));
    taken.remarks.push_back(join({"the world could not be kept: ", kept.message()}));
  }
  taken.ran_again = true;
  GRAZE_TRY(run_again(handover));
  return taken;
}

}  // namespace graze::core
