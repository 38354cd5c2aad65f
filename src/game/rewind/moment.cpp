#include "game/rewind/moment.hpp"

#include <algorithm>

namespace romp {

const Moment::Sight* Moment::find(ThingId id) const {
    const auto found = std::ranges::lower_bound(things, id, {}, &Sight::id);
    return found != things.end() && found->id == id ? &*found : nullptr;
}

} // namespace romp
