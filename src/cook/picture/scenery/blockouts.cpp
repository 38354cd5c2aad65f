#include "cook/picture/scenery/blockouts.hpp"

#include "base/colour.hpp"
#include "cook/picture/carving/carving.hpp"
#include "terrain/noise.hpp"

namespace romp::cook::picture {
namespace {

constexpr struct {
    float cell = 1.25f;
    float most_cells = 18; ///< Along a side, until they are as big as they may be.
    float biggest_cell = 2.4f;
    float paleness = 0.87f;
    /// The grain repeats after so many texels, and its texture has room for a quad to run on.
    int period = 96;
    int side = 192;
    float texels_a_metre = 24;
} blockout_tuning;

Indexed grain_picture(bool has_grid) {
    const auto period = static_cast<float>(blockout_tuning.period);
    const auto shade_at = [&](Vec2 texel) {
        const Vec2 at = glm::fract(texel / period);
        const float wander = noise_at(at * 3.0f, 1, 3) + 0.3f * noise_at(at * 8.0f, 2, 8);
        const float rings = noise_at({at.x * 4, at.y * 28 + 1.6f * wander}, 3, 4);
        const Vec2 in_metres = glm::mod(texel, blockout_tuning.texels_a_metre);
        const float line = has_grid && std::min(in_metres.x, in_metres.y) < 1 ? 0.66f : 1;
        return Vec4(Vec3(blockout_tuning.paleness * line * (1 + 0.11f * rings + 0.03f * wander)),
                    1);
    };
    return quantised(painted(blockout_tuning.side, blockout_tuning.side, shade_at),
                     Indexed::few_colours);
}

/// Each form is laid out in a cube from 0 to 1, as assets/blockout.cpp has it.
class Joiner {
public:
    Joiner(const Blockout& cage, const Mat4& place, float coarseness) : cage_(cage), place_(place) {
        for (int axis = 0; axis < 3; ++axis) {
            size_[axis] = glm::distance(warped(Vec3(0.5f) - axis_of(axis) / 2.0f),
                                        warped(Vec3(0.5f) + axis_of(axis) / 2.0f));
        }
        cell_ = coarseness * std::clamp(std::max(size_.x, size_.z) / blockout_tuning.most_cells,
                                        blockout_tuning.cell, blockout_tuning.biggest_cell);
        cells_ = glm::max(glm::ceil(size_ / cell_ - 0.2f), 1.0f);
    }

    float cell() const { return cell_; }

    Facets build() && {
        switch (cage_.form) {
        case Blockout::Form::box:
            add_slice(0, 1, Vec2(0), Vec2(1), cells_.z, true, true);
            break;
        case Blockout::Form::ramp:
            add_slice(0, 1, Vec2(0), {0, 1}, cells_.z, false, true);
            break;
        case Blockout::Form::stairs:
            add_stairs();
            break;
        case Blockout::Form::cylinder:
            add_cylinder();
            break;
        case Blockout::Form::arch:
            add_arch();
            break;
        }
        return std::move(facets_);
    }

private:
    using Sheet = std::function<Vec3(float, float)>;

    static Vec3 axis_of(int axis) { return glm::mat3(1)[axis]; }

    Vec3 warped(Vec3 point) const {
        const auto on_edge = [&](int low) {
            return glm::mix(cage_.corner(low), cage_.corner(low + 1), point.x);
        };
        return place_ * Vec4(glm::mix(glm::mix(on_edge(0), on_edge(2), point.y),
                                      glm::mix(on_edge(4), on_edge(6), point.y), point.z),
                             1);
    }

    /// It faces whoever sees its first number run to the right, and its second upward.
    void add_sheet(int columns, int rows, const Sheet& sheet, bool is_round = false) {
        const auto at = [&](Vec2 place) {
            return warped(
                sheet(place.x / static_cast<float>(columns), place.y / static_cast<float>(rows)));
        };
        for (int cell = 0; cell < columns * rows; ++cell) {
            const Vec2 low = glm::ivec2(cell % columns, cell / columns);
            Facet facet;
            for (const Vec2 step : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
                const Vec2 place = low + step;
                const Vec3 position = at(place);
                if (std::ranges::none_of(facet.corners, [&](const Corner& each) {
                        return glm::distance(each.position, position) < 1e-3f;
                    })) {
                    facet.corners.push_back(
                        {position,
                         is_round
                             ? glm::cross(at(place + Vec2(1, 0)) - at(place - Vec2(1, 0)),
                                          at(low + Vec2(step.x, 1)) - at(low + Vec2(step.x, 0)))
                             : Vec3()});
                }
            }
            if (facet.corners.size() >= 3) {
                for (Corner& corner : facet.corners) {
                    corner.normal = normalized_or(is_round ? corner.normal : facet.area(), y_axis);
                }
                facets_.push_back(std::move(facet));
            }
        }
    }

