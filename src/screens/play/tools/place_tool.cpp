#include "screens/play/tools/place_tool.hpp"

#include "base/random.hpp"
#include "game/creatures/riders.hpp"
#include "game/landing.hpp"
#include "game/water/waters.hpp"

namespace romp {

PlaceTool::PlaceTool(const Block& block, const World& world) : block_(block) {
    if (block.is_creature()) {
        // Small enough to read in a level file, and a different person for every id.
        Random random(std::uint64_t{world.level().settings.seed} << 32 |
                      std::to_underlying(world.things().next_id()));
        variant_ = random.below(1'000'000);
    }
}

void PlaceTool::use(const Aim& aim) {
    aim.simulation.send(placing(aim));
    placed_ = true;
}

void PlaceTool::release(const Aim& aim) {
    if (aim.in_world) {
        use(aim);
    }
}

Markers PlaceTool::update(const Aim& aim) {
    if (!aim.in_world) {
        return {};
    }
    const command::Place place = placing(aim);
    return {.ghost = Markers::Ghost{&block_, variant_, {place.position, turn_by_yaw(place.yaw)}}};
}

command::Place PlaceTool::placing(const Aim& aim) const {
    const float reach = 3 * glm::distance(aim.camera.eye, aim.camera.target) + 6;
    // Props are set square to the lawn, with their best side to the player. One that aims points
    // across the view and toward its middle, so that what it does can be seen.
    constexpr float quarter = pi / 2;
    float yaw = quarter * std::round(yaw_of(aim.camera.eye - aim.camera.target) / quarter);
    if (block_.aims) {
        yaw = wrap_angle(yaw + (aim.is_on_the_right() ? -quarter : quarter));
    }
    const Landing landing(aim.world().physics(), block_, turn_by_yaw(yaw));
    Vec3 spot = landing.under(aim.ray(), reach).rest;
    if (block_.body.is_loose()) {
        spot = aim.world().systems().waters->drop_under(aim.ray(), reach, landing).value_or(spot);
    }
    spot = landing.on_seat(aim.ray(), reach, *aim.world().systems().riders).value_or(spot);
    if (block_.is_creature()) {
        yaw = yaw_of(aim.camera.eye - spot);
    }
    return {block_.id, block_.asset, spot, yaw, variant_};
}

} // namespace romp
