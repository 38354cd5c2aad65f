#include "nav/frontier.hpp"

#include <bit>

namespace romp::nav {

std::size_t Frontier::slot_for(Square cell, int layer) const {
    const std::size_t mask = slots_.size() - 1;
    const std::uint32_t mixed = static_cast<std::uint32_t>(cell.x) * 0x9e3779b1u ^
                                static_cast<std::uint32_t>(cell.z + (layer << 20)) * 0x85ebca6bu;
    std::size_t slot = (mixed ^ mixed >> 15) & mask;
    while (slots_[slot] != vacant &&
           (visits_[slots_[slot]].cell != cell || visits_[slots_[slot]].layer != layer)) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

void Frontier::index_visits() {
    constexpr std::size_t fewest = 1024;
    slots_.assign(std::max(std::bit_ceil(4 * visits_.size()), fewest), vacant);
    for (std::uint32_t index = 0; index < visits_.size(); ++index) {
        slots_[slot_for(visits_[index].cell, visits_[index].layer)] = index;
    }
}

void Frontier::offer(const Place& place, float cost, float guess, std::uint32_t parent,
                     ThingId link) {
    if (2 * visits_.size() >= slots_.size()) {
        index_visits();
    }
    std::uint32_t& index = slots_[slot_for(place.cell, place.layer)];
    if (index == vacant) {
        index = static_cast<std::uint32_t>(visits_.size());
        visits_.emplace_back();
    } else if (visits_[index].is_done != 0 || visits_[index].cost <= cost) {
        return;
    }
    visits_[index] = {place.cell, place.position, cost,
                      parent,     link,           static_cast<std::uint16_t>(place.layer)};
    leads_.push_back({cost + guess, index});
    std::ranges::push_heap(leads_, std::less());
}

std::optional<std::uint32_t> Frontier::best() {
    while (!leads_.empty() && visits_[leads_.front().visit].is_done != 0) {
        std::ranges::pop_heap(leads_, std::less());
        leads_.pop_back();
    }
    return leads_.empty() ? std::nullopt : std::optional(leads_.front().visit);
}

void Frontier::save(SnapshotWriter& out) const {
    write_packed(out, visits_);
    write_packed(out, leads_);
}

void Frontier::load(SnapshotReader& in) {
    read_packed(in, visits_);
    read_packed(in, leads_);
    index_visits();
}

} // namespace romp::nav