    /// Across X, from one share of the way toward -Z to another, with its bottom and top at each.
    void add_slice(float from, float to, Vec2 bottom, Vec2 top, int steps, bool has_front,
                   bool has_back, bool has_top = true) {
        const auto at = [=](float across, float along, float up) {
            return Vec3(
                across,
                glm::mix(glm::mix(bottom.x, bottom.y, along), glm::mix(top.x, top.y, along), up),
                1 - glm::mix(from, to, along));
        };
        add_sheet(steps, cells_.y, [&](float u, float v) { return at(1, u, v); });
        add_sheet(steps, cells_.y, [&](float u, float v) { return at(0, 1 - u, v); });
        add_sheet(cells_.x, steps, [&](float u, float v) { return at(u, 1 - v, 0); });
        add_sheet(has_top ? cells_.x : 0, steps, [&](float u, float v) { return at(u, v, 1); });
        add_sheet(has_front ? cells_.x : 0, cells_.y,
                  [&](float u, float v) { return at(u, 0, v); });
        add_sheet(has_back ? cells_.x : 0, cells_.y,
                  [&](float u, float v) { return at(1 - u, 1, v); });
    }

    /// A ramp, with a wedge on it for each step.
    void add_stairs() {
        const int steps = static_cast<int>(cage_.steps);
        add_slice(0, 1, Vec2(0), {0, 1}, steps, false, true, false);
        for (int step = 0; step < steps; ++step) {
            const auto at = [=](float across, float along, float up) {
                const Vec2 shares =
                    (Vec2(along, up) + static_cast<float>(step)) / static_cast<float>(steps);
                return Vec3(across, shares.y, 1 - shares.x);
            };
            add_sheet(cells_.x, 1, [&](float u, float v) { return at(u, 0, v); });
            add_sheet(cells_.x, 1, [&](float u, float v) { return at(u, v, 1); });
            add_sheet(1, 1, [&](float u, float v) { return at(1, u, glm::mix(u, 1.0f, v)); });
            add_sheet(1, 1,
                      [&](float u, float v) { return at(0, 1 - u, glm::mix(1 - u, 1.0f, v)); });
        }
    }

    /// Its ends are square grids, pressed round.
    void add_cylinder() {
        const float across = std::max(size_.x, size_.z);
        const int count = std::max({cells_.x, cells_.z,
                                    across > 3.5f   ? 5
                                    : across > 2    ? 4
                                    : across > 1.1f ? 3
                                                    : 2});
        const auto on_end = [](float u, float v, float height) {
            const Vec2 square = Vec2(u, v) * 2.0f - 1.0f;
            const bool is_wide = std::abs(square.x) > std::abs(square.y);
            const float radius = is_wide ? square.x : square.y;
            const float angle = radius == 0 ? 0
                                : is_wide   ? pi / 4 * square.y / radius
                                            : pi / 2 - pi / 4 * square.x / radius;
            return Vec3(0.5f + radius * cosine(angle) / 2, height, 0.5f - radius * sine(angle) / 2);
        };
        add_sheet(count, count, [&](float u, float v) { return on_end(u, v, 1); });
        add_sheet(count, count, [&](float u, float v) { return on_end(v, u, 0); });
        add_sheet(
            4 * count, cells_.y,
            [](float u, float v) {
                const float angle = 2 * pi * u + pi / 4;
                return Vec3(0.5f + cosine(angle) / 2, v, 0.5f - sine(angle) / 2);
            },
            true);
    }

