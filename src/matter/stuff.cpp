#include "matter/stuff.hpp"

#include "base/colour.hpp"
#include "matter/densities.hpp"
#include "world/embodiment.hpp"

namespace romp {

float Stuff::strength(Vec3 size) const {
    constexpr float crate_side = 0.8f;
    const float thickness = progress(0, crate_side, std::min({size.x, size.y, size.z}));
    return glm::mix(thin_speed, thick_speed, thickness * thickness);
}

std::vector<Stuff> built_in_stuffs() {
    using enum Substance;
    using enum Breakable::Pattern;
    // clang-format off
    std::vector<Stuff> stuffs{
        {.substance = wood, .inside = rgb(0xffdca0), .pattern = splinters, .chunk = 0.35f,
         .reach = 0.52f, .cluster = 2, .span = 1.6f, .burns_at = 300},
        {.substance = stone, .thin_speed = 11, .reach = 0.42f, .cluster = 3, .span = 0.5f,
         .melts_at = 1200, .bounce = 0.05f, .friction = 0.7f},
        {.substance = metal, .pattern = dents, .chunk = 0.4f, .thin_speed = 5, .thick_speed = 6,
         .span = 3, .melts_at = 1100, .friction = 0.4f},
        {.substance = glass, .pattern = radial, .chunk = 0.45f, .thin_speed = 3.5f, .reach = 0.6f,
         .span = 0.3f, .melts_at = 900, .friction = 0.35f},
        {.substance = rubber, .pattern = none, .burns_at = 380, .burn_seconds = 20, .bounce = 0.8f,
         .friction = 0.9f},
        {.substance = dirt, .chunk = 0.25f, .thin_speed = 4, .thick_speed = 9, .reach = 0.5f,
         .span = 0.2f, .bounce = 0, .friction = 0.9f},
        {.substance = plastic, .pattern = shards, .thin_speed = 22, .thick_speed = 28,
         .cluster = 2, .melts_at = 200, .bounce = 0.3f, .friction = 0.4f},
        {.substance = ceramic, .inside = rgb(0xfbe9d2), .pattern = shards, .thin_speed = 4,
         .reach = 0.65f, .span = 0.4f, .melts_at = 1400, .friction = 0.45f},
        {.substance = ice, .chunk = 0.28f, .thin_speed = 5, .thick_speed = 12, .reach = 0.55f,
         .cluster = 2, .span = 0.5f, .melts_at = 40, .melts_into = "water",
         .bounce = 0.03f, .friction = 0.03f},
        {.substance = straw, .inside = rgb(0xffe677), .chunk = 0.26f, .thin_speed = 16,
         .thick_speed = 22, .cluster = 3, .burns_at = 150, .burn_seconds = 7, .bounce = 0.02f,
         .friction = 0.8f},
        {.substance = cloth, .pattern = none, .burns_at = 220, .burn_seconds = 8, .bounce = 0,
         .friction = 0.8f},
    };
    // clang-format on
    for (Stuff& stuff : stuffs) {
        stuff.id = substance_name(stuff.substance);
        stuff.weight = weight_of(stuff.substance);
        stuff.conducts = stuff.can_burn() ? 0.1f : 1;
    }
    const auto add = [&](const char* id, Substance like, float melts_at, float conducts) {
        Stuff stuff = stuffs.at(std::to_underlying(like));
        stuff.id = stuff.melts_into = id;
        stuff.melts_at = melts_at;
        stuff.conducts = conducts;
        stuffs.push_back(std::move(stuff));
    };
    add("wax", plastic, 60, 0.8f);
    add("chocolate", dirt, 45, 1);
    add("aluminium", metal, 660, 10);
    for (Stuff& stuff : stuffs) {
        stuff.density = usual_density(stuff.id);
    }
    return stuffs;
}

} // namespace romp
