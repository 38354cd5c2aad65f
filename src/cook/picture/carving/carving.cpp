#include "cook/picture/carving/steps.hpp"

#include <meshoptimizer.h>

namespace romp::cook::picture {
namespace {

constexpr struct {
    int cells = 44;
    int smooth_cells = 68;
    float bending = 0.35f; ///< How much a bend counts, beside its shape at rest.
    /// A tidy model is wrapped too, if its own triangles can't get within so many times the error.
    float tidy_leeway = 4;
    float most_plumping = 0.04f;
    float turning = 6; ///< And a turn of its normal, in errors.
} carving_tuning;

Shell welded(const Sculpture& sculpture) {
    const float grain = 1e-4f * glm::length(sculpture.bounds().size());
    Shell shell;
    std::map<std::array<int, 3>, std::uint32_t> numbers;
    for (const Triangle& triangle : sculpture.triangles()) {
        for (const Vec3 corner : triangle) {
            const glm::ivec3 cell = glm::round((corner - sculpture.bounds().low) / grain);
            const auto [known, is_new] =
                numbers.try_emplace({cell.x, cell.y, cell.z}, shell.points.size());
            if (is_new) {
                shell.points.push_back(corner);
            }
            shell.indices.push_back(known->second);
        }
    }
    return shell;
}

class Carver {
public:
    Carver(const Sculpture& sculpture, const Fineness& fineness)
        : sculpture_(sculpture), fineness_(fineness), tree_(sculpture.triangles()) {}

    std::vector<Carving> carve() const {
        std::vector<Carving> carvings;
        const Shell own = welded(sculpture_);
        std::optional<Shell> wrap;
        for (const Fineness::Level& level : fineness_.levels) {
            Painting painting{sculpture_, tree_, level, 0, false, fineness_.is_smooth};
            painting.is_exact = std::cmp_less_equal(own.size(), level.triangles);
            Shell shell = own;
            if (!painting.is_exact && fineness_.is_tidy) {
                painting.error = simplify(shell, level, meshopt_SimplifyPrune);
            }
            if (std::cmp_greater(shell.size(), level.triangles) || shell.size() == 0 ||
                painting.error > carving_tuning.tidy_leeway * level.error) {
                wrap = wrap ? wrap
                            : shrink_wrap(sculpture_, tree_,
                                          fineness_.is_smooth ? carving_tuning.smooth_cells
                                                              : carving_tuning.cells);
                simplify(*wrap, level, 0);
                shell = *wrap;
                painting.is_wrapped = true;
                fit(shell);
                painting.error = fit(shell);
            }
            if (!carvings.empty() && !fineness_.is_smooth && !painting.is_exact) {
                plump_thin_parts(shell, level.error);
            }
            carvings.push_back(shell.size() > 0 || carvings.empty() ? paint_shell(shell, painting)
                                                                    : carvings.back());
        }
        return carvings;
    }

private:
    /// Gives the error.
    float simplify(Shell& shell, const Fineness::Level& level, unsigned options) const {
        // A creature must keep corners to bend at. A toy must keep its normals, or a thin pole,
        // which is never far from being nothing at all, would be the first to go.
        std::vector<Vec3> traits(shell.points.size());
        const bool bends = fineness_.is_smooth && !fineness_.bent.empty();
        for (std::size_t at = 0; at < shell.indices.size(); ++at) {
            const Vec3 point = shell.points[shell.indices[at]];
            Vec3& trait = traits[shell.indices[at]];
            if (!bends) {
                trait += normalized_or(area_of(shell[at / 3]), {});
            } else if (trait == Vec3()) {
                const TriangleTree::Hit hit = tree_.nearest(point);
                trait =
                    fineness_.bent[sculpture_.at(hit.triangle, hit.shares).bone] * Vec4(point, 1);
            }
        }
        for (Vec3& trait : traits) {
            trait =
                bends ? trait : normalized_or(trait, {}) * (carving_tuning.turning * level.error);
        }
        const Vec3 size = sculpture_.bounds().size();
        const Vec3 weights(carving_tuning.bending / std::max({size.x, size.y, size.z}));
        float error = 0;
        const auto reduce = [&](std::size_t triangles, float limit) {
            std::vector<std::uint32_t> kept(shell.indices.size());
            kept.resize(meshopt_simplifyWithAttributes(
                kept.data(), shell.indices.data(), kept.size(), &shell.points[0].x,
                shell.points.size(), sizeof(Vec3), &traits[0].x, sizeof(Vec3), &weights.x,
                options == 0 ? 3 : 0, nullptr, std::min(3 * triangles, kept.size()), limit,
                options | meshopt_SimplifyErrorAbsolute, &error));
            return kept;
        };
        constexpr std::size_t fewest = 8;
        std::vector<std::uint32_t> kept = reduce(fewest, level.error);
        shell.indices = std::cmp_greater(kept.size() / 3, level.triangles)
                            ? reduce(level.triangles, glm::length(size))
                            : kept;
        return error;
    }

