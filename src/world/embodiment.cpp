#include "world/embodiment.hpp"

namespace romp {
namespace {

struct EmbodimentTuning {
    /// A model is a small prop if no side of it is longer than this,
    float longest_prop = 1.6f;
    /// unless it is as wide and flat as a floor tile.
    float tile_width = 0.9f;
    float tile_height = 0.12f;
    std::array<float, substance_names.size()> kilograms{40, 200, 120, 80, 60, 140,
                                                        20, 70,  110, 25, 15};
    float lightest = 0.2f;
    float heaviest = 20'000;
    float thinnest_box = 0.04f;
};

constexpr EmbodimentTuning embodiment_tuning;

/// A placeholder stays big enough to find, whatever units its model was in.
std::pair<float, float> scale_range_as(const Placement& placement, const Block& block) {
    return block.make == Block::Make::placeholder
               ? std::pair(Placement::smallest, Placement::biggest)
               : placement.scale_range();
}

Shape plain_shape(const Placement& placement, const Block& block) {
    if (block.make != Block::Make::blockout) {
        return block.shape;
    }
    Shape shape;
    for (std::vector<Vec3>& lump : lumps_of(placement.blockout.value_or(Blockout{}))) {
        shape.push_back(Solid::hull(std::move(lump)));
    }
    return shape;
}

Bounds plain_bounds(const Placement& placement, const Block& block) {
    if (block.make == Block::Make::model) {
        return block.imported->bounds;
    }
    return block.make == Block::Make::blockout ? bounds_of(plain_shape(placement, block))
                                               : bounds_of(block.shape);
}

} // namespace

float size_of(const Placement& placement, const Block& block) {
    const auto [smallest, biggest] = scale_range_as(placement, block);
    if (block.is_creature()) {
        return 1;
    }
    return placement.size ? std::clamp(*placement.size, smallest, biggest) : block.size;
}

Vec3 stretch_of(const Placement& placement, const Block& block) {
    const auto [smallest, biggest] = scale_range_as(placement, block);
    const float size = size_of(placement, block);
    return block.is_creature() || placement.stretch == Vec3(1)
               ? Vec3(1)
               : glm::clamp(placement.stretch, smallest / size, biggest / size);
}

Vec3 scale_of(const Placement& placement, const Block& block) {
    return size_of(placement, block) * stretch_of(placement, block);
}

Pose pose_of(const Placement& placement, const Block& block) {
    Pose pose = placement.pose();
    if (block.is_creature()) {
        pose.rotation = turn_by_yaw(from_degrees(placement.yaw_degrees));
    } else if (placement.pivot) {
        pose.position = pose * (-block.pivot * scale_of(placement, block));
    }
    return pose;
}

Bounds own_bounds(const Placement& placement, const Block& block) {
    const Bounds plain = plain_bounds(placement, block);
    const Vec3 scale = scale_of(placement, block);
    return {plain.low * scale, plain.high * scale};
}

Shape shape_of(const Placement& placement, const Block& block, Body::Collision collision) {
    using enum Body::Collision;
    if (collision == box && !block.is_creature()) {
        const Bounds bounds = own_bounds(placement, block);
        return {Solid::box(bounds.centre(),
                           glm::max(bounds.size(), embodiment_tuning.thinnest_box) / 2.0f, 0.01f)};
    }
    Shape plain = plain_shape(placement, block);
    if (collision == mesh && block.triangles.key != MeshKey::none) {
        plain = {Solid::mesh(block.triangles.key, hull_around(plain).points)};
    } else if (collision == hull && plain.size() > 1 && !block.is_creature()) {
        plain = {hull_around(plain)};
    }
    return scaled(std::move(plain), scale_of(placement, block));
}

bool is_trigger(const Placement& placement, const Block& block) {
    return placement.body.trigger.value_or(block.trigger) && !block.is_creature();
}

bool is_loose(const Placement& placement, const Block& block, bool loose_props) {
    if (block.is_creature() || block.make == Block::Make::placeholder ||
        block.make == Block::Make::marker) {
        return block.body.is_loose();
    }
    const Body& body = placement.body;
    if (body.motion != Body::Motion::usual) {
        return body.motion == Body::Motion::loose;
    }
    if (!block.body.is_loose() || body.collision == Body::Collision::none) {
        return false;
    }
    if (block.make == Block::Make::toy) {
        return true;
    }
    const Vec3 size = own_bounds(placement, block).size();
    const bool is_tile = std::min(size.x, size.z) > embodiment_tuning.tile_width &&
                         size.y < embodiment_tuning.tile_height;
    return loose_props && std::max({size.x, size.y, size.z}) <= embodiment_tuning.longest_prop &&
           !is_tile && body.collision != Body::Collision::mesh && !is_trigger(placement, block);
}

float mass_of(const Placement& placement, const Block& block) {
    if (block.is_creature() || (block.make == Block::Make::toy && !placement.body.material)) {
        const Vec3 grown = scale_of(placement, block) / size_of({}, block);
        return block.body.mass * grown.x * grown.y * grown.z;
    }
    return mass_of(placement, block, weight_of(placement.body.material.value_or(block.substance)));
}

float mass_of(const Placement& placement, const Block& block, float weight) {
    const Vec3 size = own_bounds(placement, block).size();
    return std::clamp(weight * size.x * size.y * size.z, embodiment_tuning.lightest,
                      embodiment_tuning.heaviest);
}

float weight_of(Substance substance) {
    return embodiment_tuning.kilograms.at(std::to_underlying(substance));
}

} // namespace romp
