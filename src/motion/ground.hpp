// Finds where a foot can land: on what is fixed, or on the one loose thing that bears the creature.
#pragma once

#include "physics/physics.hpp"

namespace romp {

struct Foothold {
    Vec3 point{};
    Vec3 normal = y_axis;
};

class Ground {
public:
    Ground(const Physics& physics, ThingId walker, ThingId bearer = ThingId::none)
        : physics_(physics), ignored_(walker) {
        ignored_.all_that_is_loose = true;
        ignored_.but_not = bearer;
    }

    /// Within `range` above or below `point`. Nothing inside a wall, or over a drop.
    std::optional<Foothold> under(Vec3 point, float range) const {
        constexpr float steepest = 0.5f;
        const auto hit = physics_.cast_ray({point + y_axis * range, -y_axis}, 2 * range, ignored_);
        if (!hit || hit->distance == 0 || hit->normal.y < steepest) {
            return std::nullopt;
        }
        return Foothold{hit->point, hit->normal};
    }

private:
    const Physics& physics_;
    Ignored ignored_;
};

} // namespace romp
