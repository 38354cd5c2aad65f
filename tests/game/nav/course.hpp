// Obstacle courses, and routes across them with no creature to walk them.
#pragma once

#include "game/nav/navigation.hpp"
#include "game/stage.hpp"

namespace romp::test {

inline constexpr nav::Gauge small_walker{0.18f, 0.5f};
inline constexpr nav::Gauge sheep_sized{0.35f, 0.9f};
inline constexpr nav::Gauge horse_sized{0.45f, 1.9f};

inline Placement slab_at(Vec3 bottom_centre, Vec3 size, float yaw = 0,
                         Blockout::Form form = Blockout::Form::box, std::uint32_t steps = 8) {
    return {.block = std::string(blockout_id),
            .position = bottom_centre,
            .yaw_degrees = yaw,
            .blockout = Blockout{.form = form, .size = size, .steps = steps}};
}

inline Placement link_at(Vec3 from, NavLink link) {
    return {.block = std::string(marker_id), .position = from, .nav_link = link};
}

inline Placement volume_at(Vec3 middle, Vec3 size) {
    return {.block = std::string(marker_id), .position = middle, .nav_volume = NavVolume{size}};
}

/// A course whose map is its own, and is brought up to date for each question.
struct Course : Stage {
    explicit Course(const std::vector<Placement>& things, const NavProfile& profile = {})
        : Stage(level_of(things)), map(profile) {}

    const Navigation& navigation() const { return *world.systems().navigation; }

    nav::Search search(Vec3 from, Vec3 to, nav::Gauge gauge = small_walker) {
        nav::Search found(from, to, gauge);
        ++asked;
        while (!found.is_over()) {
            nav::Shift shift(map, navigation().surveyor(), asked, 0);
            shift.trust_since(asked);
            while (!found.is_over() && !shift.is_over()) {
                found.step(shift);
            }
            tiles_baked += shift.tiles_baked();
        }
        return found;
    }

    /// Of the route, if there is one.
    std::optional<float> length(Vec3 from, Vec3 to, nav::Gauge gauge = small_walker) {
        const nav::Search found = search(from, to, gauge);
        return found.stage() == nav::Search::Stage::found
                   ? std::optional(nav::length_of(found.route()))
                   : std::nullopt;
    }

    bool joins(Vec3 from, Vec3 to, nav::Gauge gauge = small_walker) {
        return length(from, to, gauge).has_value();
    }

    nav::Map map;
    Tick asked = 0;
    int tiles_baked = 0;
};

} // namespace romp::test
