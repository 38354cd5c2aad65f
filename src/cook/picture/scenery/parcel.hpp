// Scenery on its way to being chunks, and the steps that it goes through.
#pragma once

#include "cook/picture/looks/looks.hpp"

namespace romp::cook::picture {

/// A chunk to be. Its positions are the world's.
struct Parcel {
    struct Standee {
        Vec3 middle{};
        Vec2 size{};
        format::Texture texture;
        format::Rgb colour = 0;
    };

    std::vector<Version> versions;
    std::vector<Standee> standees; ///< They go with the first.
    /// With this it has one version, and gets a second with no texture once it is lit.
    bool gets_plainer = false;
    /// It is left out from afar, if it is just like the far lawn.
    bool is_lawn = false;
    bool blocks_the_view = false;
    CookedPicture::Cost* cost = nullptr;

    Bounds bounds() const;
};
using Parcels = std::vector<Parcel>;

/// Of `format::Batch::layer`. The far hills come just before the near ones.
inline constexpr std::uint16_t hills_layer = 3;
inline constexpr std::uint16_t lawn_layer = 5;

void add_terrains(Studio& studio, Parcels& parcels, CookedPicture& cooked);
/// As far as anyone is likely to go from `played`.
void add_lawn(Studio& studio, Parcels& parcels, const Bounds& played);
/// The same tile, however it is turned, joins up with the lawn's.
Vec3 grass_at(const Studio& studio, Vec2 share, float metres);
/// `is_covered` says whether scenery hides a point.
void add_garden(Studio& studio, Parcels& parcels, const std::function<bool(Vec3)>& is_covered);

/// Sets each corner's light and shade. `casters` shade them.
void bake_light(Studio& studio, Parcels& parcels, const std::vector<Triangle>& casters);
/// Those of a parcel that is lit, with fewer triangles and no texture. Its rim is kept.
Facets plainer(const Facets& facets, const Lighting& lighting);

} // namespace romp::cook::picture
