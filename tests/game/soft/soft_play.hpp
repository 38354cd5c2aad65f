// A stage with short ways to measure soft things.
#pragma once

#include "game/building_site.hpp"

namespace romp::test {

inline Placement squishy(std::string block, Vec3 position = {}, float squish = usual_squish) {
    return {.block = std::move(block), .position = position, .body = {.squish = squish}};
}

struct SoftPlay : Stage {
    /// Their ids count from 1.
    explicit SoftPlay(const std::vector<Placement>& things = {}, int threads = 1)
        : Stage(level_of(things), threads) {}

    BodyId body(ThingId id) const { return world.things().at(id).body; }
    Vec3 velocity(ThingId id) const { return world.physics().velocity(body(id)).linear; }
    bool is_asleep(ThingId id) const { return world.physics().is_asleep(body(id)); }
    bool is_soft(ThingId id) const { return world.physics().soft_pose(body(id)).form != nullptr; }

    /// In the world.
    std::vector<Vec3> nodes(ThingId id) const {
        std::vector<Vec3> points(std::from_range, world.physics().soft_pose(body(id)).points);
        for (Vec3& point : points) {
            point = world.physics().pose(body(id)) * point;
        }
        return points;
    }
    /// The farthest that a node is from where it would be if the thing were hard.
    float dent(ThingId id) const {
        const SoftPose pose = world.physics().soft_pose(body(id));
        float deepest = 0;
        for (const auto& [point, rest] : std::views::zip(pose.points, pose.form->rest)) {
            deepest = std::max(deepest, glm::distance(point, rest));
        }
        return deepest;
    }
    /// Plays on, and gives the most that `measure` comes to.
    float most(float seconds, const auto& measure) {
        float highest = std::numeric_limits<float>::lowest();
        for (long left = std::lround(seconds * ticks_per_second); left > 0; --left) {
            tick();
            highest = std::max(highest, measure());
        }
        return highest;
    }
};

inline constexpr ThingId first{1};
inline constexpr ThingId second{2};
inline constexpr ThingId third{3};

} // namespace romp::test
