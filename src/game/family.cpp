#include "game/family.hpp"

namespace romp {

void Family::bind(std::vector<ThingId> ids) {
    if (things_.is_frozen()) {
        return;
    }
    const std::size_t asked = ids.size();
    for (std::size_t next = 0; next < ids.size(); ++next) {
        const ThingId id = ids[next];
        const Thing* parent = things_.find(things_.at(id).origin.parent);
        const bool with_parent = parent != nullptr && !parent->is_fixed() && !parent->is_ruined() &&
                                 !things_.at(id).is_ruined();
        if (set_with_parent(id, with_parent) || next < asked) {
            ids.append_range(things_.family().children_of(id));
        }
    }
}

void Family::let_go(ThingId id) {
    forget(id);
    set_with_parent(id, false);
}

void Family::forget(ThingId id) {
    std::vector<ThingId> left{std::from_range, things_.family().children_of(id)};
    while (!left.empty()) {
        const ThingId child = left.back();
        left.pop_back();
        if (set_with_parent(child, false) && things_.at(child).is_fixed()) {
            left.append_range(things_.family().children_of(child));
        }
    }
}

bool Family::set_with_parent(ThingId id, bool with_parent) {
    const Thing& thing = things_.at(id);
    if (thing.with_parent == with_parent) {
        return false;
    }
    for (const JointId each : joints_.of(id)) {
        const Joint& joint = joints_.all().at(each);
        if (!joint.holds(thing.origin.parent)) {
            continue;
        }
        // A wheel that is hinged to its parent must go on turning.
        if (with_parent) {
            return false;
        }
        if (joint.by_parent) {
            joints_.remove(each);
        }
    }
    if (with_parent && !joints_.glue_to_parent(id)) {
        return false;
    }
    things_.set_with_parent(id, with_parent);
    return true;
}

} // namespace romp
