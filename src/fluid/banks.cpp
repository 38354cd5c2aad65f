#include "fluid/banks.hpp"

#include "base/ids.hpp"
#include "physics/physics.hpp"

#include <algorithm>

namespace romp::fluid {
namespace {

constexpr struct {
    float plot_side = 1;
    /// Of the surfaces near a drop, only so many are thought about.
    std::size_t most_candidates = 8;
    /// Walls that face each other this squarely, with less room than this, have a drop trapped.
    float opposed = -0.7f;
    float least_room = 0.8f * spacing;
} banks_tuning;

bool meet(const Bounds& one, const Bounds& other) {
    return one.low.x <= other.high.x && other.low.x <= one.high.x && one.low.y <= other.high.y &&
           other.low.y <= one.high.y && one.low.z <= other.high.z && other.low.z <= one.high.z;
}

std::uint64_t plot_key(Vec3 point) {
    constexpr int bits = 21;
    const glm::u64vec3 plot(glm::ivec3(glm::floor(point / banks_tuning.plot_side)) +
                            (1 << (bits - 1)));
    return plot.x | plot.y << bits | plot.z << (2 * bits);
}

bool has_kind(const Shape& shape, Solid::Kind kind) {
    return std::ranges::contains(shape, kind, &Solid::kind);
}

/// Whether the nearest point of `far` is level with `near` or behind it, as at the seam of two
/// tiles.
bool hides(const Gap& near, const Gap& far) {
    constexpr float slack = 0.004f;
    const float alike = glm::dot(near.normal, far.normal);
    return alike > 0.98f || (alike > 0 && near.metres - far.metres * alike < slack);
}

bool traps(const Gap& one, const Gap& other) {
    return glm::dot(one.normal, other.normal) < banks_tuning.opposed &&
           one.metres + other.metres < banks_tuning.least_room;
}

} // namespace

float Banks::look_ahead(float speed) const {
    return margin_ + speed * tick_seconds;
}

void Banks::divide(std::span<const Drop> drops) {
    plots_.clear();
    plot_at_.clear();
    plot_of_drop_.resize(drops.size());
    // They come in rows, so a run of them shares a plot.
    for (std::size_t index = 0; index < drops.size();) {
        const Vec3 corner =
            glm::floor(drops[index].position / banks_tuning.plot_side) * banks_tuning.plot_side;
        const Bounds square{corner, corner + banks_tuning.plot_side};
        const std::uint16_t plot =
            plot_at_.try_emplace(plot_key(square.centre()), plots_.size()).first->second;
        Bounds run;
        float fastest_squared = 0;
        do {
            run.add(drops[index].position);
            fastest_squared =
                std::max(fastest_squared, glm::dot(drops[index].velocity, drops[index].velocity));
            plot_of_drop_[index++] = plot;
        } while (index < drops.size() &&
                 meet(square, {drops[index].position, drops[index].position}));
        const float ahead = look_ahead(std::sqrt(fastest_squared));
        plots_.resize(plot_at_.size());
        plots_[plot].bounds.add(Bounds{run.low - ahead, run.high + ahead});
    }
}

void Banks::survey(const Physics& physics, std::span<const Drop> drops, float margin) {
    margin_ = margin;
    divide(drops);
    parts_.clear();
    near_.clear();
    faces_.clear();
    known_.clear();
    for (Plot& plot : plots_) {
        plot.parts.first = near_.size();
        for (const BodyId body : physics.bodies_within(plot.bounds)) {
            const Parts parts = parts_of(physics, body, plot.bounds);
            for (std::size_t part = parts.first; part < parts.end; ++part) {
                if (meet(parts_[part].obstacle.bounds, plot.bounds)) {
                    near_.push_back(static_cast<std::uint32_t>(part));
                }
            }
        }
        plot.parts.end = near_.size();
    }
}

Banks::Parts Banks::parts_of(const Physics& physics, BodyId body, const Bounds& near) {
    if (const auto known = known_.find(body); known != known_.end()) {
        return known->second;
    }
    const std::size_t first = parts_.size();
    Part part{
        .body = body, .velocity = physics.velocity(body), .pivot = physics.centre_of_mass(body)};
    const auto add = [&](const Obstacle& obstacle) {
        part.obstacle = obstacle;
        parts_.push_back(part);
    };

    const Shape& shape = physics.shape(body);
    const bool is_ground = has_kind(shape, Solid::Kind::field);
    const bool is_concave = is_ground || has_kind(shape, Solid::Kind::mesh);
    const auto add_surface = [&](std::span<const Vec3> corners, bool is_convex) {
        if (is_convex) {
            add(Obstacle::convex(corners, faces_));
            return;
        }
        for (std::size_t corner = 0; corner + 2 < corners.size(); corner += 3) {
            const auto triangle = Obstacle::triangle(corners.subspan(corner).first<3>(), is_ground);
            if (triangle && meet(triangle->bounds, near)) {
                add(*triangle);
            }
        }
    };

    if (is_concave || has_kind(shape, Solid::Kind::hull)) {
        physics.trace_surface(body, is_concave ? near : physics.bounds(body),
                              std::cref(add_surface));
    } else {
        const Pose pose = physics.pose(body);
        for (const Solid& solid : shape) {
            add(Obstacle::of(solid, pose));
        }
    }
    const Parts parts{first, parts_.size()};
    if (!is_concave) {
        known_.emplace(body, parts);
    }
    return parts;
}

std::size_t Banks::find(std::size_t index, const Drop& drop, Walls& walls) const {
    struct Candidate {
        float metres;
        Vec3 normal;
        const Part* part;

        Gap gap() const { return {metres, normal}; }
    };
    std::array<Candidate, banks_tuning.most_candidates + 1> room; // NOLINT(*-member-init): speed.
    std::size_t count = 0;

    const float ahead = look_ahead(glm::length(drop.velocity));
    const Bounds round{drop.position - ahead, drop.position + ahead};
    const Parts parts = plots_[plot_of_drop_[index]].parts;
    for (std::size_t each = parts.first; each < parts.end; ++each) {
        const Part& part = parts_[near_[each]];
        if (!meet(part.obstacle.bounds, round)) {
            continue;
        }
        if (const Gap gap = part.obstacle.gap_to(drop.position, faces_); gap.metres < ahead) {
            std::size_t slot = count;
            for (; slot > 0 && room[slot - 1].metres > gap.metres; --slot) {
                room[slot] = room[slot - 1];
            }
            room[slot] = {gap.metres, gap.normal, &part};
            count = std::min(count + 1, banks_tuning.most_candidates);
        }
    }

    // A trapped drop goes into the wall that it is deeper in, since two that fought would burst.
    const std::span<const Candidate> candidates(room.data(), count);
    std::size_t found = 0;
    for (std::size_t slot = 0; slot < count && found < most_walls; ++slot) {
        const Gap gap = candidates[slot].gap();
        if (std::ranges::none_of(candidates.subspan(slot + 1),
                                 [&](const Candidate& other) { return traps(gap, other.gap()); }) &&
            std::ranges::none_of(std::span(walls).first(found),
                                 [&](const Wall& wall) { return hides(wall.gap, gap); })) {
            const Part& part = *candidates[slot].part;
            const Vec3 swing = glm::cross(part.velocity.angular, drop.position - part.pivot);
            walls[found++] = {gap, part.velocity.linear + swing, part.body};
        }
    }
    return found;
}

} // namespace romp::fluid
