#include "matter/refining.hpp"

#include <map>
#include <numeric>

namespace romp {
namespace {

Vertex between(const Vertex& a, const Vertex& b) {
    Vertex middle{.position = (a.position + b.position) / 2.0f,
                  .normal = normalized_or(a.normal + b.normal, a.normal),
                  .uv = (a.uv + b.uv) / 2.0f,
                  .second_uv = (a.second_uv + b.second_uv) / 2.0f};
    for (std::size_t channel = 0; channel < middle.colour.size(); ++channel) {
        middle.colour[channel] = std::midpoint(a.colour[channel], b.colour[channel]);
    }
    return middle;
}

} // namespace

// Whether an edge is halved hangs on that edge alone, so neighbours agree and no crack opens.
Mesh refined(Mesh mesh, const std::function<bool(Vec3, float)>& is_too_long) {
    constexpr std::size_t most_vertices = 60'000;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> middles;
    for (std::size_t first = 0; first + 2 < mesh.indices.size();) {
        std::pair<float, std::size_t> longest{0, 0};
        for (std::size_t side = 0; side < 3; ++side) {
            const Vec3 from = mesh.vertices[mesh.indices[first + side]].position;
            const Vec3 to = mesh.vertices[mesh.indices[first + (side + 1) % 3]].position;
            if (const float length = glm::distance(from, to);
                is_too_long((from + to) / 2.0f, length)) {
                longest = std::max(longest, {length, side});
            }
        }
        if (longest.first == 0 || mesh.vertices.size() > most_vertices) {
            first += 3;
            continue;
        }
        const std::uint32_t from = mesh.indices[first + longest.second];
        const std::uint32_t to = mesh.indices[first + (longest.second + 1) % 3];
        const std::uint32_t apex = mesh.indices[first + (longest.second + 2) % 3];
        const auto [middle, is_new] =
            middles.try_emplace(std::minmax(from, to), mesh.vertices.size());
        if (is_new) {
            mesh.vertices.push_back(between(mesh.vertices[from], mesh.vertices[to]));
        }
        mesh.indices[first + (longest.second + 1) % 3] = middle->second;
        mesh.indices.insert(mesh.indices.end(), {middle->second, to, apex});
    }
    return mesh;
}

} // namespace romp
