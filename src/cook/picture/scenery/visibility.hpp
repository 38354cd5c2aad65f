// Works out what hills and walls hide. It looks along rays, and so could miss a glimpse; it errs
// the other way by counting a district as seen if a ray gets anywhere near it.
#pragma once

#include "cook/picture/carving/triangle_tree.hpp"
#include "terrain/landscape.hpp"

namespace romp::cook::picture {

/// A district, as it is looked for.
struct Landmark {
    Bounds box;
    std::vector<Vec3> targets; ///< Points on its surfaces.
};

struct Sightlines {
    glm::ivec2 origin{};
    int cell = 1;
    glm::ivec2 size{};
    std::vector<float> ceilings;
    Bytes bits; ///< As `format::Visibility` has them.

    void fields(this auto& self, auto&& field) {
        field("x", self.origin.x);
        field("z", self.origin.y);
        field("cell", self.cell);
        field("columns", self.size.x);
        field("rows", self.size.y);
        field("ceilings", self.ceilings);
        field("bits", self.bits);
    }
};

/// From wherever a camera may follow someone on the ground, among the `blockers`.
Sightlines find_sightlines(std::span<const Landmark> landmarks, std::span<const Triangle> blockers,
                           const Landscape& land);

} // namespace romp::cook::picture
