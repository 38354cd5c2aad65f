#include "matter/cutting/section.hpp"

namespace romp::cutting {

void Sections::find_edges(const Plane& plane, float lowest, float highest) {
    const auto [across, up] = plane.axes();
    edges_.clear();
    for (const Soup::Batch& batch : soup_.batches()) {
        if (std::abs(plane.height_of(batch.middle)) > batch.reach(plane.normal) ||
            std::abs(glm::dot(batch.middle, up) - (lowest + highest) / 2) >
                batch.reach(up) + (highest - lowest) / 2) {
            continue;
        }
        for (const Soup::Triangle& triangle : batch.triangles) {
            const std::array heights{plane.height_of(triangle.corners[0]),
                                     plane.height_of(triangle.corners[1]),
                                     plane.height_of(triangle.corners[2])};
            if ((heights[0] > 0) == (heights[1] > 0) && (heights[1] > 0) == (heights[2] > 0)) {
                continue;
            }
            // Going round the triangle, the outline runs from where it sinks to where it rises.
            std::array<Vec2, 2> ends{};
            for (std::size_t next = 0, last = 2; next < 3; last = next++) {
                if ((heights[last] > 0) != (heights[next] > 0)) {
                    const Vec3 point = glm::mix(triangle.corners[last], triangle.corners[next],
                                                heights[last] / (heights[last] - heights[next]));
                    ends[heights[next] > 0 ? 1 : 0] = {glm::dot(point, across),
                                                       glm::dot(point, up)};
                }
            }
            const bool enters = ends[1].y < ends[0].y;
            const Edge edge{ends[enters ? 1 : 0], ends[enters ? 0 : 1], enters};
            if (edge.high.y > std::max(lowest, edge.low.y) && edge.low.y < highest) {
                edges_.push_back(edge);
            }
        }
    }
    std::ranges::sort(edges_, {}, [](const Edge& edge) { return edge.low.y; });
}

void Sections::find_runs(float up, float from) {
    for (auto& [across, edge] : crossing_) {
        across = edge->across_at(up);
    }
    std::ranges::sort(crossing_);
    runs_.clear();
    int depth = 0;
    const Edge* left = nullptr;
    const Edge* right = nullptr;
    for (const auto& [across, edge] : crossing_) {
        if (edge->enters) {
            left = depth++ == 0 ? edge : left;
        } else if (depth > 0) {
            right = edge;
            if (--depth == 0) {
                runs_.push_back({left, std::exchange(right, nullptr), from});
            }
        }
    }
    // A row that goes in more often than it comes out has met an open shell.
    if (right != nullptr) {
        runs_.push_back({left, right, from});
    }
}

void Sections::fill(const Region& region, const Region::Face& face,
                    const std::optional<Plane>& wall, Mesh& mesh) {
    Bounds bounds;
    for (const Vec3 corner : face.outline.corners()) {
        bounds.add(corner);
    }
    // Most faces are shared by two cells, and need working out only once.
    const auto twin = std::ranges::find_if(filled_, [&](const Filled& other) {
        return other.plane.is_back_of(face.plane) &&
               glm::distance(other.bounds.low, bounds.low) +
                       glm::distance(other.bounds.high, bounds.high) <
                   4e-4f;
    });
    if (twin != filled_.end()) {
        patches_ = std::move(twin->patches);
        std::ranges::for_each(patches_, [](Polygon& patch) { patch.turn_over(); });
        filled_.erase(twin);
    } else {
        find_patches(region, face);
        filled_.push_back({face.plane, bounds, patches_});
    }
    for (Polygon& patch : patches_) {
        if (wall) {
            patch.clip(*wall);
        }
        if (!patch.empty()) {
            const std::size_t first = mesh.vertices.size();
            for (const Vec3 corner : patch.corners()) {
                mesh.vertices.push_back({.position = corner, .normal = face.plane.normal});
            }
            add_fan(mesh, first);
        }
    }
}

void Sections::find_patches(const Region& region, const Region::Face& face) {
    patches_.clear();
    constexpr float thinnest_row = 3e-4f;
    const auto [across, up] = face.plane.axes();
    Vec2 low(std::numeric_limits<float>::max());
    Vec2 high = -low;
    for (const Vec3 corner : face.outline.corners()) {
        const Vec2 place{glm::dot(corner, across), glm::dot(corner, up)};
        low = glm::min(low, place);
        high = glm::max(high, place);
    }
    sides_.clear();
    for (const Region::Face& other : region.faces()) {
        const auto is_on = [&](Vec3 corner) { return other.plane.height_of(corner) > -1e-3f; };
        if (&other != &face && other.cuts && std::ranges::any_of(face.outline.corners(), is_on)) {
            sides_.push_back(other.plane);
        }
    }
    const auto close = [&](const Run& run, float to) {
        const std::array sides{run.left->across_at(run.from), run.right->across_at(run.from),
                               run.right->across_at(to), run.left->across_at(to)};
        if (std::max(sides[1], sides[2]) < low.x || std::min(sides[0], sides[3]) > high.x) {
            return;
        }
        const auto at = [&](float x, float y) {
            return across * x + up * y + face.plane.normal * face.plane.offset;
        };
        Polygon patch{at(sides[0], run.from), at(sides[1], run.from), at(sides[2], to),
                      at(sides[3], to)};
        for (auto side = sides_.begin(); side != sides_.end() && !patch.empty(); ++side) {
            patch.clip(*side);
        }
        if (!patch.empty()) {
            patches_.push_back(patch);
        }
    };

    find_edges(face.plane, low.y, high.y);
    rows_.clear();
    for (const Edge& edge : edges_) {
        rows_.push_back(std::max(edge.low.y, low.y));
        rows_.push_back(std::min(edge.high.y, high.y));
    }
    std::ranges::sort(rows_);
    crossing_.clear();
    open_.clear();
    auto coming = edges_.begin();
    float from = rows_.empty() ? 0 : rows_.front();
    for (const float to : rows_) {
        if (to - from < thinnest_row) {
            continue;
        }
        const float middle = (from + to) / 2;
        for (; coming != edges_.end() && coming->low.y <= middle; ++coming) {
            crossing_.emplace_back(0, &*coming);
        }
        std::erase_if(crossing_, [&](const auto& each) { return each.second->high.y <= middle; });
        find_runs(middle, from);
        for (const Run& old : open_) {
            const auto same = std::ranges::find_if(runs_, [&](const Run& run) {
                return run.left == old.left && run.right == old.right;
            });
            if (same != runs_.end()) {
                same->from = old.from;
            } else {
                close(old, from);
            }
        }
        open_.swap(runs_);
        from = to;
    }
    for (const Run& run : open_) {
        close(run, from);
    }
}

} // namespace romp::cutting
