#include "render/plan/lamp_plan.hpp"

#include "render/plan/frustum.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace romp {
namespace {

struct LampTuning {
    /// A beam is at full strength within this share of its angle.
    float beam_core = 0.7f;
    /// Shadows fade as their lamp comes this close to losing its place to another.
    float handover_metres = 1.5f;
    /// What has the lamp inside it, and is no wider than this, is its own post or shade.
    float widest_fitting = 1.5f;
    /// A face takes in a little more than its share of the cube, for the filter's sake.
    float face_angle = from_degrees(92);
    float middle_to_corner = from_degrees(55);
    float nearest_share = 0.015f;
};
constexpr LampTuning lamp_tuning;

PlacedLamp placed(const Light& light) {
    Vec4 beam{0, 0, 0, 1};
    if (light.cone < 2 * pi - 0.01f) {
        const float rim = cosine(light.cone / 2);
        const float core = cosine(lamp_tuning.beam_core * light.cone / 2);
        beam = Vec4(normalized_or(light.direction, -y_axis), -rim) / std::max(core - rim, 1e-4f);
    }
    return {light.position, 1 / (light.reach * light.reach), light.colour, -1, beam};
}

LampShadows cube_round(const Light& light) {
    LampShadows cube{light.position, light.reach};
    Mat4 lens = glm::perspective(lamp_tuning.face_angle, 1.0f,
                                 lamp_tuning.nearest_share * light.reach, light.reach);
    lens[1][1] *= -1;
    const float least_cosine = cosine(std::min(light.cone / 2 + lamp_tuning.middle_to_corner, pi));
    for (int face = 0; face < 6; ++face) {
        Vec3 way{};
        way[face / 2] = face % 2 == 0 ? 1 : -1;
        cube.to_clip.at(face) = lens * glm::lookAt(Vec3(), way, way.y == 0 ? y_axis : z_axis) *
                                Pose{-light.position}.matrix();
        if (glm::dot(way, normalized_or(light.direction, -y_axis)) >= least_cosine - 1e-3f) {
            cube.lit_faces |= 1U << face;
        }
    }
    return cube;
}

int slice_at(float depth) {
    const float slice = std::log2(std::max(depth, 1.0f)) * LampClusters::slices_per_doubling;
    return static_cast<int>(std::min(slice, LampClusters::slices - 1.0f));
}

/// The planes through the eye that cut one axis of the picture into strips.
template <int Strips>
std::array<Vec4, Strips + 1> cuts_along(Vec4 axis, Vec4 depth) {
    std::array<Vec4, Strips + 1> cuts{};
    for (int cut = 0; cut <= Strips; ++cut) {
        const Vec4 plane = axis - depth * (2 * static_cast<float>(cut) / Strips - 1);
        cuts.at(cut) = plane / glm::length(Vec3(plane));
    }
    return cuts;
}

} // namespace

std::uint32_t LampShadows::faces_with(Vec3 centre, Vec3 half_size) const {
    const Vec3 offset = centre - position;
    const Vec3 gap = glm::max(glm::abs(offset) - half_size, 0.0f);
    const bool is_its_fitting =
        gap == Vec3(0) && 2 * std::max(half_size.x, half_size.z) <= lamp_tuning.widest_fitting;
    if (glm::dot(gap, gap) >= reach * reach || is_its_fitting) {
        return 0;
    }
    std::uint32_t faces = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const float aside = 0.96f * std::max(gap[(axis + 1) % 3], gap[(axis + 2) % 3]);
        faces |= half_size[axis] + offset[axis] >= aside ? 1U << (2 * axis) : 0;
        faces |= half_size[axis] - offset[axis] >= aside ? 2U << (2 * axis) : 0;
    }
    return faces & lit_faces;
}

