#include "fluid/liquid.hpp"

namespace romp::fluid {
namespace {

constexpr Tint tint_of(std::uint32_t hex) {
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(hex >> shift); };
    return {byte(16), byte(8), byte(0)};
}

Vec3 drops_along(const Bounds& box) {
    return glm::max(glm::round(box.size() / spacing), 1.0f);
}

} // namespace

std::vector<Liquid> built_in_liquids() {
    // clang-format off
    std::vector<Liquid> liquids{
        {.solid_density = 917, .boils_at = 100, .holds_heat = 8, .cooling = 0.3f,
         .tint = tint_of(0x3cb4ff), .opacity = 0},
        {.thickness = 0.6f, .density = 2600, .solid_density = 2700, .poured_at = 1150,
         .sets_below = 700, .holds_heat = 8, .cooling = 0.06f, .tint = tint_of(0x4a4048),
         .set_roughness = 0.9f},
        {.thickness = 1, .density = 1420, .solid_density = 1420, .holds_heat = 2.5f,
         .tint = tint_of(0xf59400), .opacity = 0.3f},
        {.thickness = 0.75f, .density = 1250, .solid_density = 1300, .poured_at = 50,
         .sets_below = 30, .holds_heat = 2, .cooling = 0.12f, .tint = tint_of(0x74391a),
         .set_roughness = 0.6f},
        {.thickness = 0.4f, .density = 800, .solid_density = 900, .poured_at = 85,
         .sets_below = 50, .holds_heat = 2, .cooling = 0.16f, .tint = tint_of(0xff8fb8),
         .set_roughness = 0.65f},
        {.thickness = 0.25f, .density = 2380, .solid_density = 2700, .poured_at = 850,
         .sets_below = 520, .holds_heat = 2.5f, .cooling = 0.09f, .tint = tint_of(0xdfe5ee),
         .metal = 0.8f, .set_roughness = 0.35f},
        {.thickness = 0.7f, .poured_at = 90, .sets_below = 60, .cooling = 0.3f,
         .tint = tint_of(0x7ddc3c)},
    };
    // clang-format on
    for (std::size_t index = 0; index < liquids.size(); ++index) {
        liquids[index].id = liquid_names.at(index);
    }
    return liquids;
}

double count_to_fill(const Bounds& box) {
    const glm::dvec3 along = drops_along(box);
    return along.x * along.y * along.z;
}

std::vector<Vec3> places_filling(const Bounds& box) {
    const glm::ivec3 along = drops_along(box);
    const Vec3 first = box.centre() - Vec3(along - 1) * (spacing / 2);
    std::vector<Vec3> places;
    for (int y = 0; y < along.y; ++y) {
        for (int z = 0; z < along.z; ++z) {
            for (int x = 0; x < along.x; ++x) {
                places.push_back(first + Vec3(x, y, z) * spacing);
            }
        }
    }
    return places;
}

} // namespace romp::fluid
