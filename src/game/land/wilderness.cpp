#include "game/land/wilderness.hpp"

#include "terrain/relief.hpp"

namespace romp {
namespace {

/// In metres. What has been brought in stays for `slack` more, so that pacing about costs nothing.
constexpr struct {
    Tick interval = 6;
    float ground = 128;
    float plants = 48;
    /// Farther than anything can go in an interval.
    float under_things = 12;
    float slack = 24;
} wilderness_tuning;

} // namespace

bool Wilderness::is_distant(PatchKey chunk, std::size_t index) const {
    const std::uint64_t* taken = state_.taken.find(chunk);
    return !state_.planted.contains(chunk) && (taken == nullptr || (*taken >> index & 1) == 0);
}

PooledList<Vec3> Wilderness::foci() const {
    PooledList<Vec3> points;
    for (const Player* player : players_.in_play()) {
        const auto& following = player->viewpoint.following();
        points.push_back(following ? mover_.pose(following->thing).position
                                   : player->viewpoint.target());
    }
    return points;
}

void Wilderness::tick() {
    const Terrain* found = land_.now().terrains.find(endless_terrain(land_.now()));
    const std::optional<Terrain> terrain = found != nullptr ? std::optional(*found) : std::nullopt;
    if (state_.terrain != terrain) {
        uproot_all_but({});
        state_ = {terrain};
    } else if (journal_.now() % wilderness_tuning.interval != 0) {
        return;
    }
    if (!terrain) {
        return;
    }
    keep_ground();
    PooledSet<PatchKey> near;
    for (const Vec3 focus : foci()) {
        add_chunks_near(near, land_.now(), focus, wilderness_tuning.plants);
    }
    for (const PatchKey chunk : near) {
        if (!state_.planted.contains(chunk) && !things_.is_frozen()) {
            plant(chunk);
        }
    }
    for (const Vec3 focus : foci()) {
        add_chunks_near(near, land_.now(), focus,
                        wilderness_tuning.plants + wilderness_tuning.slack);
    }
    uproot_all_but(near);
}

void Wilderness::keep_ground() {
    PooledSet<PatchKey> needed;
    PooledSet<PatchKey> welcome;
    const auto keep_near = [&](Vec3 point, float metres) {
        add_chunks_near(needed, land_.now(), point, metres);
        add_chunks_near(welcome, land_.now(), point, metres + wilderness_tuning.slack);
    };
    for (const Vec3 focus : foci()) {
        keep_near(focus, wilderness_tuning.ground);
    }
    for (const auto& [id, thing] : things_.all()) {
        if (!thing.is_fixed() && !things_.is_frozen()) {
            keep_near(mover_.pose(id).position, wilderness_tuning.under_things);
        }
    }
    land_.keep(needed, welcome);
}

void Wilderness::plant(PatchKey chunk) {
    for (const auto& [index, prop] : std::views::enumerate(wild_props(land_.now(), chunk))) {
        Placement placement{.block = std::string(prop.block), .size = prop.size};
        placement.move_to(on_ground(land_.now(), at_height(prop.at, 0)), prop.yaw);
        if (is_distant(chunk, index) && is_valid(placement) && things_.can_make(placement) &&
            things_.has_room_for(1)) {
            const ThingId id = things_.next_id();
            things_.add(id, placement);
            state_.plants.set(id, {chunk, static_cast<std::uint32_t>(index), prop.size});
        }
    }
    state_.planted.set(chunk, true);
}

void Wilderness::uproot_all_but(const PooledSet<PatchKey>& chunks) {
    for (const ThingId id : state_.plants.ids()) {
        if (chunks.contains(state_.plants.at(id).chunk)) {
            continue;
        }
        const Thing& thing = things_.at(id);
        const float moved = glm::length(flat(mover_.pose(id).position - thing.origin.position));
        if (moved > 0.05f || thing.look.wear || thing.origin.paint || !joints_.of(id).empty() ||
            thing.origin.size != state_.plants.at(id).size ||
            thing.handling != Thing::Handling::none) {
            forget(id);
        } else {
            state_.plants.erase(id);
            things_.remove(id);
        }
    }
    for (const PatchKey chunk : state_.planted.ids()) {
        if (!chunks.contains(chunk)) {
            state_.planted.erase(chunk);
        }
    }
}

void Wilderness::forget(ThingId id) {
    if (const WildernessState::Plant* plant = state_.plants.find(id)) {
        const std::uint64_t* before = state_.taken.find(plant->chunk);
        state_.taken.set(plant->chunk,
                         (before != nullptr ? *before : 0) | std::uint64_t{1} << plant->index);
        state_.plants.erase(id);
    }
}

} // namespace romp
