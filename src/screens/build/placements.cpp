#include "screens/build/placements.hpp"

#include "world/embodiment.hpp"

namespace romp::build {

const Block& block_of(const World& world, const Placement& placement) {
    const Block* block = world.blocks().find(placement.block, placement.asset);
    return block != nullptr ? *block : *world.blocks().find(model_id);
}

Bounds bounds_of(const World& world, const Placement& placement) {
    const Block& block = block_of(world, placement);
    return own_bounds(placement, block).transformed(pose_of(placement, block).matrix());
}

std::string name_of(const World& world, const Placement& placement) {
    if (!placement.name.empty()) {
        return placement.name;
    }
    if (!placement.asset.empty()) {
        return placement.asset.substr(placement.asset.rfind('/') + 1);
    }
    if (placement.blockout) {
        std::string form(Blockout::form_names.at(std::to_underlying(placement.blockout->form)));
        form.front() = static_cast<char>(form.front() - 'a' + 'A');
        return form;
    }
    if (placement.block == marker_id) {
        if (const std::optional<NavLink>& link = placement.nav_link) {
            return link->kind == NavLink::Kind::jump ? "Jump" : "Climb";
        }
        return placement.light ? "Light" : placement.nav_volume ? "Volume" : "Group";
    }
    const Block* block = world.blocks().find(placement.block);
    return block != nullptr ? block->label : placement.block;
}

void put(Placement& placement, const Pose& pose) {
    const bool pivot = placement.pivot;
    placement.move_to(pose);
    placement.pivot = pivot;
}

Vec3 scale_of(const World& world, const Placement& placement) {
    return romp::scale_of(placement, block_of(world, placement));
}

void set_scale(const World& world, Placement& placement, Vec3 scale) {
    const Block& block = block_of(world, placement);
    if (block.is_creature()) {
        return;
    }
    scale = glm::round(glm::clamp(scale, Placement::smallest, Placement::biggest) * 1e3f) / 1e3f;
    const bool is_even = scale == Vec3(scale.x);
    const float size = is_even ? scale.x : 1;
    placement.size = size != block.size ? std::optional(size) : std::nullopt;
    placement.stretch = is_even ? Vec3(1) : scale;
}

void stretch_with(const World& world, Placement& placement, Quat rotation, Vec3 growth) {
    const auto along = [&](Vec3 axis) { return glm::length(growth * (rotation * axis)); };
    set_scale(world, placement,
              scale_of(world, placement) * Vec3(along(x_axis), along(y_axis), along(z_axis)));
}

void swing_round(Placement& placement, Vec3 point, Quat turn) {
    put(placement, Pose{point, turn} * Pose{-point} * placement.pose());
}

} // namespace romp::build
