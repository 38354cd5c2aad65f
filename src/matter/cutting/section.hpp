// The fresh faces that a cut opens up. The outline of a section is never traced, since that fails
// on the open, overlapping shells that most props are. It is filled row by row instead, as a letter
// of a font is: between where a row enters the surface and where it leaves.
#pragma once

#include "matter/cutting/soup.hpp"

namespace romp::cutting {

/// It keeps its working memory from one face to the next.
class Sections {
public:
    explicit Sections(const Soup& soup) : soup_(soup) {}

    /// Adds what lies inside the model and below any `wall`, of one face of a region.
    void fill(const Region& region, const Region::Face& face, const std::optional<Plane>& wall,
              Mesh& mesh);

private:
    /// Where a triangle crosses the plane, in the plane's own axes.
    struct Edge {
        Vec2 low;
        Vec2 high;
        bool enters = false;

        float across_at(float up) const {
            return glm::mix(low.x, high.x, progress(low.y, high.y, up));
        }
    };

    /// A trapezium that has been open since the row at `from`.
    struct Run {
        const Edge* left = nullptr;
        const Edge* right = nullptr;
        float from = 0;
    };

    /// A face whose other side is still to come.
    struct Filled {
        Plane plane;
        Bounds bounds;
        std::vector<Polygon> patches;
    };

    void find_patches(const Region& region, const Region::Face& face);
    void find_edges(const Plane& plane, float lowest, float highest);
    /// Those of the row at `up`, from the edges that cross it.
    void find_runs(float up, float from);

    const Soup& soup_;
    std::vector<Filled> filled_;
    std::vector<Polygon> patches_;
    std::vector<Plane> sides_; ///< Of the face in hand.
    std::vector<Edge> edges_;
    std::vector<float> rows_;
    std::vector<std::pair<float, const Edge*>> crossing_;
    std::vector<Run> runs_;
    std::vector<Run> open_;
};

} // namespace romp::cutting
