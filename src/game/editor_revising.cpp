// `Editor`: the edits of Build, which may change anything, and so are checked as a whole.
#include "game/editor.hpp"
#include "game/land/land.hpp"
#include "terrain/reshaping.hpp"
#include "world/joint_fitting.hpp"

namespace romp {

const Placement* Editor::after(const command::Revise& revise, ThingId id) const {
    if (const std::optional<Placement>* changed = revise.things.find(id)) {
        return *changed ? &**changed : nullptr;
    }
    return state_.level.things.find(id);
}

bool Editor::accepts(const command::Revise& revise) const {
    const Level& level = state_.level;
    if (count_after(level.things, revise.things) > Level::most_things ||
        count_after(level.joints, revise.joints) > Joint::most ||
        !can_reshape(land_.now(), revise.land)) {
        return false;
    }
    for (const auto& [id, placement] : revise.things) {
        if (!placement || things_.can_make(*placement)) {
            continue;
        }
        const Placement* old = level.things.find(id);
        const auto* definition = revise.scripts.find(ScriptKey::of_block(placement->block));
        if ((old == nullptr || old->block != placement->block) &&
            (definition == nullptr || !*definition)) {
            return false;
        }
    }
    const auto is_there = [&](ThingId id) {
        return id == ThingId::none || after(revise, id) != nullptr;
    };
    for (const auto& [id, joint] : revise.joints) {
        if (joint && !std::ranges::all_of(joint->ends, is_there, &JointEnd::thing)) {
            return false;
        }
    }
    for (const auto& [key, script] : revise.scripts) {
        if (script && key.owner == ScriptKey::Owner::thing && after(revise, key.thing) == nullptr) {
            return false;
        }
    }
    return has_sound_parents(revise);
}

// A thing that is being removed hands its children on, so the way up leads through it.
bool Editor::has_sound_parents(const command::Revise& revise) const {
    std::set<ThingId> rooted{ThingId::none};
    for (const auto& [id, placement] : revise.things) {
        const Placement* old = state_.level.things.find(id);
        if (!placement || (old != nullptr && old->parent == placement->parent)) {
            continue;
        }
        if (placement->parent != ThingId::none && after(revise, placement->parent) == nullptr) {
            return false;
        }
        std::set<ThingId> climbed;
        for (ThingId at = id; !rooted.contains(at);) {
            const Placement* step = after(revise, at);
            step = step != nullptr ? step : state_.level.things.find(at);
            if (step == nullptr || !climbed.insert(at).second) {
                return false;
            }
            at = step->parent;
        }
        rooted.merge(climbed);
    }
    return true;
}

void Editor::revise(const command::Revise& revise) {
    if (accepts(revise)) {
        commit(edit_for(revise));
    }
}

Edit Editor::edit_for(const command::Revise& revise) const {
    Edit edit{.gesture = revise.gesture};
    std::vector<ThingId> removed;
    for (const auto& [id, placement] : revise.things) {
        if (placement) {
            outcome(edit, id) = placement;
        } else {
            removed.push_back(id);
        }
    }
    add_removals(edit, std::move(removed));
    for (const auto& [id, joint] : revise.joints) {
        outcome(edit, id) = joint;
    }
    add_refitted_joints(edit);
    if (!revise.land.empty()) {
        add_reshaping(edit, spelt_out(land_.now(), revise.land));
    }
    for (const auto& [key, script] : revise.scripts) {
        const Script* old = state_.level.scripts.find(key);
        edit.scripts.set(key, {old != nullptr ? std::optional(*old) : std::nullopt, script});
    }
    if (revise.settings) {
        edit.settings = {state_.level.settings, revise.settings};
    }
    return edit;
}

void Editor::add_refitted_joints(Edit& edit) const {
    const auto bearer = [&](const Placement& placement) {
        if (!things_.can_make(placement)) {
            return Bearer{placement.pose()};
        }
        const Block& block = things_.block_for(placement);
        return Bearer{pose_of(placement, block), scale_of(placement, block), block.is_creature()};
    };
    for (const auto& [id, joint] : state_.level.joints) {
        if (edit.joints.contains(id) || (!edit.things.contains(joint.ends[0].thing) &&
                                         !edit.things.contains(joint.ends[1].thing))) {
            continue;
        }
        std::array<Bearer, 2> before;
        std::array<Bearer, 2> now;
        for (const int end : {0, 1}) {
            const ThingId thing = joint.ends.at(end).thing;
            if (const Placement* old = state_.level.things.find(thing)) {
                const Change<Placement>* change = edit.things.find(thing);
                before.at(end) = bearer(*old);
                now.at(end) = bearer(change != nullptr ? change->after.value_or(*old) : *old);
            }
        }
        outcome(edit, id) = refitted(joint, before, now);
    }
}

} // namespace romp
