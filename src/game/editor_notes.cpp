// `Editor`: edits that catch the level up with what the hand or a tool has done to the world.
#include "game/editor.hpp"
#include "game/water/water_changes.hpp"

#include <set>

namespace romp {
namespace {

struct NotesTuning {
    /// A thing that has only settled this much is still where the level has it.
    float settling = 0.01f;
    float settling_cosine = 0.99999f; ///< Of half the angle.
};

constexpr NotesTuning notes_tuning;

template <class Id, class T>
std::optional<T>& outcome_in(Table<Id, Change<T>>& changes, const Table<Id, T>& entries,
                             const Id& id) {
    if (!changes.contains(id)) {
        const T* entry = entries.find(id);
        const std::optional<T> before = entry != nullptr ? std::optional(*entry) : std::nullopt;
        changes.set(id, {before, before});
    }
    return changes.at(id).after;
}

/// `saved`, with what has changed from `before` to `after`. The sky changes as a whole, and the
/// rain and the fog each on their own.
Daylight changed_alike(Daylight before, const Daylight& after, const Daylight& saved) {
    const auto rain =
        std::exchange(before.rain, after.rain) != after.rain ? after.rain : saved.rain;
    const auto fog = std::exchange(before.fog, after.fog) != after.fog ? after.fog : saved.fog;
    Daylight changed = before != after ? after : saved;
    changed.rain = rain;
    changed.fog = fog;
    return changed;
}

bool has_strayed(const Pose& from, const Pose& to) {
    return glm::distance(from.position, to.position) > notes_tuning.settling ||
           std::abs(glm::dot(from.rotation, to.rotation)) < notes_tuning.settling_cosine;
}

} // namespace

std::optional<Placement>& Editor::outcome(Edit& edit, ThingId id) const {
    return outcome_in(edit.things, state_.level.things, id);
}

std::optional<Joint>& Editor::outcome(Edit& edit, JointId id) const {
    return outcome_in(edit.joints, state_.level.joints, id);
}

void Editor::note_move(ThingId id, Vec3 position, float yaw, ThingId bearer) {
    Edit edit;
    if (bearer != ThingId::none) {
        add_poses(edit, {bearer});
    }
    // Where its ruins are put is only play, since Mend takes a prop back to where it was.
    if (std::optional<Placement>& placement = outcome(edit, id);
        placement && !things_.at(id).is_ruined()) {
        placement->move_to(position, yaw);
        add_joints_of(edit, {id});
    }
    record(std::move(edit));
    journal_.raise({.kind = Event::Kind::placed, .thing = id, .point = position});
}

void Editor::note_assembly(ThingId id, std::vector<ThingId> company) {
    Edit edit;
    std::erase_if(company,
                  [&](ThingId each) { return each == id || things_.find(each) == nullptr; });
    company.push_back(id);
    add_poses(edit, std::move(company));
    record(std::move(edit));
    journal_.raise({.kind = Event::Kind::placed, .thing = id, .point = mover_.pose(id).position});
}

void Editor::note(ThingId id, Deed deed) {
    if (gesture_.depth > 0) {
        gesture_.deeds.emplace_back(id, deed);
    }
}

void Editor::note(JointId id) {
    if (gesture_.depth > 0 && id != JointId::none) {
        gesture_.joints.push_back(id);
    }
}

void Editor::end_gesture() {
    gesture_.depth = std::max(gesture_.depth - 1, 0);
    if (gesture_.depth > 0) {
        return;
    }
    Gesture gesture = std::exchange(gesture_, {});
    Edit edit;
    std::vector<ThingId> moved;
    std::vector<ThingId> removed;
    for (const auto& [id, deed] : gesture.deeds) {
        const Thing* thing = things_.find(id);
        std::optional<Placement>& placement = outcome(edit, id);
        if (thing == nullptr) {
            removed.push_back(id);
        } else if (deed == Deed::spawned) {
            placement = thing->origin;
        } else if (deed == Deed::painted && placement) {
            placement->paint = thing->origin.paint;
        } else if (deed == Deed::resized && placement) {
            placement->size = thing->origin.size;
        } else if (deed == Deed::squished && placement) {
            placement->body.squish = thing->origin.body.squish;
        } else if (deed == Deed::jiggled && placement) {
            placement->jiggle = thing->origin.jiggle;
        }
        const bool shifted =
            deed == Deed::moved || (deed == Deed::resized && !joints_.of(id).empty());
        if (thing != nullptr && shifted) {
            moved.push_back(id);
        }
    }
    for (const JointId id : gesture.joints) {
        add_joint(edit, id, moved);
    }
    add_poses(edit, std::move(moved));
    add_removals(edit, std::move(removed));
    // What scripts have changed of the other settings stays as play.
    const Settings running = settings();
    if (gesture.daylight_before || gesture.water_before) {
        Settings saved = state_.level.settings;
        saved.daylight = changed_alike(gesture.daylight_before.value_or(running.daylight),
                                       running.daylight, saved.daylight);
        saved.water =
            changed_alike(gesture.water_before.value_or(running.water), running.water, saved.water);
        edit.settings = {state_.level.settings, saved};
    }
    edit.drop_idle();
    if (!edit.empty()) {
        write(edit);
        change_settings(running);
    }
    Edit whole = std::move(gesture.land);
    whole.extend(std::move(edit));
    const auto* stroke = strokes_.find(journal_.actor());
    whole.gesture = stroke != nullptr && stroke->first == journal_.now() ? stroke->second : 0;
    if (!whole.empty()) {
        history().record(std::move(whole));
    }
}

void Editor::change_daylight(const Daylight& daylight) {
    if (in_gesture() && !gesture_.daylight_before) {
        gesture_.daylight_before = state_.running.daylight;
    }
    state_.running.daylight = daylight;
}

void Editor::change_water(const Water& water) {
    if (in_gesture() && !gesture_.water_before) {
        gesture_.water_before = state_.running.water;
    }
    state_.running.water = water;
}

void Editor::add_joint(Edit& edit, JointId id, std::vector<ThingId>& moved) const {
    const Level& level = state_.level;
    std::optional<Joint>& saved = outcome(edit, id);
    const Joint* joint = joints_.find(id);
    const auto is_in_level = [&](const JointEnd& end) {
        return end.thing == ThingId::none || outcome(edit, end.thing);
    };
    if (joint == nullptr) {
        saved.reset();
    } else if (saved) {
        saved->motor = joint->motor;
    } else if (std::ranges::all_of(joint->ends, is_in_level) &&
               level.joints.size() + edit.joints.size() <= Joint::most) {
        saved = *joint;
        moved.push_back(joint->other_than(ThingId::none));
    }
}

void Editor::add_poses(Edit& edit, std::vector<ThingId> ids) const {
    const std::vector<ThingId> parts =
        things_.family().with_descendants(joined_to(std::move(ids), joints_.all()));
    for (const ThingId id : parts) {
        std::optional<Placement>& placement = outcome(edit, id);
        if (placement && !things_.at(id).is_ruined() &&
            has_strayed(pose_of(*placement, *things_.at(id).block), mover_.pose(id))) {
            placement->move_to(mover_.pose(id));
        }
    }
    add_joints_of(edit, parts);
}

void Editor::add_joints_of(Edit& edit, const std::vector<ThingId>& ids) const {
    const std::set<ThingId> parts(ids.begin(), ids.end());
    for (const auto& [id, saved] : state_.level.joints) {
        if ((!parts.contains(saved.ends[0].thing) && !parts.contains(saved.ends[1].thing)) ||
            joints_.is_parted(id)) {
            continue;
        }
        std::optional<Joint>& kept = outcome(edit, id);
        const Joint* joint = joints_.find(id);
        if (joint != nullptr && kept) {
            kept->ends = joint->ends;
        } else {
            kept.reset();
        }
    }
}

void Editor::add_removals(Edit& edit, std::vector<ThingId> ids) const {
    const Level& level = state_.level;
    std::erase_if(ids, [&](ThingId id) { return !level.things.contains(id); });
    std::ranges::sort(ids);
    for (const ThingId id : ids) {
        outcome(edit, id).reset();
        if (const Script* script = level.scripts.find(ScriptKey::of_thing(id))) {
            edit.scripts.set(ScriptKey::of_thing(id), {.before = *script});
        }
    }
    if (ids.empty()) {
        return;
    }
    std::map<ThingId, ThingId> heirs;
    for (const ThingId id : ids) {
        std::vector<ThingId> gone;
        ThingId heir = id;
        for (; std::ranges::binary_search(ids, heir) && !heirs.contains(heir);
             heir = level.things.at(heir).parent) {
            gone.push_back(heir);
        }
        heir = heirs.contains(heir) ? heirs.at(heir) : heir;
        for (const ThingId each : gone) {
            heirs.emplace(each, heir);
        }
        for (const ThingId child : children_of(id)) {
            if (std::optional<Placement>& placement = outcome(edit, child);
                placement && placement->parent == id) {
                placement->parent = heir;
            }
        }
    }
    for (const auto& [id, joint] : level.joints) {
        if (std::ranges::binary_search(ids, joint.ends[0].thing) ||
            std::ranges::binary_search(ids, joint.ends[1].thing)) {
            outcome(edit, id).reset();
        }
    }
}

} // namespace romp
