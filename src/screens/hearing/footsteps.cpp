#include "screens/hearing/footsteps.hpp"

#include "base/sort_stably.hpp"
#include "game/land/land.hpp"
#include "game/systems.hpp"
#include "game/water/waters.hpp"
#include "terrain/relief.hpp"
#include "terrain/tiles.hpp"

namespace romp {
namespace {

constexpr struct {
    float close_reach = 14; ///< Metres.
    float flying_reach = 22;
    std::size_t most_in_a_tick = 2;
    float persons_hips = 0.8f;
    float running_speed = 4.5f;
    float quietest = 0.45f; ///< Beside a run.
} step_tuning;

Underfoot underfoot_of(Substance substance) {
    using enum Underfoot;
    constexpr std::array by_substance{wood, stone, metal, ice,   carpet, earth,
                                      wood, stone, ice,   straw, carpet};
    static_assert(by_substance.size() == substance_names.size());
    return by_substance.at(std::to_underlying(substance));
}

Underfoot underfoot_of(const Landscape& land, Vec3 sole) {
    using enum Underfoot;
    constexpr std::array by_tile{grass, earth, stone, sand, water};
    const GroundSpot spot = ground_at(land, from_above(sole));
    if (spot.terrain == TerrainId::none) {
        return grass;
    }
    const Tile tile = tile_of(land, spot.terrain, spot.cell);
    return land.terrains.at(spot.terrain).atlas || tile >= by_tile.size() ? earth
                                                                          : by_tile.at(tile);
}

} // namespace

Underfoot underfoot_at(const Systems& systems, Vec3 sole, ThingId walker) {
    constexpr float ankle = 0.2f;
    if (systems.waters->surface_at(sole).value_or(sole.y) > sole.y) {
        return Underfoot::water;
    }
    const auto floor =
        systems.physics.cast_ray({sole + y_axis * ankle, -y_axis}, 3 * ankle, walker);
    const Thing* thing = floor ? systems.things.find(floor->owner) : nullptr;
    return thing != nullptr ? underfoot_of(thing->substance())
                            : underfoot_of(systems.land->now(), sole);
}

void Footsteps::add(const Systems& systems, const Listener& listener, std::vector<Sound>& sounds) {
    const float reach = listener.is_close ? step_tuning.close_reach : step_tuning.flying_reach;
    const auto metres_to = [&](Vec3 point) { return glm::distance(point, listener.position); };
    const PooledMap<ThingId, std::uint32_t> before = std::exchange(lifted_, {});
    PooledList<Sound> steps;
    for (const auto& [id, creature] : systems.creatures.all()) {
        const PooledList<Stride::Foot>& feet = creature.stride.feet();
        if (creature.ragdoll || feet.empty() || metres_to(feet.front().at.position) > reach) {
            continue;
        }
        std::uint32_t lifted = 0;
        for (std::size_t leg = 0; leg < feet.size(); ++leg) {
            lifted |= feet[leg].planted ? 0 : 1U << leg;
        }
        if (lifted != 0) {
            lifted_.emplace(id, lifted);
        }
        const auto was = before.find(id);
        const std::uint32_t landed = was != before.end() ? was->second & ~lifted : 0;
        const auto leg = static_cast<std::size_t>(std::countr_zero(landed));
        if (leg >= feet.size()) {
            continue;
        }
        const Vec3 sole = feet[leg].at.position;
        const float bulk = std::min(creature.rig->hip_height / step_tuning.persons_hips, 1.3f);
        const float effort =
            progress(0, step_tuning.running_speed, glm::length(creature.stride.velocity())) +
            creature.stride.flight();
        steps.push_back({.cue = Cue::step,
                         .position = sole,
                         .speed = 6,
                         .volume = bulk * glm::mix(step_tuning.quietest, 1.0f, effort) *
                                   eased(reach, reach / 2, metres_to(sole)),
                         .pitch = std::pow(bulk, -0.35f),
                         .thing = id});
    }
    // A crowd is heard by its loudest few.
    sort_stably(steps, std::greater(), &Sound::volume);
    for (Sound& step : steps | std::views::take(step_tuning.most_in_a_tick)) {
        step.underfoot = underfoot_at(systems, step.position.value_or(Vec3()), step.thing);
        sounds.push_back(step);
    }
}

} // namespace romp
