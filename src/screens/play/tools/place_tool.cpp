#include "screens/play/tools/place_tool.hpp"

#include "base/random.hpp"
#include "game/landing.hpp"

namespace romp {

PlaceTool::PlaceTool(const Block& block, const World& world) : block_(block) {
    if (block.kind == Block::Kind::person) {
        // Small enough to read in a level file, and a different person for every id.
        Random random(std::uint64_t{world.level().seed} << 32 |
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
    const Vec3 spot = Landing(aim.world().physics(), block_, unturned).under(aim.ray(), reach).rest;
    const float yaw = block_.kind == Block::Kind::person ? yaw_of(aim.camera.eye - spot) : 0;
    return {block_.id, block_.asset, spot, yaw, variant_};
}

} // namespace romp
