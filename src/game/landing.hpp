// Where a shape comes to rest: on the lawn, beside a neighbour, or squarely on top of a stack.
#pragma once

#include "physics/physics.hpp"
#include "world/blocks.hpp"

namespace romp {

class Riders;

/// Asks where there is room for the bottom centre of one block, turned one way.
class Landing {
public:
    /// For a new thing of `block`.
    Landing(const Physics& physics, const Block& block, Quat rotation)
        : Landing(physics, scaled(block.shape, block.is_creature() ? 1 : block.size), block.kind,
                  rotation, {}, !block.body.is_loose()) {}
    /// Triggers and the bodies of `ignored` are not in the way.
    Landing(const Physics& physics, Shape shape, Block::Kind kind, Quat rotation, Ignored ignored,
            bool stays_put)
        : physics_(physics), shape_(std::move(shape)), kind_(kind), rotation_(rotation),
          ignored_(std::move(ignored)), stays_put_(stays_put) {}

    struct Spot {
        Vec3 rest{};
        /// How far above `rest` the pointer is, when it points at nothing within reach.
        float clearance = 0;
    };

    Spot under(const Ray& pointer, float reach) const;
    /// For a person, over the free seat of whatever is pointed at.
    std::optional<Vec3> on_seat(const Ray& pointer, float reach, const Riders& riders) const;
    /// Straight down from `point`, or on top of whatever is in the way there.
    Vec3 on_top_at(Vec3 point) const;
    /// The nearest place to stand that takes no climbing and is on nobody's head.
    Vec3 free_near(Vec3 point) const;

private:
    std::optional<Touch> deepest_overlap(Vec3 point) const;
    std::optional<Touch> support_below(Vec3 point) const;
    float rest_height(Vec3 point, const std::optional<Touch>& support) const;
    std::optional<Vec3> nudged_clear(Vec3 point) const;

    const Physics& physics_;
    Shape shape_;
    Block::Kind kind_;
    Quat rotation_;
    Ignored ignored_;
    bool stays_put_;
};

} // namespace romp