    /// Corners that lie on a round thing leave the faces inside it, so they are moved out until the
    /// faces lie about as much outside as in. Gives the farthest that the middle of one was.
    float fit(Shell& shell) const {
        std::vector<Vec4> moves(shell.points.size());
        float farthest = 0;
        for (std::size_t each = 0; each < shell.size(); ++each) {
            const Triangle triangle = shell[each];
            const Vec3 normal = normalized_or(area_of(triangle), y_axis);
            const float weight = glm::length(area_of(triangle));
            for (int corner = 0; corner < 3; ++corner) {
                const Vec3 point =
                    (triangle[0] + triangle[1] + triangle[2] + triangle.at(corner)) / 4.0f;
                const TriangleTree::Hit hit = tree_.nearest(point);
                const Sculpture::Spot spot = sculpture_.at(hit.triangle, hit.shares);
                const float gap = glm::dot(spot.normal, normal) > 0.3f
                                      ? glm::dot(spot.position - point, normal)
                                      : 0;
                moves[shell.indices[3 * each + corner]] += Vec4(normal * gap, 1) * weight;
                farthest = std::max(farthest, hit.distance);
            }
        }
        for (std::size_t point = 0; point < moves.size(); ++point) {
            shell.points[point] +=
                moves[point].w > 0 ? 0.7f * Vec3(moves[point]) / moves[point].w : Vec3();
        }
        return farthest;
    }

    /// From afar a pole is narrower than a pixel, and what it holds up would seem to float.
    static void plump_thin_parts(Shell& shell, float error) {
        std::vector<Vec3> outward(shell.points.size());
        std::vector<float> area(shell.points.size());
        for (std::size_t at = 0; at < shell.indices.size(); ++at) {
            outward[shell.indices[at]] += area_of(shell[at / 3]);
            area[shell.indices[at]] += glm::length(area_of(shell[at / 3]));
        }
        // The faces round a corner of something thin face all ways, and so nearly cancel out.
        for (auto [point, way, all] : std::views::zip(shell.points, outward, area)) {
            const float sharpness = all > 0 ? 1 - glm::length(way) / all : 0;
            point += normalized_or(way, {}) * std::min(error, carving_tuning.most_plumping) *
                     progress(0.1f, 0.3f, sharpness);
        }
    }

    const Sculpture& sculpture_;
    const Fineness& fineness_;
    TriangleTree tree_;
};

} // namespace

std::vector<Carving> carve(const Sculpture& sculpture, const Fineness& fineness, Larder& larder) {
    const std::uint64_t hash =
        hash_of_all(std::array{fineness.is_tidy, fineness.is_smooth},
                    hash_of_all(fineness.levels, hash_of_all(fineness.bent, sculpture.hash())));
    return from_larder(larder, "carvings", hash,
                       [&] { return Carver(sculpture, fineness).carve(); });
}

} // namespace romp::cook::picture
