// `Editor`: how the level, and each edit to it, reaches the world.
#include "game/editor.hpp"
#include "game/land/land.hpp"
#include "game/water/water_changes.hpp"
#include "terrain/reshaping.hpp"
#include "world/elbow_room.hpp"
#include "world/reshaping_in.hpp"

namespace romp {
namespace {

/// Whether they differ in nothing that would have to bring the thing in again.
bool is_restyling(const Change<Placement>& change) {
    if (!change.before || !change.after) {
        return false;
    }
    Placement restyled = *change.before;
    restyled.paint = change.after->paint;
    restyled.size = change.after->size;
    return restyled == *change.after;
}

/// Whether it has only gone up or down, as the ground has carried it already.
bool is_riding(const Change<Placement>& change) {
    if (!change.before || !change.after) {
        return false;
    }
    Placement ridden = *change.before;
    ridden.position.y = change.after->position.y;
    return ridden == *change.after;
}

} // namespace

void Editor::apply(const Edit& edit) {
    if (edit.empty()) {
        return;
    }
    const Reshaping carried = carried_over(state_.level.land, reshaping_in(edit), land_.now());
    const Water saved_water = state_.level.settings.water;
    const Water running_water = state_.running.water;
    write(edit);
    state_.running.water = changed_alike(saved_water, state_.level.settings.water, running_water);
    if (!carried.empty() && can_reshape(land_.now(), carried)) {
        land_.reshape(carried);
    }
    if (is_building()) {
        show_in_build(edit);
    } else {
        show_in_play(edit);
    }
}

void Editor::show_in_build(const Edit& edit) {
    for (const auto& [id, change] : edit.things) {
        if (!change.after || !things_.can_make(*change.after)) {
            things_.remove(id);
        } else if (things_.find(id) != nullptr) {
            things_.revise(id, *change.after);
        } else {
            things_.add(id, *change.after);
            journal_.raise(
                {.kind = Event::Kind::placed, .thing = id, .point = change.after->position});
        }
    }
    for (const auto& [id, change] : edit.joints) {
        joints_.remove(id);
        if (change.after) {
            joints_.restore(id, *change.after);
        }
    }
}

void Editor::show_in_play(const Edit& edit) {
    std::set<ThingId> arrivals;
    for (const auto& [id, change] : edit.joints) {
        if (!change.after) {
            joints_.remove(id);
        } else if (change.before && change.before->ends == change.after->ends &&
                   change.before->kind == change.after->kind &&
                   change.before->length == change.after->length) {
            joints_.set_motor(id, change.after->motor);
        } else {
            joints_.remove(id);
            arrivals.insert({change.after->ends[0].thing, change.after->ends[1].thing});
        }
    }
    arrivals.erase(ThingId::none);
    for (const auto& [id, change] : edit.things) {
        const Thing* thing = things_.find(id);
        if (!change.after) {
            things_.remove(id);
        } else if (thing != nullptr && ((edit.reshapes() && is_riding(change)) ||
                                        (edit.gesture != 0 && slide(id, change)))) {
            continue;
        } else if (!is_restyling(change)) {
            arrivals.insert(id);
        } else if (thing != nullptr && change.before->size != change.after->size) {
            things_.restyle(id, change.after->paint, thing->origin.size);
            mover_.resize(id, change.after->size);
        } else if (thing != nullptr) {
            things_.restyle(id, change.after->paint, thing->origin.size);
        }
    }
    std::vector<ThingId> ids = with_their_machines(std::move(arrivals));
    for (const ThingId id : ids) {
        things_.remove(id);
    }
    bring_in(std::move(ids));
}

bool Editor::slide(ThingId id, const Change<Placement>& change) {
    const Thing& thing = things_.at(id);
    if (!change.before || !change.after || is_restyling(change) ||
        change.before->block != change.after->block ||
        change.before->asset != change.after->asset ||
        change.before->variant != change.after->variant || thing.body == BodyId::none ||
        thing.look.wear || thing.with_parent || thing.is_soft() || !joints_.of(id).empty() ||
        change.before->parent != change.after->parent) {
        return false;
    }
    things_.revise(id, *change.after);
    mover_.stop_gliding(id);
    mover_.shift(id, pose_of(*change.after, *thing.block) * mover_.pose(id).inverse());
    mover_.push(id, -mover_.velocity(id), std::nullopt);
    return true;
}

// A part fits only where the level has it, and so does a child that is glued to a loose parent.
std::vector<ThingId> Editor::with_their_machines(std::set<ThingId> ids) const {
    const Level& level = state_.level;
    const auto holds_its_children = [&](ThingId id) {
        const Thing* thing = things_.find(id);
        const Placement* placed = level.things.find(id);
        return placed != nullptr && things_.can_make(*placed) &&
               ((thing != nullptr && thing->with_parent) ||
                is_loose(*placed, things_.block_for(*placed), settings().grounds.loose_props));
    };
    for (std::vector<ThingId> fresh{std::from_range, ids}; !fresh.empty();) {
        std::vector<ThingId> kin;
        for (const ThingId id : joined_to(std::exchange(fresh, {}), level.joints)) {
            ids.insert(id);
            if (const ThingId parent = level.things.at(id).parent; holds_its_children(parent)) {
                kin.push_back(parent);
            }
            if (holds_its_children(id)) {
                kin.append_range(children_of(id));
            }
        }
        for (const ThingId id : kin) {
            if (ids.insert(id).second) {
                fresh.push_back(id);
            }
        }
    }
    return {std::from_range, ids};
}

void Editor::bring_in_latecomers() {
    if (is_building() && things_.all().size() != state_.level.things.size()) {
        std::vector<ThingId> ids(std::from_range, state_.level.things.ids());
        std::erase_if(ids, [this](ThingId id) { return things_.find(id) != nullptr; });
        bring_in(std::move(ids));
    }
}

void Editor::bring_in(std::vector<ThingId> ids) {
    const Level& level = state_.level;
    if (ids.empty()) {
        return;
    }
    things_.reserve(ids.back());

    std::set<ThingId> joined;
    for (const auto& [id, joint] : level.joints) {
        joined.insert({joint.ends[0].thing, joint.ends[1].thing});
    }
    // Only Play leaves toys inside one another. What is fixed, joined, tilted or has been worked
    // on in Build was put just so, and a trigger takes up no room.
    const auto can_make_way = [&](ThingId id, const Placement& placement) {
        const Block& block = things_.block_for(placement);
        return !is_building() && block.make == Block::Make::toy && block.body.is_loose() &&
               !block.trigger && placement.tilt == unturned && placement.stretch == Vec3(1) &&
               placement.body == Body{} && placement.parent == ThingId::none &&
               children_of(id).empty() && !joined.contains(id);
    };
    const auto size_of = [this](const Placement& placement) {
        const Block& block = things_.block_for(placement);
        return bounds_of(block.shape).size() * placement.size.value_or(block.size);
    };
    const auto above_the_lawn = [this](Vec3 at) {
        return Vec3(at.x, std::max(at.y, land_.height_at(at)), at.z);
    };

    // The newest keeps a contested spot, since it was the last to be put there.
    struct Arrival {
        ThingId id;
        const Placement* placement;
        bool makes_way;
        bool is_crowded_out;
    };
    ElbowRoom room;
    std::vector<Arrival> arrivals;
    for (const ThingId id : ids | std::views::reverse) {
        if (const Placement& placement = level.things.at(id); things_.can_make(placement)) {
            const bool makes_way = can_make_way(id, placement);
            arrivals.push_back(
                {id, &placement, makes_way,
                 makes_way && !room.claim(above_the_lawn(placement.position), size_of(placement))});
        }
    }
    std::vector<ThingId> loose_parents;
    for (const auto& [id, placed, makes_way, is_crowded_out] : arrivals | std::views::reverse) {
        Placement placement = *placed;
        if (is_crowded_out) {
            placement.position = room.claim_near(placement.position, size_of(placement));
        } else if (makes_way) {
            placement.position = above_the_lawn(placement.position);
        }
        things_.add(id, placement);
        if (!children_of(id).empty() && things_.at(id).loose) {
            loose_parents.push_back(id);
        }
        if (!is_building()) {
            journal_.raise({.kind = Event::Kind::placed, .thing = id, .point = placement.position});
        }
    }
    for (const auto& [id, joint] : level.joints) {
        joints_.reserve(id);
        if (std::ranges::binary_search(ids, joint.ends[0].thing) ||
            std::ranges::binary_search(ids, joint.ends[1].thing)) {
            joints_.restore(id, joint);
        }
    }
    family_.bind(std::move(loose_parents));
}

} // namespace romp
