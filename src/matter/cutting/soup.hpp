// A model's triangles in small batches with bounds, so that a cut looks at few of them.
#pragma once

#include "assets/model.hpp"
#include "matter/cutting/region.hpp"

namespace romp::cutting {

class Soup {
public:
    struct Triangle {
        std::array<Vec3, 3> corners;
        std::uint32_t first_index = 0;
    };

    struct Batch {
        Vec3 middle{};
        Vec3 half_size{};
        std::uint32_t part = 0;
        std::span<const Triangle> triangles;

        /// How far it reaches from its middle along a direction.
        float reach(Vec3 way) const { return glm::dot(half_size, glm::abs(way)); }
    };

    /// The model must outlive it.
    explicit Soup(const Model& model);
    Soup(const Soup&) = delete;
    Soup& operator=(const Soup&) = delete;
    ~Soup() = default;

    std::span<const Batch> batches() const { return batches_; }
    /// Puts the model's surface within a region into `meshes`, one for each part.
    void find_within(const Region& region, std::span<Mesh> meshes);

private:
    void copy_whole(const Batch& batch, const Triangle& triangle, Mesh& mesh);

    const Model& model_;
    std::vector<Triangle> triangles_;
    std::vector<Batch> batches_;
    /// For each part and vertex: the cut that last copied it, and where to.
    std::vector<std::vector<std::array<std::uint32_t, 2>>> copies_;
    std::uint32_t cuts_ = 0;
};

/// Adds a convex outline of vertices.
void add_fan(Mesh& mesh, std::size_t first_vertex);

} // namespace romp::cutting
