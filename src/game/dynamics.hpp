// The system that lays the lawn, steps the physics, and says which things bumped into which.
#pragma once

#include "physics/physics.hpp"
#include "world/events.hpp"
#include "world/system.hpp"

namespace romp {

/// An impact between two things. The lawn is `ThingId::none`.
struct Bump {
    std::array<ThingId, 2> things{};
    Vec3 point{};
    Vec3 normal{}; ///< From the first toward the second.
    float speed = 0;
    float first_speed = 0; ///< The first's own part of that.
    std::array<BodyId, 2> bodies{BodyId::none, BodyId::none};
};

class Dynamics final : public System {
public:
    Dynamics(Physics& physics, Journal& journal);

    /// Those of the last tick. They are used up within it, so they aren't saved.
    std::span<const Bump> bumps() const { return bumps_; }

    /// For a mirror, which steps its physics itself and is told of the real world's bumps.
    void mirror(std::span<const Bump> bumps) { bumps_.assign_range(bumps); }

    void tick() override;
    void start_afresh() override;
    void save(SnapshotWriter& out) const override { physics_.save(out); }
    void load(SnapshotReader& in) override;

    /// Cuts the lawn away inside each box, as seen from above.
    void cut_lawn(std::span<const Bounds> holes);

    static Shape lawn_shape(std::span<const Bounds> holes = {});
    static constexpr BodyTraits lawn_traits{.motion = BodyTraits::Motion::fixed,
                                            .friction = 0.8f,
                                            .conduct = {.layer = Conduct::ground_layer}};

private:
    Physics& physics_;
    Journal& journal_;
    /// It is always the first body, so it always gets the same id.
    BodyId lawn_;
    std::vector<Bump> bumps_;
};

} // namespace romp
