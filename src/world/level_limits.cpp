// Checks the parts of a level against the ranges that their fields declare.
#include "terrain/relief.hpp"
#include "world/blocks.hpp"
#include "world/level.hpp"

namespace romp {
namespace {

bool is_within(float value, float low, float high) {
    return value >= low && value <= high;
}

bool is_a_turn(Quat turn) {
    return std::abs(glm::length(turn) - 1) < 0.05f &&
           glm::all(glm::lessThanEqual(glm::abs(Vec4(turn.x, turn.y, turn.z, turn.w)),
                                       Vec4(1.0000004f)));
}

template <class T>
bool fits(const Field& field, const T& value) {
    if constexpr (std::same_as<T, bool>) {
        return true;
    } else if constexpr (std::is_enum_v<T>) {
        return std::to_underlying(value) < field.choices.size();
    } else if constexpr (std::is_arithmetic_v<T>) {
        return is_within(static_cast<float>(value), field.low, field.high);
    } else if constexpr (std::same_as<T, Vec3>) {
        return fits(field, value.x) && fits(field, value.y) && fits(field, value.z);
    } else if constexpr (std::same_as<T, std::string>) {
        return value.size() <= Level::longest_text;
    } else if constexpr (snapshot::Optional<T>) {
        return !value || fits(field, *value);
    } else if constexpr (snapshot::Listed<T>) {
        bool all = true;
        value.fields(
            [&](const Field& each, const auto& member) { all = all && fits(each, member); });
        return all;
    } else {
        return std::ranges::all_of(value, [&](const auto& each) { return fits(field, each); });
    }
}

bool all_fit(const auto&... values) {
    return (fits(Field{}, values) && ...);
}

} // namespace

std::pair<float, float> Placement::scale_range() const {
    return block == model_id ? std::pair(smallest_model, biggest_model)
                             : std::pair(smallest, biggest);
}

bool is_valid(const Placement& thing) {
    const auto [smallest, biggest] = thing.scale_range();
    return within_level(thing.position) && std::abs(thing.yaw_degrees) <= Placement::most_yaw &&
           is_a_turn(thing.tilt) && fits({.low = smallest, .high = biggest}, thing.size) &&
           fits({.low = 1 / Placement::most_stretch, .high = Placement::most_stretch},
                thing.stretch) &&
           all_fit(thing.block, thing.asset, thing.name, thing.paint, thing.body, thing.surface,
                   thing.blockout, thing.light, thing.breakable, thing.bones) &&
           all_fit(thing.jiggle, thing.nav_volume, thing.nav_link) &&
           thing.bones.size() <= Settings::longest_list;
}

bool is_valid(const Settings& settings) {
    return all_fit(settings.name, settings.description, settings.spawn, settings.daylight,
                   settings.grounds, settings.navigation, settings.packs, settings.pinned) &&
           all_fit(settings.water) && settings.water.ponds.size() <= Pond::most &&
           settings.daylight.sun_direction != Vec3(0) &&
           (!settings.daylight.fog || settings.daylight.fog->start < settings.daylight.fog->end) &&
           std::max(settings.packs.size(), settings.pinned.size()) <= Settings::longest_list;
}

bool is_valid(const Terrain& terrain) {
    const auto counts = [](int columns, int rows, int most) {
        return std::min(columns, rows) >= 1 && std::max(columns, rows) <= most;
    };
    const Atlas atlas = terrain.atlas.value_or(Atlas{});
    const Wilds wilds = terrain.wilds.value_or(Wilds{});
    return within_level({terrain.middle.x, 0, terrain.middle.y}) &&
           counts(terrain.columns, terrain.rows, Terrain::most_cells) &&
           is_within(terrain.cell, smallest_cell_of(terrain), Terrain::biggest_cell) &&
           counts(atlas.columns, atlas.rows, Atlas::most_across) && all_fit(atlas.picture) &&
           is_within(wilds.hills, 0, Wilds::highest_hills) &&
           is_within(wilds.props, 0, Wilds::most_props) &&
           is_within(wilds.depth, 0, Wilds::deepest);
}

bool is_valid(const Joint& joint) {
    const auto is_an_end = [](const JointEnd& end) {
        return end.bone < Anatomy::most_bones && within_level(end.frame.position) &&
               is_a_turn(end.frame.rotation);
    };
    return std::to_underlying(joint.kind) < Joint::kind_names.size() && !joint.by_parent &&
           joint.ends[0].thing != joint.ends[1].thing &&
           std::ranges::all_of(joint.ends, is_an_end) &&
           (joint.is_rigid()
                ? joint.length == 0
                : is_within(joint.length, Joint::shortest_rope, Joint::longest_rope)) &&
           (joint.kind == Joint::Kind::hinge || joint.motor == Motor{}) &&
           std::abs(joint.motor.degrees_per_second) <= Motor::top_speed &&
           is_within(joint.motor.strength, 0, Motor::most_strength);
}

} // namespace romp
