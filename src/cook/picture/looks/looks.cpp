#include "cook/picture/looks/looks.hpp"

#include "cook/picture/carving/carving.hpp"
#include "cook/picture/scenery/blockouts.hpp"
#include "world/embodiment.hpp"

namespace romp::cook::picture {
namespace {

/// A thing's size is the diagonal of its box, in metres.
constexpr struct {
    std::array<float, 3> shares_of_triangles{1, 0.42f, 0.2f};
    float creature_triangles = 400;
    Vec2 toy_triangles{26, 38}; ///< So many, and so many more for each metre.
    Vec2 model_triangles{90, 70};
    float most_toy_triangles = 160;
    float most_triangles = 1400;
    float error = 0.007f; ///< For each metre.
    Vec2 finest_until{4.5f, 3};
    float next_until = 2.2f;
    float seen_until = 60; ///< Times its size.
    float creature_texels_a_metre = 84;
    float texels_a_metre = 64;
    float toy_texels = 9000;
    float model_texels = 24'000;
    /// A figure is sorted a little ahead, so that the floor it stands on is never drawn over it.
    std::int16_t lead = 96;
    float biggest_rounded_face = 0.8f; ///< In square metres.
    float smallest_floor = 0.025f;
    float landmark_height = 2;
    int boxy_triangles = 16;
} look_tuning;

float area_in(const Sculpture& piece) {
    float area = 0;
    for (const Triangle& triangle : piece.triangles()) {
        area += glm::length(area_of(triangle));
    }
    return area;
}

/// Gives the bones that are kept, and numbers the corners' bones by their places there. Those that
/// move alike are made one, and then the most alike, until there are few enough.
std::vector<std::uint32_t> share_bones(std::vector<Version>& versions,
                                       std::span<const Motion> motions) {
    std::map<std::uint32_t, Bounds> reaches;
    for (const Version& version : versions) {
        for (const Facet& facet : version.facets) {
            for (const Corner& corner : facet.corners) {
                reaches[corner.bone].add(corner.position);
            }
        }
    }
    std::multimap<float, std::pair<std::uint32_t, std::uint32_t>> likenesses;
    for (const auto& [bone, reach] : reaches) {
        for (const std::uint32_t other : reaches | std::views::keys) {
            float gap = 0;
            for (const Motion& motion : motions) {
                for (std::size_t frame = 0; frame < motion.frames.size() && other != bone;
                     frame += 3) {
                    const Mat4 apart = motion.frames[frame][bone] - motion.frames[frame][other];
                    gap = std::max({gap, glm::length(apart * Vec4(reach.low, 1)),
                                    glm::length(apart * Vec4(reach.high, 1))});
                }
            }
            likenesses.emplace(gap, std::pair(bone, other));
        }
    }
    std::vector<std::uint32_t> kept(std::from_range, reaches | std::views::keys);
    std::map<std::uint32_t, std::uint32_t> heirs;
    for (const auto& [gap, pair] : likenesses) {
        const auto [bone, other] = pair;
        if (bone != other && !heirs.contains(bone) && !heirs.contains(other) &&
            (gap < 0.004f || kept.size() > format::Look::most_bones)) {
            heirs[bone] = other;
            std::erase(kept, bone);
        }
    }
    for (Version& version : versions) {
        for (Facet& facet : version.facets) {
            for (Corner& corner : facet.corners) {
                while (heirs.contains(corner.bone)) {
                    corner.bone = heirs[corner.bone];
                }
                corner.bone =
                    static_cast<std::uint32_t>(std::ranges::find(kept, corner.bone) - kept.begin());
            }
        }
    }
    return kept;
}

format::BonePose bone_pose(const Mat4& matrix) {
    const auto entry = [&](int column, int row) {
        const float scaled =
            matrix[column][row] *
            static_cast<float>(column == 3 ? format::units_a_metre : format::unit_share);
        return static_cast<std::uint32_t>(std::clamp(std::lround(scaled), -16'000L, 16'000L) +
                                          format::BonePose::bias);
    };
    format::BonePose pose;
    for (int column = 0; column < 4; ++column) {
        pose.words.at(column) = entry(column, 0) | entry(column, 1) << 16;
        pose.words.at(4 + column / 2) |= entry(column, 2) << column % 2 * 16;
    }
    return pose;
}

void add_motions(Studio& studio, format::Look& look, std::span<const Motion> motions,
                 std::span<const std::uint32_t> bones, const Mat4& tilt) {
    std::vector<format::Clip> clips;
    std::vector<format::BonePose> poses;
    for (const Motion& motion : motions) {
        clips.push_back(
            {format::name_of(motion.name), static_cast<std::uint32_t>(poses.size() / bones.size()),
             static_cast<std::uint16_t>(motion.frames.size()),
             static_cast<std::uint16_t>(motion.loop_frame.value_or(format::Clip::never)),
             static_cast<std::int32_t>(std::min(motion.rate, 1000.0f) * 65'536),
             motion.pace == Motion::Pace::by_distance, motion.pace == Motion::Pace::imported});
        for (const std::vector<Mat4>& frame : motion.frames) {
            for (const std::uint32_t bone : bones) {
                poses.push_back(bone_pose(tilt * frame[bone]));
            }
        }
    }
    look.bones = static_cast<std::int32_t>(bones.size());
    look.clips = studio.add(clips);
    look.poses = studio.add(poses);
}

/// A ball on its upright axis that holds it in every frame, however it is turned or tipped.
void measure(format::Look& look, const Facets& facets, std::span<const Motion> motions,
             std::span<const std::uint32_t> bones, const Mat4& tilt) {
    std::vector<Bounds> parts(bones.size());
    for (const Facet& facet : facets) {
        for (const Corner& corner : facet.corners) {
            parts[corner.bone].add(corner.position);
        }
    }
    const auto bounds_in = [&](const std::vector<Mat4>& frame) {
        Bounds whole;
        for (const auto& [part, bone] : std::views::zip(parts, bones)) {
            whole.add(part.empty() ? part : part.transformed(tilt * frame[bone]));
        }
        return whole;
    };
    const Bounds rest = bounds_in(motions[0].frames[0]);
    const Vec3 middle = y_axis * rest.centre().y;
    float radius = 0;
    for (const Motion& motion : motions) {
        for (const std::vector<Mat4>& frame : motion.frames) {
            const Bounds whole = bounds_in(frame);
            radius =
                std::max(radius, glm::length(glm::max(whole.high - middle, middle - whole.low)));
        }
    }
    look.shape = {triple_of(middle), in_units(radius)};
    look.shadow_radius = in_units(std::min(0.33f * (rest.size().x + rest.size().z),
                                           0.62f * std::min(rest.size().x, rest.size().z) + 0.1f));
}

} // namespace

std::vector<Version> versions_of(Studio& studio, const Subject& subject) {
    Bounds bounds;
    float whole = 0;
    for (const Sculpture& piece : subject.pieces) {
        bounds.add(piece.bounds());
        whole += std::sqrt(area_in(piece));
    }
    const float size = subject.pieces.empty() ? 0 : glm::length(bounds.size());
    const auto grown = [size](Vec2 rule) { return rule.x + rule.y * size; };
    const float triangles =
        std::min(subject.is_creature ? look_tuning.creature_triangles
                                     : grown(subject.is_imported ? look_tuning.model_triangles
                                                                 : look_tuning.toy_triangles),
                 subject.is_creature || subject.is_imported ? look_tuning.most_triangles
                                                            : look_tuning.most_toy_triangles);
    std::vector<Version> versions;
    for (const Sculpture& piece : subject.pieces) {
        const float share = std::sqrt(area_in(piece)) / whole;
        Fineness fineness{{}, subject.is_imported, subject.is_creature, subject.bent};
        versions.resize(look_tuning.shares_of_triangles.size());
        float from = 0;
        for (const auto& [version, kept] :
             std::views::zip(versions, look_tuning.shares_of_triangles)) {
            // About a texel to a pixel, where it is first used.
            const float texels = from > 0              ? 270 / from
                                 : subject.is_creature ? look_tuning.creature_texels_a_metre
                                                       : look_tuning.texels_a_metre;
            const float most_texels = subject.is_imported || subject.is_creature
                                          ? look_tuning.model_texels
                                          : look_tuning.toy_texels;
            fineness.levels.push_back(
                {look_tuning.error * std::max(size, 0.5f) / kept,
                 std::max(static_cast<int>(triangles * kept * std::sqrt(share)), 14),
                 texels * studio.sharpness,
                 static_cast<int>(most_texels * kept * share * studio.sharpness *
                                  studio.sharpness)});
            from = version.until =
                from > 0 ? from * look_tuning.next_until : grown(look_tuning.finest_until);
        }
        versions.back().until = std::max(from, look_tuning.seen_until * size);
        for (const auto& [version, carving] :
             std::views::zip(versions, carve(piece, fineness, studio.larder))) {
            const format::Texture texture = studio.video.add(carving.skin);
            const int holes = carving.skin.has_holes() ? format::Batch::has_holes : 0;
            for (Facet& facet : carving.facets) {
                facet.texture = texture;
                facet.treatment = {.traits =
                                       static_cast<std::uint8_t>(format::Batch::textured | holes),
                                   .fussiness = 5};
                version.facets.push_back(std::move(facet));
            }
        }
    }
    std::erase_if(versions, [](const Version& version) { return version.facets.empty(); });
    // A picture would be seen to bend across a face as big as the side of a crate.
    if (!versions.empty() && triangle_count(versions[0].facets) <= look_tuning.boxy_triangles) {
        versions[0].facets = split_long_edges(std::move(versions[0].facets), 0.4f * size);
    }
    return versions;
}

format::Look add_look(Studio& studio, Subjects& subjects, const Placement& thing, int& triangles) {
    const Block& block = studio.level.block_of(thing);
    const Vec3 scale = scale_of(thing, block);
    Subject subject{.motions = {{"", {{Mat4(1)}}, 1}}};
    std::vector<Version> versions;
    format::Rgb tint = 0x80'8080;
    if (block.make == Block::Make::blockout) {
        versions = {
            {blockout_facets(studio, thing, Pose{}.matrix(scale), 1), format::farthest_drawn}};
        tint = tint_of_blockout(versions[0].facets);
    } else {
        subject = subjects.of(thing, scale, true);
        versions = versions_of(studio, subject);
    }
    format::Look look;
    if (versions.empty()) {
        return look;
    }
    // Something tall, such as the goal, is steered by from afar, so it never loses its thin parts.
    if (!subject.is_creature && versions.size() > 2 &&
        bounds_of(versions[0].facets).size().y > look_tuning.landmark_height) {
        versions[1].until = versions.back().until;
        versions.resize(2);
    }
    const std::vector<std::uint32_t> bones = share_bones(versions, subject.motions);
    const Mat4 tilt = Pose{{}, pose_of(thing, block).rotation}.matrix();
    add_motions(studio, look, subject.motions, bones, tilt);
    measure(look, versions[0].facets, subject.motions, bones, tilt);
    const bool is_fixed = !is_loose(thing, block, studio.level.level.settings.grounds.loose_props);
    std::vector<format::Detail> details;
    for (Version& version : versions) {
        for (Facet& facet : version.facets) {
            // What may be stood on is sorted as scenery is.
            const Vec3 area = facet.area();
            const bool is_a_floor = is_fixed && area.y > look_tuning.smallest_floor &&
                                    area.y > 0.7f * glm::length(area);
            const bool is_rounded =
                subject.is_creature || (block.make != Block::Make::blockout && !is_a_floor &&
                                        glm::length(area) < look_tuning.biggest_rounded_face);
            facet.treatment.traits |= is_rounded ? format::Batch::rounded : 0;
            facet.treatment.bias = static_cast<std::int16_t>(
                subject.is_creature                                 ? -look_tuning.lead
                : is_rounded                                        ? -look_tuning.lead * 2 / 3
                : is_a_floor && block.make != Block::Make::blockout ? -look_tuning.lead / 3
                                                                    : 0);
        }
        details.push_back({in_units(version.until), studio.add_batches(version.facets, {}, tint)});
    }
    look.shape.details = studio.add(details);
    triangles = triangle_count(versions[0].facets);
    return look;
}

} // namespace romp::cook::picture