void LampClusters::remake(std::span<const PlacedLamp> lamps, const Mat4& to_clip) {
    words = static_cast<std::uint32_t>((lamps.size() + 127) / 128 * 4);
    bits.assign(std::size_t{words} * (columns + rows + slices), 0);
    const Mat4 axes = glm::transpose(to_clip);
    const auto column_cuts = cuts_along<columns>(axes[0], axes[3]);
    const auto row_cuts = cuts_along<rows>(axes[1], axes[3]);

    for (std::uint32_t index = 0; index < lamps.size(); ++index) {
        const Vec4 centre(lamps[index].position, 1);
        const float reach = 1 / std::sqrt(lamps[index].inverse_reach_squared);
        const auto mark = [&](std::size_t strip) {
            bits[strip * words + index / 32] |= 1U << (index % 32);
        };
        const auto mark_between = [&](std::span<const Vec4> cuts, std::size_t first) {
            float past_last = glm::dot(cuts.front(), centre);
            for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
                const float past_next = glm::dot(cuts[cut], centre);
                if (std::exchange(past_last, past_next) > -reach && past_next < reach) {
                    mark(first + cut - 1);
                }
            }
        };
        mark_between(column_cuts, 0);
        mark_between(row_cuts, columns);
        const float depth = glm::dot(axes[3], centre);
        for (int slice = slice_at(depth - reach), last = slice_at(depth + reach); slice <= last;
             ++slice) {
            mark(columns + rows + slice);
        }
    }
}

std::vector<std::uint32_t> LampClusters::lamps_at(Vec3 point, const Mat4& to_clip) const {
    const Vec4 clip = to_clip * Vec4(point, 1);
    const glm::ivec2 tile = (Vec2(clip) / clip.w + 1.0f) / 2.0f * Vec2(columns, rows);
    std::vector<std::uint32_t> found;
    for (std::uint32_t lamp = 0; lamp < 32 * words; ++lamp) {
        const auto has_it = [&](std::size_t strip) {
            return (bits.at(strip * words + lamp / 32) >> (lamp % 32) & 1) != 0;
        };
        if (has_it(tile.x) && has_it(columns + tile.y) &&
            has_it(columns + rows + slice_at(clip.w))) {
            found.push_back(lamp);
        }
    }
    return found;
}

void LampPlan::remake(const DrawList& list, Vec2 size, const Mat4& to_clip, const Tier& tier) {
    const Frustum view(world_to_clip(list.camera, size));
    in_view_.clear();
    for (std::uint32_t index = 0; const Light& light : list.lights) {
        if (light.reach > 0 && is_finite(light.position * light.reach) &&
            Frustum::least(view.clearances(light.position, {})) > -light.reach) {
            in_view_.push_back(
                {glm::distance(light.position, list.camera.target) - light.reach, index});
        }
        ++index;
    }
    std::ranges::sort(in_view_);
    in_view_.resize(std::min<std::size_t>(in_view_.size(), tier.lamps));

    shining.clear();
    for (const Ranked& each : in_view_) {
        shining.push_back(placed(list.lights[each.index]));
    }
    choose_shadows(list, tier);
    if (is_clustered()) {
        clusters.remake(shining, to_clip);
    }
}

void LampPlan::choose_shadows(const DrawList& list, const Tier& tier) {
    shadowing_.clear();
    for (std::uint32_t slot = 0; slot < shining.size(); ++slot) {
        if (list.lights[in_view_[slot].index].casts_shadows) {
            shadowing_.push_back({glm::distance(shining[slot].position, list.camera.target), slot});
        }
    }
    std::ranges::sort(shadowing_);
    shadows.clear();
    const float runner_up = shadowing_.size() > tier.shadowing_lamps
                                ? shadowing_[tier.shadowing_lamps].metres
                                : std::numeric_limits<float>::max();
    for (const auto [metres, slot] : shadowing_ | std::views::take(tier.shadowing_lamps)) {
        const bool is_next_to_go = shadows.size() + 1 == tier.shadowing_lamps;
        const float faintness =
            is_next_to_go ? progress(lamp_tuning.handover_metres, 0, runner_up - metres) : 0;
        shining[slot].shadows = static_cast<float>(shadows.size()) + std::min(faintness, 0.99f);
        shadows.push_back(cube_round(list.lights[in_view_[slot].index]));
    }
}

} // namespace romp
