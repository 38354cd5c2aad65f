#include "net/protocol.hpp"

#include "game/goo/goo.hpp"
#include "game/sharing/bulletin.hpp"

namespace romp::net {

// Messages hold the world's own structs, so a new member of any of these makes another dialect.
// Raise the number for a change that leaves them all as long as they were.
std::uint64_t dialect() {
    constexpr std::uint32_t protocol = 1;
    SnapshotWriter shapes;
    shapes.write(protocol);
    shapes.write(std::variant_size_v<Command>);
    shapes.write(Event{.kind = Event::Kind::no_room, .interaction = Interaction{}});
    shapes.write(Thing{.look = {.wear = Wear{}}, .feel = Feel{}, .remains = Remains{}});
    shapes.write(Bulletin{});
    shapes.write(PlayerFact{});
    shapes.write(PoiseFact{});
    shapes.write(Settings{});
    shapes.write(Joint{});
    shapes.write(Terrain{});
    shapes.write(Round{});
    shapes.write(Staging{});
    shapes.write(GooState{});
    return hash_of(shapes.bytes());
}

void Acks::add(std::uint32_t serial) {
    if (serial > newest) {
        const std::uint32_t gap = serial - newest;
        earlier = gap > 64 ? 0 : (earlier << 1 | (newest > 0 ? 1 : 0)) << (gap - 1);
        newest = serial;
    } else if (serial < newest && newest - serial <= 64) {
        earlier |= std::uint64_t{1} << (newest - serial - 1);
    }
}

bool Acks::has(std::uint32_t serial) const {
    return serial == newest || (serial < newest && newest - serial <= 64 &&
                                (earlier >> (newest - serial - 1) & 1) != 0);
}

Allotment next_allotment(const World& world, const Allotment& last) {
    const auto next = [](auto id, const Allotment::Range& before) {
        const std::uint32_t first = std::max(std::to_underlying(id), before.end);
        return Allotment::Range{first, std::min(first + allotted_ids, Level::largest_id)};
    };
    return {next(world.things().next_id(), last.things),
            next(world.systems().joints.next_id(), last.joints)};
}

bool is_running_out(const Allotment& left) {
    return std::min(left.things.size(), left.joints.size()) < allotted_ids / 2;
}

} // namespace romp::net
