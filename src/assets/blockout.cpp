// Each form is laid out in a cube from 0 to 1, which is then warped to fill the cage.
#include "assets/blockout.hpp"

#include "assets/sculpt.hpp"
#include "base/colour.hpp"

namespace romp {
namespace {

struct BlockoutTuning {
    int cylinder_sides = 32;
    int arch_pieces = 16;
    float pillar_width = 0.2f;
    /// The heights at which an arch's curve begins, and of its top.
    float spring = 0.55f;
    float crown = 0.85f;
    /// By form, like a box of building bricks.
    std::array<std::uint32_t, 5> colours{0xe9b872, 0xe8705a, 0x62a8e5, 0xa583dc, 0xf2c84b};
    float roughness = 0.8f;
};

constexpr BlockoutTuning tuning;

struct Face {
    std::vector<Vec3> corners; ///< Counter-clockwise, from outside.
    bool curved = false;       ///< It blends into the curved faces beside it.
};

struct Layout {
    std::vector<std::vector<Vec3>> lumps;
    std::vector<Face> faces;
};

/// A slice across X or Z, with its bottom and top at either end.
struct Slice {
    float from = 0;
    float to = 1;
    Vec2 bottom{0};
    Vec2 top{1};
    bool curved_below = false;
};

/// The slices follow one another. Where two meet, only what one leaves bare of the other is drawn.
Layout sliced(const std::vector<Slice>& slices, bool along_z) {
    // A quarter turn takes a slice along X to one along Z, and keeps its faces the right way round.
    const auto at = [along_z](float along, float height, float across) {
        return along_z ? Vec3(across, height, 1 - along) : Vec3(along, height, across);
    };
    Layout layout;
    const auto add_end = [&](float along, float low, float high, bool faces_on) {
        if (high > low) {
            Face end{
                {at(along, low, 0), at(along, low, 1), at(along, high, 1), at(along, high, 0)}};
            if (faces_on) {
                std::ranges::reverse(end.corners);
            }
            layout.faces.push_back(std::move(end));
        }
    };
    Vec2 before{0}; // The bottom and top at which the last slice ended.
    for (const auto& [from, to, bottom, top, curved] : slices) {
        std::vector<Vec3> lump;
        for (const float across : {0.0f, 1.0f}) {
            lump.insert(lump.end(), {at(from, bottom.x, across), at(to, bottom.y, across),
                                     at(to, top.y, across), at(from, top.x, across)});
        }
        layout.faces.push_back({{lump[3], lump[2], lump[1], lump[0]}});
        layout.faces.push_back({{lump[4], lump[5], lump[6], lump[7]}});
        layout.faces.push_back({{lump[0], lump[1], lump[5], lump[4]}, curved});
        layout.faces.push_back({{lump[7], lump[6], lump[2], lump[3]}});
        add_end(from, before.y, top.x, false);
        add_end(from, bottom.x, before.x, false);
        add_end(from, before.x, bottom.x, true);
        before = {bottom.y, top.y};
        layout.lumps.push_back(std::move(lump));
    }
    add_end(1, before.x, before.y, true);
    return layout;
}

Layout stairs(std::uint32_t steps) {
    std::vector<Slice> slices;
    for (std::uint32_t step = 0; step < steps; ++step) {
        const Vec2 shares = Vec2(step, step + 1) / static_cast<float>(steps);
        slices.push_back({.from = shares.x, .to = shares.y, .top = Vec2(shares.y)});
    }
    return sliced(slices, true);
}

Layout arch() {
    const auto on_curve = [](int piece) {
        const float angle = pi * static_cast<float>(piece) / tuning.arch_pieces;
        return Vec2(0.5f - (0.5f - tuning.pillar_width) * cosine(angle),
                    tuning.spring + (tuning.crown - tuning.spring) * sine(angle));
    };
    std::vector<Slice> slices{{.to = on_curve(0).x}};
    for (int piece = 0; piece < tuning.arch_pieces; ++piece) {
        const Vec2 from = on_curve(piece);
        const Vec2 to = on_curve(piece + 1);
        slices.push_back({from.x, to.x, {from.y, to.y}, Vec2(1), true});
    }
    slices.push_back({.from = slices.back().to});
    return sliced(slices, false);
}

Layout cylinder() {
    const auto on_rim = [](int side, float height) {
        const float share =
            static_cast<float>(side % tuning.cylinder_sides) / tuning.cylinder_sides;
        return Vec3(0.5f, height, 0.5f) + turn_by_yaw(2 * pi * share) * z_axis * 0.5f;
    };
    Layout layout{.lumps = {{}}};
    for (int side = 0; side < tuning.cylinder_sides; ++side) {
        const std::vector wall{on_rim(side, 0), on_rim(side + 1, 0), on_rim(side + 1, 1),
                               on_rim(side, 1)};
        layout.faces.push_back({wall, true});
        layout.faces.push_back({{{0.5f, 0, 0.5f}, wall[1], wall[0]}});
        layout.faces.push_back({{{0.5f, 1, 0.5f}, wall[3], wall[2]}});
        layout.lumps[0].insert(layout.lumps[0].end(), {wall[0], wall[3]});
    }
    return layout;
}

Layout layout_of(const Blockout& blockout) {
    switch (blockout.form) {
    case Blockout::Form::ramp:
        return sliced({{.top = {0, 1}}}, true);
    case Blockout::Form::stairs:
        return stairs(blockout.steps);
    case Blockout::Form::cylinder:
        return cylinder();
    case Blockout::Form::arch:
        return arch();
    case Blockout::Form::box:
        break;
    }
    return sliced({Slice{}}, false);
}

void warp(std::vector<Vec3>& points, const Blockout& cage) {
    // Unlike `mix`, this leaves a level edge exactly level.
    const auto between = [](Vec3 from, Vec3 to, float share) { return from + (to - from) * share; };
    for (Vec3& point : points) {
        const auto on_edge = [&](int low) {
            return between(cage.corner(low), cage.corner(low + 1), point.x);
        };
        point = between(between(on_edge(0), on_edge(2), point.y),
                        between(on_edge(4), on_edge(6), point.y), point.z);
    }
}

Vec3 area_of(Vec3 a, Vec3 b, Vec3 c) {
    return glm::cross(b - a, c - a);
}

/// A face whose corners have been pulled out of their plane folds outward, as its lump's hull does.
void add_face(Mesh& mesh, std::vector<Vec3> corners) {
    if (corners.size() == 4 &&
        glm::dot(area_of(corners[0], corners[1], corners[2]), corners[3] - corners[0]) > 0) {
        std::ranges::rotate(corners, corners.begin() + 1);
    }
    for (std::size_t last = 2; last < corners.size(); ++last) {
        const Vec3 area = area_of(corners[0], corners[last - 1], corners[last]);
        if (glm::length(area) < 1e-9f) {
            continue;
        }
        for (const Vec3 corner : {corners[0], corners[last - 1], corners[last]}) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back({corner, glm::normalize(area)});
        }
    }
}

/// Each vertex takes the mean of the normals that meet at it.
void smooth(Mesh& mesh) {
    const std::vector<Vertex> flat_shaded = mesh.vertices;
    for (Vertex& vertex : mesh.vertices) {
        std::vector<Vec3> met;
        Vec3 sum{};
        for (const Vertex& other : flat_shaded) {
            const auto is_alike = [&](Vec3 normal) {
                return glm::dot(normal, other.normal) > 0.99999f;
            };
            if (other.position == vertex.position && std::ranges::none_of(met, is_alike)) {
                sum += met.emplace_back(other.normal);
            }
        }
        vertex.normal = normalized_or(sum, vertex.normal);
    }
}

} // namespace

std::vector<std::vector<Vec3>> lumps_of(const Blockout& blockout) {
    std::vector<std::vector<Vec3>> lumps = layout_of(blockout).lumps;
    for (std::vector<Vec3>& lump : lumps) {
        warp(lump, blockout);
    }
    return lumps;
}

ModelRef model_of(const Blockout& blockout) {
    Mesh flats;
    Mesh curves;
    for (Face& face : layout_of(blockout).faces) {
        warp(face.corners, blockout);
        add_face(face.curved ? curves : flats, std::move(face.corners));
    }
    smooth(curves);
    const Vec4 colour(rgb(tuning.colours.at(std::to_underlying(blockout.form))), 1);
    return sculpt::finish({sculpt::Piece(std::move(flats))
                               .add(sculpt::Piece(std::move(curves)))
                               .part({.colour = colour, .roughness = tuning.roughness})});
}

} // namespace romp
