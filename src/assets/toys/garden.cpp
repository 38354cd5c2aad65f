#include "assets/toys/garden.hpp"

#include "assets/toys/garden_pieces.hpp"
#include "assets/toys/paints.hpp"
#include "base/random.hpp"

#include <cmath>

namespace romp {

using namespace paints;

namespace {

constexpr float fence_radius = open_lawn_metres + 0.5f;

/// Clockwise from straight ahead of a camera that looks along -Z.
struct Site {
    float bearing_degrees;
    float metres;

    /// Facing the middle of the lawn.
    Pose pose() const {
        const Quat turn = turn_by_yaw(-from_degrees(bearing_degrees));
        return {turn * -z_axis * metres, turn};
    }
};

constexpr Site cottage_site{-19, 44};
constexpr Site windmill_site{14, 66};

/// Somewhere in one of `count` equal slices of the circle.
float bearing_in_slice(int slice, int count, Random& random) {
    return 360 * (static_cast<float>(slice) + random.between(0, 0.7f)) / static_cast<float>(count);
}

bool hides_a_building(Site site) {
    return std::ranges::any_of(std::array{cottage_site, windmill_site}, [&](Site building) {
        const float apart = from_degrees(site.bearing_degrees - building.bearing_degrees);
        return std::abs(wrap_angle(apart)) * site.metres < 4.6f;
    });
}

/// One try in each square of a grid, which spreads them evenly without showing rows.
void sprinkle(std::vector<Scenery>& all, const std::vector<ModelRef>& models, float spacing,
              float reach, Random& random) {
    const int squares = static_cast<int>(reach / spacing) + 1;
    for (int row = -squares; row < squares; ++row) {
        for (int column = -squares; column < squares; ++column) {
            const Vec3 corner = Vec3(column, 0, row) * spacing;
            const Vec3 spot =
                corner + Vec3{random.between(0, spacing), 0, random.between(0, spacing)};
            const float distance = glm::length(spot);
            // The middle is left clear for play, and the rim is too far off to be worth the cost.
            const float density =
                eased(1.2f, 3.5f, distance) * (1 - 0.75f * eased(7, 18, distance));
            if (distance < reach && random.chance(density)) {
                const Pose pose{spot, turn_by_yaw(random.between(-0.6f, 0.6f))};
                all.push_back({.model = random.pick(models),
                               .transform = pose.matrix(Vec3(random.between(0.85f, 1.15f))),
                               .casts_shadow = false});
            }
        }
    }
}

void sow(std::vector<Scenery>& all) {
    Random random(4);
    sprinkle(all,
             {flowers_model(Vec3(1), rgb(yellow), 1), flowers_model(Vec3(1), rgb(yellow), 2),
              flowers_model(Vec3(1), rgb(yellow), 3), flowers_model(rgb(0xffdf3a), rgb(orange), 4),
              flowers_model(rgb(pink), rgb(cream), 5)},
             2.3f, open_lawn_metres - 2, random);
    sprinkle(all, {tuft_model()}, 1.5f, 16, random);
}

void build(std::vector<Scenery>& all) {
    constexpr int runs = 72;
    const ModelRef fence = fence_model(2 * pi * fence_radius / runs);
    for (int run = 0; run < runs; ++run) {
        all.push_back(
            {fence, Site{360 * static_cast<float>(run) / runs, fence_radius}.pose().matrix()});
    }
    const Pose askew{.rotation = turn_by_yaw(-0.45f)};
    all.push_back({cottage_model(), (cottage_site.pose() * askew).matrix()});
    all.push_back({.model = cottage_panes_model(),
                   .transform = all.back().transform,
                   .casts_shadow = false,
                   .night_glow = {3.2f, 1.4f, 0.05f}});
    all.push_back({windmill_model(), windmill_site.pose().matrix(Vec3(1.1f))});
}

void plant(std::vector<Scenery>& all) {
    Random random(8);
    const auto ring = [&](const std::vector<ModelRef>& kinds, int count, float nearest,
                          float furthest) {
        for (int slice = 0; slice < count; ++slice) {
            const Site site{bearing_in_slice(slice, count, random),
                            random.between(nearest, furthest)};
            const float size = random.between(0.85f, 1.2f);
            const Vec3 tint{random.between(0.8f, 1.2f), random.between(0.92f, 1.05f), 1};
            if (!hides_a_building(site)) {
                all.push_back({kinds[slice % kinds.size()], site.pose().matrix(Vec3(size)), tint});
            }
        }
    };
    const ModelRef plain = round_tree_model(rgb(0x6cbf3e), {});
    const ModelRef fir = fir_model();
    const ModelRef apple = round_tree_model(rgb(0x4fae43), rgb(red));
    const ModelRef cherry = round_tree_model(rgb(0xffb3c4), {});
    ring({bush_model()}, 30, fence_radius + 2, fence_radius + 3);
    ring({apple, fir, plain, cherry, fir, plain}, 36, 42, 50);
    ring({fir, plain}, 28, 62, 85);
}

void raise_hills(std::vector<Scenery>& all) {
    struct Range {
        int count;
        float metres;
        float radius;
        float height;
        std::uint32_t colour;
    };
    Random random(6);
    const ModelRef hill = hill_model();
    for (const Range range : {Range{14, 135, 42, 6, 0x8fcc4a}, Range{12, 270, 100, 15, 0x62b252}}) {
        for (int slice = 0; slice < range.count; ++slice) {
            const Site site{bearing_in_slice(slice, range.count, random),
                            range.metres * random.between(0.95f, 1.15f)};
            const Vec3 size{range.radius, range.height * random.between(0.7f, 1.25f), range.radius};
            all.push_back({.model = hill,
                           .transform = site.pose().matrix(size),
                           .tint = rgb(range.colour) * random.between(0.85f, 1.1f),
                           .casts_shadow = false});
        }
    }
}

} // namespace

std::vector<Scenery> garden() {
    std::vector<Scenery> all;
    sow(all);
    build(all);
    plant(all);
    raise_hills(all);
    return all;
}

} // namespace romp
