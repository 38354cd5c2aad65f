// `bake_light` and `plainer`.
#include "cook/picture/carving/carving.hpp"
#include "cook/picture/scenery/parcel.hpp"

#include <meshoptimizer.h>

namespace romp::cook::picture {
namespace {

constexpr struct {
    int rays = 10;
    /// A vertex takes the light of all that is within this share of an edge's length.
    float blur = 0.42f;
    float clearance = 0.03f;
    float nearby = 1.4f; ///< What is farther off doesn't hide the sky.
    float plainer_error = 0.09f;
    float colour_metres = 1.6f; ///< An error from black to white counts as much as this.
} baking_tuning;

struct Probe {
    Vec3 position;
    Vec3 normal;
    float blur = 0;
};

/// A ray that starts inside something counts for nothing, so no darkness leaks out from under it.
Exposure exposure_of(const Probe& probe, const TriangleTree& tree, Vec3 to_sun) {
    const Quat turn = turn_between(y_axis, probe.normal);
    const bool faces_sun = glm::dot(probe.normal, to_sun) > 0;
    Vec3 sum{};
    for (int ray = 0; ray < baking_tuning.rays; ++ray) {
        const float out =
            std::sqrt((static_cast<float>(ray) + 0.5f) / static_cast<float>(baking_tuning.rays));
        const Vec3 round = turn * turn_by_yaw(golden_angle * static_cast<float>(ray)) * z_axis;
        const Vec3 from = probe.position + round * (out * probe.blur) +
                          probe.normal * (baking_tuning.clearance + 0.08f * probe.blur);
        const Vec3 way = round * (0.92f * out) + probe.normal * std::sqrt(1 - 0.85f * out * out);
        const auto sunward =
            tree.cast({from, faces_sun ? to_sun : probe.normal},
                      faces_sun ? 200 : baking_tuning.nearby, TriangleTree::Sides::both);
        if (sunward && sunward->is_from_behind) {
            continue;
        }
        const auto skyward =
            tree.cast({from, way}, baking_tuning.nearby, TriangleTree::Sides::front);
        sum += Vec3(sunward ? 0 : 1, skyward ? skyward->distance / baking_tuning.nearby : 1, 1);
    }
    // A shadow that is spread over a few vertices is sharpened, or it would be only a smudge.
    return sum.z > 0 ? Vec2(eased(0.2f, 1.05f, sum.x / sum.z), sum.y / sum.z) : Vec2(0.6f, 0.7f);
}

std::array<int, 3> rounded_key(Vec3 vector, float steps) {
    const glm::ivec3 whole = glm::floor(vector * steps + 0.5f);
    return {whole.x, whole.y, whole.z};
}

} // namespace

void bake_light(Studio& studio, Parcels& parcels, const std::vector<Triangle>& casters) {
    std::vector<Probe> probes;
    std::map<std::array<std::array<int, 3>, 2>, std::size_t> numbers;
    std::vector<std::tuple<const Facet*, Corner*, std::size_t>> corners;
    for (Parcel& parcel : parcels) {
        for (Facet& facet :
             parcel.versions | std::views::transform(&Version::facets) | std::views::join) {
            const float blur = parcel.gets_plainer
                                   ? baking_tuning.blur * std::sqrt(glm::length(facet.area()))
                                   : 0.15f;
            for (Corner& corner : facet.corners) {
                const auto [known, is_new] = numbers.try_emplace(
                    {rounded_key(corner.position, 64), rounded_key(corner.normal, 8)},
                    probes.size());
                if (is_new) {
                    // A prop's coarser versions are partly inside its finest.
                    const float lift = parcel.gets_plainer ? 0 : 0.15f;
                    probes.push_back({corner.position + corner.normal * lift, corner.normal, blur});
                }
                corners.emplace_back(&facet, &corner, known->second);
            }
        }
    }
    const Lighting& lighting = studio.lighting;
    const std::uint64_t hash =
        hash_of_all(probes, hash_of_all(casters, hash_of_all(std::array{lighting.to_sun()}, 0)));
    const std::vector<Exposure> exposures = from_larder(studio.larder, "light", hash, [&] {
        const TriangleTree tree(casters);
        std::vector<Exposure> made;
        for (const Probe& probe : probes) {
            studio.heed_stop();
            made.push_back(exposure_of(probe, tree, lighting.to_sun()));
        }
        return made;
    });
    std::vector<Vec3> lights;
    for (const auto& [probe, exposure] : std::views::zip(probes, exposures)) {
        lights.push_back(lighting.light_on(probe.position, probe.normal, exposure));
    }
    for (const auto& [facet, corner, probe] : corners) {
        corner->light = lights[probe];
        corner->shade = lighting.tint_of(corner->tint * corner->light, facet->paleness);
    }
}

Facets plainer(const Facets& facets, const Lighting& lighting) {
    struct Heap {
        Shell shell;
        std::vector<Corner> corners;
        std::vector<Vec3> colours;
        std::map<std::pair<std::array<int, 3>, format::Rgb>, std::uint32_t> numbers;
    };
    std::map<Treatment, Heap> heaps;
    for (const Facet& facet : facets) {
        Treatment treatment = facet.treatment;
        treatment.traits = 0;
        Heap& heap = heaps[treatment];
        const std::size_t count = facet.corners.size();
        const std::array<std::size_t, 6> order{0, 1, count - 1, 1, 2, 3};
        for (const std::size_t which : std::span(order).first(3 * (count - 2))) {
            Corner corner = facet.corners[which];
            corner.shade = lighting.pixel_of(corner.colour * corner.light);
            const auto [known, is_new] = heap.numbers.try_emplace(
                {rounded_key(corner.position, format::units_a_metre), corner.shade},
                heap.corners.size());
            if (is_new) {
                heap.corners.push_back(corner);
                heap.shell.points.push_back(
                    glm::floor(corner.position * float{format::units_a_metre} + 0.5f) /
                    float{format::units_a_metre});
                heap.colours.push_back(
                    Vec3(corner.shade & 255, corner.shade >> 8 & 255, corner.shade >> 16) / 255.0f);
            }
            heap.shell.indices.push_back(known->second);
        }
    }
    Facets plain;
    for (auto& [treatment, heap] : heaps) {
        Shell& shell = heap.shell;
        const Vec3 weights(baking_tuning.colour_metres / meshopt_simplifyScale(&shell.points[0].x,
                                                                               shell.points.size(),
                                                                               sizeof(Vec3)));
        shell.indices.resize(meshopt_simplifyWithAttributes(
            shell.indices.data(), shell.indices.data(), shell.indices.size(), &shell.points[0].x,
            shell.points.size(), sizeof(Vec3), &heap.colours[0].x, sizeof(Vec3), &weights.x, 3,
            nullptr, 0, baking_tuning.plainer_error,
            meshopt_SimplifyLockBorder | meshopt_SimplifyErrorAbsolute, nullptr));
        for (const Polygon& polygon : pair_up(shell)) {
            Facet& facet = plain.emplace_back(Facet{.treatment = treatment});
            for (const std::uint32_t point : polygon.points) {
                facet.corners.push_back(heap.corners[point]);
            }
        }
    }
    return plain;
}

} // namespace romp::cook::picture
