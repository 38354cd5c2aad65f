#include "game/rewind/moment.hpp"

#include <algorithm>

namespace romp {

const Moment::Sight* Moment::find(ThingId id) const {
    const auto found = std::ranges::lower_bound(things, id, {}, &Sight::id);
    return found != things.end() && found->id == id ? &*found : nullptr;
}

Pose Moment::in_world(const JointEnd& end) const {
    const Sight* sight = find(end.thing);
    if (sight == nullptr) {
        return end.frame;
    }
    if (sight->bones) {
        return sight->bones->at(end.bone < sight->bones->size() ? end.bone : 0) * end.frame;
    }
    return sight->pose * Pose{end.frame.position * sight->look.scale(), end.frame.rotation};
}

} // namespace romp
