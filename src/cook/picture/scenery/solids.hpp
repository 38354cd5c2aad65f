// The insides of blockout shapes, so that what is buried in one need not be drawn.
#pragma once

#include "cook/picture/carving/facet.hpp"

namespace romp::cook::picture {

class Solids {
public:
    /// Nothing is added unless the facets close a convex shape.
    void add(const Facets& facets);

    bool hides(Vec3 point) const { return hides_all({&point, 1}); }
    /// Whether all of it is inside one, or against one.
    bool hides(const Facet& facet) const;
    /// Whether it is a floor that one stands on, or is sunk into.
    bool is_under_one(const Facet& facet) const;

private:
    struct Solid {
        Bounds box;
        std::vector<Vec4> planes;
    };

    bool hides_all(std::span<const Vec3> points) const;
    std::span<const std::size_t> near(Vec3 point) const;

    std::vector<Solid> solids_;
    std::map<std::pair<int, int>, std::vector<std::size_t>> squares_;
};

} // namespace romp::cook::picture
