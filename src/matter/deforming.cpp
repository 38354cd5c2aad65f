#include "matter/deforming.hpp"

#include "assets/sculpt.hpp"
#include "matter/cutting/lump.hpp"
#include "matter/refining.hpp"

#include <ranges>

namespace romp {
namespace {

constexpr struct {
    // Of a finished heap, against the side of a cube of the prop's bulk.
    float puddle_width = 2;
    float puddle_depth = 0.06f;
    float ash_width = 1.2f;
    float ash_depth = 0.22f;
    float thinnest = 0.03f;
    float edges_across = 7; ///< That a model needs, to sag smoothly.
    float edges_in_a_dent = 14;
} deforming_tuning;

/// Enough of them to make a hull from.
std::vector<Vec3> points_of(const Solid& solid) {
    return hull_around({solid}).points;
}

} // namespace

Vec3 dented(Vec3 point, std::span<const Dent> dents) {
    for (const Dent& dent : dents) {
        const Vec3 from = point - dent.point;
        const float inside = 1 - glm::dot(from, from) / (dent.radius * dent.radius);
        if (inside > 0) {
            // What lies along the blow folds up like a concertina.
            const float depth = glm::length(dent.push);
            const float along = glm::dot(from, dent.push) / depth;
            const Vec3 out = (from - dent.push * (along / depth)) / dent.radius;
            const float wander = sine(7 * (from.x - from.y + from.z) / dent.radius);
            const float turn =
                (3.6f * along + 0.5f * (from.x + from.y + from.z)) / dent.radius + 0.2f * wander;
            const float fold = 4 * std::abs(glm::fract(turn) - 0.5f) - 0.6f;
            point += (dent.push * inside + out * (0.42f * depth * fold)) * inside;
        }
    }
    return point;
}

Shape dented(Shape shape, std::span<const Dent> dents) {
    for (Solid& solid : shape) {
        std::vector<Vec3> points = points_of(solid);
        bool has_moved = false;
        for (Vec3& point : points) {
            const Vec3 moved = dented(point, dents);
            has_moved |= moved != point;
            point = moved;
        }
        if (has_moved) {
            solid = cutting::lump_around(points);
        }
    }
    return shape;
}

ModelRef dented(const Model& model, std::span<const Dent> dents) {
    const auto is_too_long = [&](Vec3 middle, float length) {
        return std::ranges::any_of(dents, [&](const Dent& dent) {
            return length > dent.radius / deforming_tuning.edges_in_a_dent &&
                   glm::distance(middle, dent.point) < dent.radius + length / 2;
        });
    };
    std::vector<Model::Part> parts;
    parts.reserve(model.parts.size());
    for (const auto& [mesh, material] : model.parts) {
        parts.push_back(sculpt::Piece(refined(mesh, is_too_long))
                            .bend([&](Vec3 point) { return dented(point, dents); })
                            .part(material));
    }
    return sculpt::finish(std::move(parts));
}

Slump slump_of(const Shape& shape, Quat rotation, bool to_ash) {
    // The frame keeps to the thing's own sides as far as it can.
    const Vec3 up = glm::conjugate(rotation) * y_axis;
    Vec3 nearest = y_axis;
    for (const Vec3 axis : {x_axis, z_axis, -x_axis, -y_axis, -z_axis}) {
        nearest = glm::dot(axis, up) > glm::dot(nearest, up) ? axis : nearest;
    }
    const Quat turn = glm::normalize(turn_between(nearest, up) * turn_between(y_axis, nearest));
    const Bounds bounds = bounds_of(shape, {{}, glm::conjugate(turn)});
    return {{turn * bounds.bottom_centre(), turn}, glm::max(bounds.size(), 0.02f), 0, to_ash};
}

Sinking::Sinking(const Slump& slump) : sag(eased(0, 0.6f, slump.share)) {
    const Vec3 size = slump.size;
    const float side = std::sqrt(std::sqrt(size.x * size.z) * size.y);
    const float depth =
        std::max(side * (slump.to_ash ? deforming_tuning.ash_depth : deforming_tuning.puddle_depth),
                 deforming_tuning.thinnest);
    const float spread =
        side * ((slump.to_ash ? deforming_tuning.ash_width : deforming_tuning.puddle_width) - 1);
    const float grown = eased(0.05f, 0.95f, slump.share);
    heap_size = {glm::mix(0.6f * size.x, size.x + spread, grown),
                 glm::mix(deforming_tuning.thinnest / 2, depth, grown),
                 glm::mix(0.6f * size.z, size.z + spread, grown)};

    if (slump.runs_off) {
        heap_size =
            glm::min(heap_size, Vec3(0.4f * size.x, deforming_tuning.thinnest, 0.4f * size.z));
    }
    const float sunk = eased(0.1f, 1, slump.share);
    const float width = slump.to_ash || slump.runs_off ? 1 - 0.45f * sunk : 1 + 0.1f * sunk;
    const float height = glm::mix(1.0f, std::min(0.8f * depth / size.y, 1.0f), sunk);
    squash = slump.frame.matrix({width, height, width}) * slump.frame.inverse().matrix();
}

// Its shoulders droop, its corners round off, and its foot spreads in lobes.
Vec3 sagged(Vec3 point, const Slump& slump) {
    const Vec3 at = (slump.frame.inverse() * point) / slump.size;
    const float height = std::clamp(at.y, 0.0f, 1.0f);
    const float out = 4 * (at.x * at.x + at.z * at.z);
    const float lobes = sine(17 * at.x + 1) * cosine(14 * at.z) + 0.5f * sine(9 * (at.x - at.z));
    const float foot = (1 - height) * (1 - height);
    const float ragged = slump.to_ash ? 2.2f : 1;
    const float width =
        (1 + (slump.to_ash ? 0.08f : 0.42f + 0.09f * lobes) * foot - 0.2f * height) /
        (1 + 0.18f * out * out / (1 + out));
    const float droop = 0.9f - 0.21f * std::min(out, 2.0f) + 0.045f * ragged * lobes;
    return slump.frame * (Vec3(at.x * width, at.y * droop, at.z * width) * slump.size);
}

Shape slumped(const Shape& shape, const Slump& slump) {
    constexpr int rim_corners = 8;
    const Sinking sinking(slump);
    std::vector<Vec3> points = hull_around(shape).points;
    // Its top sinks least in the middle, where a box has no corner.
    for (const Vec3 place : {Vec3(-1, 0, -1), Vec3(-1, 0, 1), Vec3(1, 0, -1), Vec3(1, 0, 1)}) {
        points.push_back(slump.frame * ((y_axis + 0.22f * place) * slump.size));
    }
    const Pose to_frame = slump.frame.inverse();
    for (Vec3& point : points) {
        point = to_frame *
                Vec3(sinking.squash * Vec4(glm::mix(point, sagged(point, slump), sinking.sag), 1));
    }
    for (int corner = 0; corner < rim_corners; ++corner) {
        const Vec3 out = turn_by_yaw(2 * pi * static_cast<float>(corner) / rim_corners) * x_axis;
        points.push_back(0.46f * out * sinking.heap_size);
        points.push_back((0.2f * out + y_axis) * sinking.heap_size);
    }
    Solid lump = cutting::lump_around(points);
    lump.pose = slump.frame * lump.pose;
    return {std::move(lump)};
}

ModelRef able_to_sag(const Model& model, const Slump& slump) {
    const float longest = std::max({slump.size.x, slump.size.y, slump.size.z});
    std::vector<Model::Part> parts;
    for (const auto& [coarse, material] : model.parts) {
        Mesh mesh = refined(coarse, [&](Vec3 /*middle*/, float length) {
            return length > longest / deforming_tuning.edges_across;
        });
        sculpt::Piece bent(mesh);
        bent.bend([&](Vec3 point) { return sagged(point, slump); });
        Morph& morph = mesh.morphs.emplace_back();
        for (const auto& [from, to] : std::views::zip(mesh.vertices, bent.mesh().vertices)) {
            morph.shifts.push_back({to.position - from.position, to.normal - from.normal});
        }
        parts.push_back({std::move(mesh), material});
    }
    return sculpt::finish(std::move(parts), {}, 1);
}

} // namespace romp