    /// Rings of quads, from its opening out to its sides and its top.
    void add_arch() {
        constexpr int pieces = 8;
        constexpr float spring = 0.55f;
        std::vector<std::pair<Vec2, Vec2>> spokes;
        for (int row = 0; row < cells_.y; ++row) {
            const float height = spring * static_cast<float>(row) / static_cast<float>(cells_.y);
            spokes.push_back({{0.2f, height}, {0, height}});
        }
        for (int piece = 0; piece <= pieces / 2; ++piece) {
            const float share = 4.0f * static_cast<float>(piece) / pieces;
            spokes.push_back(
                {{0.5f - 0.3f * cosine(share * pi / 4), spring + 0.3f * sine(share * pi / 4)},
                 {0.5f * progress(1, 2, share), glm::mix(spring, 1.0f, progress(0, 1, share))}});
        }
        for (std::size_t spoke = spokes.size() - 1; spoke-- > 0;) {
            const auto [inner, outer] = spokes[spoke];
            spokes.push_back({{1 - inner.x, inner.y}, {1 - outer.x, outer.y}});
        }
        for (const auto& [from, to] : spokes | std::views::pairwise) {
            const auto at = [&](float round, float out, float z) {
                return Vec3(glm::mix(glm::mix(from.first, to.first, round),
                                     glm::mix(from.second, to.second, round), out),
                            z);
            };
            add_sheet(1, 1, [&](float u, float v) { return at(u, v, 1); });
            add_sheet(1, 1, [&](float u, float v) { return at(v, u, 0); });
            add_sheet(1, cells_.z, [&](float u, float v) { return at(u, 0, v); });
            add_sheet(cells_.z, 1, [&](float u, float v) { return at(v, 1, u); });
        }
    }

    const Blockout& cage_;
    Mat4 place_;
    Vec3 size_{};
    float cell_ = 0;
    glm::ivec3 cells_{};
    Facets facets_;
};

} // namespace

Facets blockout_facets(Studio& studio, const Placement& thing, const Mat4& place,
                       float coarseness) {
    const Blockout cage = thing.blockout.value_or(Blockout{});
    const bool has_grid = thing.surface.grid.value_or(true);
    std::optional<format::Texture>& grain = studio.grains.at(has_grid ? 1 : 0);
    grain = grain ? grain : studio.video.add(from_larder(studio.larder, "grains", has_grid, [&] {
        return grain_picture(has_grid);
    }));
    const Vec3 paint = thing.paint ? *thing.paint : Vec3(model_of(cage)->parts[0].material.colour);
    Joiner joiner(cage, place, coarseness);
    const float density = blockout_tuning.texels_a_metre / std::ceil(joiner.cell() / 2.7f);
    // The grain runs along its longer side, and the grid is the world's.
    const bool is_deep = glm::length(place[2]) * cage.size.z > glm::length(place[0]) * cage.size.x;
    const Vec3 along = has_grid ? x_axis : normalized_or(place[is_deep ? 2 : 0], x_axis);
    Facets facets = std::move(joiner).build();
    for (Facet& facet : facets) {
        const Vec3 normal = normalized_or(facet.area(), y_axis);
        const Vec3 across =
            std::abs(normal.y) > 0.6f ? along : glm::normalize(glm::cross(y_axis, normal));
        const Vec3 down = std::abs(normal.y) > 0.6f ? glm::cross(along, y_axis) : y_axis;
        Vec2 low(INFINITY);
        for (Corner& corner : facet.corners) {
            corner.uv =
                Vec2(glm::dot(corner.position, across), glm::dot(corner.position, down)) * density;
            corner.colour = paint;
            corner.tint = paint / blockout_tuning.paleness;
            low = glm::min(low, corner.uv);
        }
        for (Corner& corner : facet.corners) {
            corner.uv -= low - glm::mod(low, static_cast<float>(blockout_tuning.period));
        }
        facet.texture = *grain;
        facet.paleness = blockout_tuning.paleness;
        facet.treatment = {.traits = format::Batch::textured,
                           .fussiness = static_cast<std::uint16_t>(has_grid ? 6 : 3)};
    }
    return facets;
}

format::Rgb tint_of_blockout(const Facets& facets) {
    format::Rgb tint = 0;
    for (int channel = 0; channel < 3 && !facets.empty(); ++channel) {
        const float share = srgb_from_linear(facets[0].corners[0].colour[channel]) /
                            srgb_from_linear(blockout_tuning.paleness);
        tint |= static_cast<format::Rgb>(124 * share) << 8 * channel;
    }
    return tint;
}

} // namespace romp::cook::picture
