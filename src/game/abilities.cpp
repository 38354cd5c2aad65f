// `Systems`: the checked ways to act on a world. Whatever comes through here may be from a script.
#include "game/systems.hpp"

namespace romp {
namespace {

struct AbilityLimits {
    float top_push = 60;
    float most_turns = 1000;
    float most_gravity = 10;
    float brightest = 10;
    std::size_t longest_name = 64;
    float smallest_zone = 0.05f;
    float biggest_zone = 1000;
    /// A wheel may start in the lawn, and lift its cart. Nothing starts deeper than this.
    float deepest_spawn = 0.5f;
};

constexpr AbilityLimits limits;

bool is_layer(int layer) {
    return layer >= 0 && layer < Conduct::layer_count;
}

Vec3 as_colour(Vec3 colour) {
    return glm::round(glm::clamp(colour, 0.0f, 1.0f) * 1000.0f) / 1000.0f + 0.0f;
}

/// Whether the level has placed it or pinned it as a prop.
bool keeps_still(const Level& level, std::string_view asset) {
    return std::ranges::contains(level.settings.pinned, asset) ||
           std::ranges::any_of(level.things, [&](const auto& entry) {
               const auto& [id, thing] = entry;
               return thing.block == model_id && thing.asset == asset;
           });
}

/// As the level has it, and otherwise alive if it can be. Empty if no such model is here.
std::string block_for_asset(const Systems& systems, std::string_view asset) {
    for (const auto& [id, creature] : systems.creatures.all()) {
        if (const Block& block = *systems.things.at(id).block;
            block.fitted && block.asset == asset) {
            return block.id;
        }
    }
    const bool is_a_prop = systems.blocks.share(model_id, asset) != nullptr;
    for (const Block& block : systems.blocks.all()) {
        if (block.fitted && block.is_creature() && block.asset == asset &&
            !(is_a_prop && keeps_still(systems.editor.level(), asset))) {
            return block.id;
        }
    }
    return std::string(is_a_prop ? model_id : "");
}

} // namespace

std::optional<Pose> Systems::pose(ThingId id) const {
    return exists(id) ? std::optional(mover.pose(id)) : std::nullopt;
}

std::optional<Vec3> Systems::velocity(ThingId id) const {
    return exists(id) ? std::optional(mover.velocity(id)) : std::nullopt;
}

bool Systems::push(ThingId id, Vec3 velocity, std::optional<Vec3> point) {
    if (!exists(id) || !is_finite(velocity) || (point && !within_level(*point))) {
        return false;
    }
    const Vec3 tamed = glm::clamp(velocity, -Level::reach, Level::reach);
    mover.push(id, limit_length(tamed, limits.top_push), point);
    return true;
}

bool Systems::move(ThingId id, Vec3 to, float seconds) {
    if (!is_free(id) || !within_level(to) || std::isnan(seconds)) {
        return false;
    }
    mover.move(id, to, seconds);
    if (seconds <= 0) {
        editor.note(id, Editor::Deed::moved);
    }
    return true;
}

bool Systems::turn(ThingId id, float angle, float seconds) {
    if (!is_free(id) || std::isnan(angle) || std::isnan(seconds)) {
        return false;
    }
    const float most = 2 * pi * limits.most_turns;
    mover.turn(id, std::clamp(angle, -most, most), seconds);
    if (seconds <= 0) {
        editor.note(id, Editor::Deed::moved);
    }
    return true;
}

bool Systems::turn_to(ThingId id, Quat rotation) {
    if (!is_free(id) || !(std::abs(glm::length(rotation) - 1) < 0.01f)) {
        return false;
    }
    const Quat wanted =
        creatures.find(id) != nullptr ? turn_by_yaw(yaw_of(rotation * z_axis)) : rotation;
    mover.turn(id, glm::normalize(wanted * glm::conjugate(mover.pose(id).rotation)));
    editor.note(id, Editor::Deed::moved);
    return true;
}

bool Systems::change_conduct(ThingId id, const auto& change) {
    if (!exists(id)) {
        return false;
    }
    Conduct conduct = things.at(id).conduct;
    change(conduct);
    things.set_conduct(id, conduct);
    if (const Creature* creature = creatures.find(id); creature != nullptr && creature->ragdoll) {
        creature->ragdoll->set_conduct(physics, conduct);
    }
    return true;
}

bool Systems::set_gravity(ThingId id, float factor) {
    return !std::isnan(factor) && change_conduct(id, [&](Conduct& conduct) {
        conduct.gravity_factor = std::clamp(factor, -limits.most_gravity, limits.most_gravity);
    });
}

bool Systems::set_layer(ThingId id, int layer) {
    return is_layer(layer) && change_conduct(id, [&](Conduct& conduct) {
               conduct.layer = static_cast<std::uint8_t>(layer);
           });
}

bool Systems::set_layers_collide(int first, int second, bool collide) {
    if (!is_layer(first) || !is_layer(second)) {
        return false;
    }
    physics.set_layers_collide(first, second, collide);
    return true;
}

bool Systems::listen_for_touches(ThingId id, bool listens) {
    return change_conduct(id, [&](Conduct& conduct) { conduct.listens = listens; });
}

bool Systems::light(ThingId id, Vec3 colour, float strength) {
    if (!exists(id) || !is_finite(colour) || std::isnan(strength)) {
        return false;
    }
    things.set_light(id, as_colour(colour), std::clamp(strength, 0.0f, limits.brightest));
    return true;
}

bool Systems::animate(ThingId id, std::string_view animation) {
    if (!exists(id) || animation.size() > limits.longest_name) {
        return false;
    }
    things.animate(id, animation);
    return true;
}

ThingId Systems::add_zone(Vec3 bottom_centre, Vec3 size, ThingId again) {
    if (!within_level(bottom_centre) || !is_finite(size) || !things.has_room_for(1)) {
        return ThingId::none;
    }
    const ThingId id = again != ThingId::none ? again : things.next_id();
    things.add_zone(id, bottom_centre, glm::clamp(size, limits.smallest_zone, limits.biggest_zone));
    return id;
}

ThingId Systems::spawn(std::string_view block, Vec3 position, float yaw) {
    return std::isfinite(yaw) ? spawn(block, Pose{position, turn_by_yaw(std::fmod(yaw, 2 * pi))})
                              : ThingId::none;
}

ThingId Systems::spawn(std::string_view block, Pose pose, ThingId again) {
    Placement placement{.block = std::string(block_id_of(block))};
    if (blocks.find(placement.block) == nullptr) {
        placement = {.block = block_for_asset(*this, block), .asset = std::string(block)};
    }
    const bool is_a_turn = std::abs(glm::length(pose.rotation) - 1) < 0.01f;
    if (!within_level(pose.position) || !is_a_turn || !things.can_make(placement) ||
        !things.has_room_for(1)) {
        return ThingId::none;
    }
    const ThingId id = again != ThingId::none ? again : things.next_id();
    const float ground = physics.ground_height(pose.position);
    pose.position.y = pose.position.y < ground - limits.deepest_spawn ? ground : pose.position.y;
    placement.move_to(pose);
    if (things.block_for(placement).is_creature()) {
        placement.variant = editor.variant_for(id);
        placement.tilt = unturned;
    }
    things.add(id, placement);
    if (editor.in_gesture()) {
        journal.raise({.kind = Event::Kind::placed, .thing = id, .point = placement.position});
    }
    editor.note(id, Editor::Deed::spawned);
    return id;
}

bool Systems::remove(ThingId id) {
    if (!exists(id)) {
        return false;
    }
    things.remove(id);
    editor.note(id, Editor::Deed::removed);
    return true;
}

bool Systems::paint(ThingId id, std::optional<Vec3> colour) {
    if (!exists(id) || (colour && !is_finite(*colour))) {
        return false;
    }
    things.restyle(id, colour.transform(as_colour), things.at(id).origin.size);
    editor.note(id, Editor::Deed::painted);
    return true;
}

bool Systems::revise(ThingId id, Placement placement) {
    if (!exists(id) || things.at(id).is_zone() || things.at(id).is_piece() ||
        !is_valid(placement)) {
        return false;
    }
    const Placement& origin = things.at(id).origin;
    placement.block = origin.block;
    placement.asset = origin.asset;
    placement.parent = origin.parent;
    if (placement.body.layer != origin.body.layer) {
        set_layer(id, static_cast<int>(placement.body.layer));
    }
    things.revise(id, placement);
    family.bind({id});
    return true;
}

bool Systems::resize(ThingId id, float size) {
    if (!exists(id) || creatures.find(id) != nullptr || things.at(id).remains || std::isnan(size)) {
        return false;
    }
    // Sizes come in steps, so that the physics can share their shapes.
    mover.resize(id,
                 std::round(std::clamp(size, Placement::smallest, Placement::biggest) * 100) / 100);
    editor.note(id, Editor::Deed::resized);
    return true;
}

JointId Systems::rope(const Anchor& from, const Anchor& to, std::optional<float> length) {
    const float metres = length.value_or(glm::distance(from.point, to.point));
    return noted(joints.make(Joint::Kind::rope, from, to, x_axis, metres));
}

JointId Systems::glue(ThingId first, ThingId second, std::optional<Vec3> point) {
    const ThingId stuck = second == ThingId::none ? first : second;
    if (!exists(stuck)) {
        return JointId::none;
    }
    const Vec3 at = point.value_or(bounds(stuck).centre());
    return noted(joints.make(Joint::Kind::glue, {first, at}, {second, at}, x_axis, 0));
}

JointId Systems::hinge(ThingId first, ThingId second, Vec3 point, Vec3 axis) {
    return noted(joints.make(Joint::Kind::hinge, {first, point}, {second, point}, axis, 0));
}

bool Systems::motor(JointId id, float degrees_per_second, float strength) {
    return joints.set_motor(id, {degrees_per_second, strength}) && noted(id) == id;
}

bool Systems::remove_joint(JointId id) {
    return joints.remove(id) && noted(id) == id;
}

bool Systems::is_free(ThingId id) const {
    const Creature* creature = creatures.find(id);
    return exists(id) && things.at(id).handling != Thing::Handling::carried &&
           (creature == nullptr || !creature->held);
}

JointId Systems::noted(JointId id) {
    editor.note(id);
    return id;
}

} // namespace romp
