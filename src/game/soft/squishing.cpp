// `Systems`: making a prop squishy, and hard again.
#include "game/systems.hpp"

namespace romp {

bool Systems::set_squishy(ThingId id, bool squishy) {
    if (!exists(id) || things.at(id).look.wear ||
        !can_squish(things.at(id).origin, *things.at(id).block)) {
        return false;
    }
    const Thing& thing = things.at(id);
    if (thing.is_soft() != squishy) {
        Placement placement = thing.origin;
        placement.body.squish = squishy ? usual_squish : 0;
        if (thing.block->body.soft.has_value() == squishy) {
            placement.body.squish.reset();
        }
        revise(id, std::move(placement));
        editor.note(id, Editor::Deed::squished);
    }
    return true;
}

} // namespace romp
