#include "matter/fracture.hpp"

#include "assets/sculpt.hpp"
#include "matter/cutting/insides.hpp"
#include "matter/cutting/lump.hpp"
#include "matter/cutting/patterns.hpp"
#include "matter/cutting/section.hpp"

namespace romp {
namespace {

using namespace cutting;

constexpr struct {
    /// Of a hollow prop's wall, as a share of its narrowest side.
    float wall = 0.035f;
    float thinnest_wall = 0.012f;
    /// No cell is lighter than this share of the average, or the solver would toss it about.
    float lightest = 0.2f;
} fracture_tuning;

/// Where a cell's matter meets one of the cuts.
struct Seam {
    Plane plane;
    Bounds bounds;

    bool meets(const Seam& other) const {
        return plane.is_back_of(other.plane) &&
               glm::all(glm::lessThan(glm::max(bounds.low, other.bounds.low),
                                      glm::min(bounds.high, other.bounds.high) + 0.002f));
    }
};

void for_each_triangle(const Mesh& mesh, const auto& visit) {
    for (std::size_t index = 0; index + 2 < mesh.indices.size(); index += 3) {
        const Vec3 first = mesh.vertices[mesh.indices[index]].position;
        visit(first, glm::cross(mesh.vertices[mesh.indices[index + 1]].position - first,
                                mesh.vertices[mesh.indices[index + 2]].position - first));
    }
}

/// Beyond it is all that lies deeper than a wall's thickness under the surface.
Plane inner_wall(std::span<const Mesh> surface, Vec3 outward, float wall) {
    Vec3 facing{};
    for (const Mesh& mesh : surface) {
        for_each_triangle(mesh, [&](Vec3 /*corner*/, Vec3 area) {
            facing += glm::dot(area, outward) > 0 ? area : Vec3();
        });
    }
    const Vec3 inward = -normalized_or(facing * 1000.0f, outward);
    float deepest = std::numeric_limits<float>::lowest();
    for (const Mesh& mesh : surface) {
        for (const Vertex& vertex : mesh.vertices) {
            deepest = std::max(deepest, glm::dot(vertex.position, inward));
        }
    }
    return {inward, deepest + wall};
}

/// By the divergence theorem, within what makes sense if the surface isn't closed.
float volume_within(std::span<const Mesh> meshes, const Bounds& bounds) {
    float volume = 0;
    for (const Mesh& mesh : meshes) {
        for_each_triangle(mesh, [&](Vec3 corner, Vec3 area) {
            volume += glm::dot(corner - bounds.centre(), area) / 6;
        });
    }
    const Vec3 size = glm::max(bounds.size(), 0.01f);
    return std::clamp(volume, 0.05f * size.x * size.y * size.z, size.x * size.y * size.z);
}

std::vector<Seam> seams_of(const Region& region, std::span<const Vec3> points) {
    std::vector<Seam> seams;
    for (const Region::Face& face : region.faces()) {
        Seam seam{face.plane};
        for (const Vec3 point : face.cuts ? points : std::span<const Vec3>()) {
            if (face.plane.height_of(point) > -5e-4f) {
                seam.bounds.add(point);
            }
        }
        if (!seam.bounds.empty()) {
            seams.push_back(seam);
        }
    }
    return seams;
}

void bond(Fracture& fracture, std::span<const std::vector<Seam>> seams) {
    for (std::size_t first = 0; first < seams.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            if (std::ranges::any_of(seams[first], [&](const Seam& seam) {
                    return std::ranges::any_of(
                        seams[second], [&](const Seam& other) { return seam.meets(other); });
                })) {
                fracture.cells[first].neighbours |= only_cell(second);
                fracture.cells[second].neighbours |= only_cell(first);
            }
        }
    }
}

void share_out_mass(Fracture& fracture) {
    const float least = fracture_tuning.lightest * fracture.share_of(fracture.all()) /
                        static_cast<float>(fracture.cells.size());
    for (Fracture::Cell& cell : fracture.cells) {
        cell.share = std::max(cell.share, least);
    }
    const float total = fracture.share_of(fracture.all());
    for (Fracture::Cell& cell : fracture.cells) {
        cell.share /= total;
    }
}

ModelRef model_or_none(std::vector<Model::Part> parts) {
    ModelRef model = sculpt::finish(std::move(parts));
    return model->parts.empty() ? nullptr : model;
}

} // namespace

Fracture Fracture::of(const Model& model, const Cut& cut, bool hollow, Vec3 own_colour) {
    Soup soup(model);
    if (soup.batches().empty()) {
        return {};
    }
    Sections sections(soup);
    const Vec3 size = model.bounds.size();
    const float wall = std::max(fracture_tuning.wall * std::min({size.x, size.y, size.z}),
                                fracture_tuning.thinnest_wall);
    const Material inside = inside_material(cut.substance, cut.inside.value_or(own_colour));

    Fracture fracture;
    std::vector<std::vector<Seam>> seams;
    std::vector<Vec3> points;
    // They grow once, and each cell takes a copy of just the right size. The last is the inside.
    std::vector<Mesh> meshes(model.parts.size() + 1);
    Mesh& fresh = meshes.back();
    for (Region& region : regions_for(model.bounds, cut, hollow)) {
        for (Mesh& mesh : meshes) {
            mesh.vertices.clear();
            mesh.indices.clear();
        }
        soup.find_within(region, meshes);
        std::optional<Plane> inner;
        if (region.outward) {
            if (std::ranges::all_of(meshes,
                                    [](const Mesh& mesh) { return mesh.indices.empty(); })) {
                continue;
            }
            inner = inner_wall(meshes, *region.outward, wall);
        }
        for (const Region::Face& face : region.faces()) {
            if (face.cuts) {
                sections.fill(region, face, inner, fresh);
            }
        }
        if (inner && region.clip(*inner)) {
            sections.fill(region, region.faces().back(), std::nullopt, fresh);
        }
        lay_grain(fresh, longest_axis(size));

        Cell cell;
        points.clear();
        for (const Mesh& mesh : meshes) {
            for (const Vertex& vertex : mesh.vertices) {
                points.push_back(vertex.position);
                cell.bounds.add(vertex.position);
            }
        }
        if (points.empty()) {
            continue;
        }
        cell.share = volume_within(meshes, cell.bounds);
        cell.lump = ReadySolid::from(lump_around(points));
        std::vector<Model::Part> parts;
        parts.reserve(model.parts.size());
        for (std::size_t part = 0; part < model.parts.size(); ++part) {
            parts.push_back({meshes[part], model.parts[part].material});
        }
        cell.outside = model_or_none(std::move(parts));
        parts = {{{}, inside}};
        parts.front().mesh = fresh;
        cell.inside = model_or_none(std::move(parts));
        seams.push_back(seams_of(region, points));
        fracture.cells.push_back(std::move(cell));
    }
    bond(fracture, seams);
    share_out_mass(fracture);
    return fracture;
}

float Fracture::share_of(Cells some) const {
    float share = 0;
    for_each_cell(some, [&](std::size_t cell) { share += cells[cell].share; });
    return share;
}

Bounds Fracture::bounds_of(Cells some) const {
    Bounds bounds;
    for_each_cell(some, [&](std::size_t cell) { bounds.add(cells[cell].bounds); });
    return bounds;
}

} // namespace romp
