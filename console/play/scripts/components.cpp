// `Scripts`: the `Component`s and `State`s of a game's C++.
#include "play/world.hpp"

namespace romp::console {

void* Scripts::component(const abi::Layout& layout, Thing thing, abi::Access access) {
    const Name name = name_of(layout.name);
    const auto is_it = [&](const Part& part) { return part.thing == thing && part.layout == name; };
    const Part* found = parts_.find(is_it);
    if (found != nullptr && access == abi::Access::remove) {
        memory_.release(found->bytes);
        parts_.remove_if(is_it);
        return nullptr;
    }
    if (found != nullptr || access != abi::Access::add) {
        return found != nullptr ? found->bytes : nullptr;
    }
    void* bytes = parts_.is_full() ? nullptr : claim(parts_memory_, layout.size);
    if (bytes != nullptr) {
        parts_.add({name, thing, bytes});
    } else {
        // The caller is owed a reference, so it gets one that won't last.
        fault("There are more components than there is room for.");
        bytes = scratch_.spare();
    }
    layout.construct(bytes);
    return bytes;
}

Thing Scripts::next_holder(const abi::Layout& layout, Thing after) const {
    const Name name = name_of(layout.name);
    Thing next;
    for (const Part& part : parts_) {
        if (part.layout == name && part.thing.number > after.number &&
            (!next || part.thing.number < next.number)) {
            next = part.thing;
        }
    }
    return next;
}

} // namespace romp::console
