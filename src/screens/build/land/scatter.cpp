#include "screens/build/land/scatter.hpp"

#include "base/random.hpp"
#include "screens/build/placements.hpp"
#include "terrain/relief.hpp"

namespace romp::build {
namespace {

constexpr struct {
    int tries = 3;
    float steepest = 1;
    Vec2 sizes{0.8f, 1.3f};
} scatter_tuning;

} // namespace

void scatter(Workbench& bench, const Placement& prop, const Markers::Reach& reach, float thickness,
             std::uint32_t luck) {
    const World& world = bench.world();
    const Block& block = block_of(world, prop);
    const Vec3 size = own_bounds(prop, block).size();
    const float room =
        snapped(0.5f * std::max({size.x, size.z, 0.3f}) / std::sqrt(thickness), 0.05f);
    Random random(std::uint64_t{std::to_underlying(world.things().next_id())} << 32 | luck);
    for (int left = scatter_tuning.tries; left > 0; --left) {
        const float out = reach.radius * std::sqrt(random.between(0, 1));
        const Vec3 at = on_ground(
            bench.level().land, reach.centre + turn_by_yaw(random.between(-pi, pi)) * x_axis * out);
        const auto is_a_thing = [](const Touch& touch) { return touch.owner != ThingId::none; };
        if (!within_level(at) ||
            glm::length(ground_at(bench.level().land, from_above(at)).slope) >
                scatter_tuning.steepest ||
            std::ranges::any_of(world.physics().overlaps({Solid::cylinder({}, room, 8)}, {at},
                                                         Ignored::only_the_unseen()),
                                is_a_thing)) {
            continue;
        }
        const ThingId id = world.things().next_id();
        Placement placement = prop;
        placement.move_to(at, random.between(-pi, pi));
        if (block.is_creature()) {
            placement.variant = world.editor().variant_for(id);
        } else {
            placement.size =
                snapped(block.size * random.between(scatter_tuning.sizes.x, scatter_tuning.sizes.y),
                        0.0625f);
        }
        command::Revise revise;
        revise.things.set(id, placement);
        if (!bench.revise(std::move(revise))) {
            return;
        }
    }
}

} // namespace romp::build
