#include "screens/view/held_things.hpp"

namespace romp {
namespace {

/// The share of a gap to close in `seconds`, at any frame rate.
float closing(float rate, float seconds) {
    return 1 - std::exp(-rate * seconds);
}

Pose bat_pose(const command::Swing& aim, float angle, float raised) {
    const Vec3 level = bat_direction(aim, angle);
    return {swing_pivot(aim), turn_by_yaw(yaw_of(level)) * turn_about(x_axis, pi / 2 - raised)};
}

/// It drops from the shoulder into the level arc before it reaches anything.
Pose swinging_pose(const command::Swing& aim, float age) {
    return bat_pose(aim, swing_angle(age), 0.9f * eased(0.08f, 0, age));
}

/// Held in the air, a creature runs on the spot.
BonePoses paddling(const Anatomy& anatomy, float seconds) {
    BonePoses poses = anatomy.rest_poses();
    int legs = 0;
    for (std::size_t index = 1; index < poses.size(); ++index) {
        const Anatomy::Bone& bone = anatomy.bones[index];
        poses[index] = poses[bone.parent] * Pose{bone.joint - anatomy.bones[bone.parent].joint};
        if (bone.role == Anatomy::Role::upper_leg) {
            const float way = (legs + legs / 2) % 2 == 0 ? 1 : -1;
            poses[index].rotation *= turn_about(x_axis, 0.4f * way * sine(11 * seconds));
            ++legs;
        }
    }
    return poses;
}

float ring_radius_for(const Block& block, float size) {
    return 0.55f * size * glm::length(flat(bounds_of(block.shape).size())) + 0.05f;
}

} // namespace

void HeldThings::advance(float seconds, const Markers& markers, const World& world,
                         const Player& player, float blend) {
    seconds_ += seconds;
    advance_bat(seconds, markers, world, player, blend);
    advance_tool(seconds, markers);
    if (!markers.ghost) {
        ghost_size_ = 0;
        return;
    }
    const Vec3 goal = markers.ghost->pose.position;
    ghost_position_ =
        ghost_size_ == 0 ? goal : glm::mix(ghost_position_, goal, closing(24, seconds));
    ghost_lag_ =
        glm::mix(ghost_lag_, limit_length(goal - ghost_position_, 0.5f), closing(12, seconds));
    ghost_size_ = glm::mix(std::max(ghost_size_, 0.3f), 1.0f, closing(20, seconds));
}

void HeldThings::advance_bat(float seconds, const Markers& markers, const World& world,
                             const Player& player, float blend) {
    if (const auto& swing = player.bat.swinging(); swing && swing->aim.by == ThingId::none) {
        const float age = seconds_in(world.now() - swing->began) + (blend - 1) * tick_seconds;
        const Pose level = swinging_pose(swing->aim, age);
        bat_block_ = swing->aim.tool;
        bat_ = bat_size_ > 0 ? romp::blend(bat_, level, progress(-0.02f, 0.05f, age)) : level;
        bat_size_ = 1;
        seconds_since_swing_ = 0;
        return;
    }
    seconds_since_swing_ += seconds;
    if (markers.bat) {
        bat_block_ = markers.bat->tool;
        // Wound right back, it stands clear of what it is aimed at.
        Pose ready = bat_pose(*markers.bat, from_degrees(-195), 1.1f + 0.06f * sine(3 * seconds_));
        ready.position.y = std::max(ready.position.y - 0.25f,
                                    world.physics().ground_height(ready.position) + 0.3f);
        const float rate = glm::mix(1.0f, 18.0f, progress(0.05f, 0.4f, seconds_since_swing_));
        bat_ = bat_size_ > 0 ? romp::blend(bat_, ready, closing(rate, seconds)) : ready;
    }
    bat_size_ = approach(bat_size_, markers.bat ? 1 : 0, 8 * seconds);
}

void HeldThings::advance_tool(float seconds, const Markers& markers) {
    seconds_since_use_ += seconds;
    if (!markers.tool) {
        tool_size_ = 0;
        return;
    }
    if (std::exchange(tool_uses_, markers.tool->uses) < markers.tool->uses) {
        seconds_since_use_ = 0;
    }
    const Vec3 goal = markers.tool->point;
    tool_position_ = tool_size_ == 0 ? goal : glm::mix(tool_position_, goal, closing(30, seconds));
    tool_size_ = glm::mix(std::max(tool_size_, 0.3f), 1.0f, closing(20, seconds));
}

void HeldThings::draw(DrawList& list, const Markers& markers, const World& world,
                      const Player& player) const {
    if (bat_size_ > 0) {
        draw_bat(list, world.blocks().find(bat_block_), bat_.matrix(Vec3(eased(0, 1, bat_size_))));
    }
    if (markers.tool) {
        draw_tool(list, *markers.tool, player.avatar.now().walking);
    }
    if (markers.ghost) {
        draw_ghost(list, *markers.ghost);
        const Block& block = *markers.ghost->block;
        draw_ring(list, markers.ghost->pose.position, ring_radius_for(block, block.size));
    }
    draw_landing(list, world, player);
    if (markers.target) {
        draw_ring(list, *markers.target, 0.3f);
    }
}

void HeldThings::draw_landing(DrawList& list, const World& world, const Player& player) const {
    const Hold* hold = player.hand.carried();
    if (const Thing* thing = hold != nullptr ? world.things().find(hold->thing) : nullptr) {
        const Vec3 scale = thing->look.scale();
        draw_ring(list, hold->spot, ring_radius_for(*thing->block, std::max(scale.x, scale.z)));
    }
}

void HeldThings::draw_anothers(DrawList& list, const World& world, const Player& player,
                               float blend) const {
    draw_landing(list, world, player);
    if (const auto& swing = player.bat.swinging(); swing && swing->aim.by == ThingId::none) {
        const float age = seconds_in(world.now() - swing->began) + (blend - 1) * tick_seconds;
        draw_bat(list, world.blocks().find(swing->aim.tool),
                 swinging_pose(swing->aim, age).matrix());
    }
}

void HeldThings::draw_swing(DrawList& list, const SwingInProgress& swing, Tick tick,
                            const Blocks& blocks) const {
    draw_bat(list, blocks.find(swing.aim.tool),
             swinging_pose(swing.aim, seconds_in(tick - swing.began)).matrix());
}

void HeldThings::draw_bat(DrawList& list, const Block* block, const Mat4& placed) const {
    if (block != nullptr) {
        Cast::draw_toy(list, cast_.toy(*block), placed * Pose{}.matrix(Vec3(block->size)),
                       {.clock = seconds_}, {.paint = block->paint});
    }
}

void HeldThings::draw_tool(DrawList& list, const Markers::InHand& tool, bool is_in_a_hand) const {
    if (tool.link_from) {
        cast_.fastenings.draw_beads(list, *tool.link_from, tool_position_, seconds_);
    }
    if (is_in_a_hand) {
        return;
    }
    // It floats on the line of sight, so that it is never buried in what it points at and is the
    // same size on screen wherever that is.
    const Camera& camera = list.camera;
    const Vec3 away = normalized_or(tool_position_ - camera.eye, z_axis);
    const float distance = std::min(0.6f * glm::distance(camera.eye, tool_position_), 4.0f);
    const float dab = std::exp(-7 * seconds_since_use_) * sine(26 * seconds_since_use_);
    const Quat facing = glm::quat_cast(glm::transpose(glm::mat3(camera.view())));
    const Pose pose{camera.eye + away * distance,
                    facing * turn_about(z_axis, -0.6f + 0.6f * dab + 0.04f * sine(3 * seconds_)) *
                        turn_by_yaw(-0.35f)};
    const std::size_t first = list.instances.size();
    Cast::draw_toy(list, cast_.toy(*tool.block), pose.matrix(Vec3(0.12f * distance * tool_size_)),
                   {.clock = seconds_}, {.glow = Vec3(0.04f), .paint = tool.block->paint});
    for (Instance& instance : std::span(list.instances).subspan(first)) {
        instance.casts_shadow = false;
    }
}

void HeldThings::draw_ghost(DrawList& list, const Markers::Ghost& ghost) const {
    // It trails behind the pointer, as if hanging from it.
    const Vec3 swing = glm::cross(y_axis, ghost_lag_);
    const Pose pose{ghost_position_ + y_axis * (0.22f + 0.035f * sine(5 * seconds_)),
                    turn_about(normalized_or(swing, x_axis), glm::length(swing) * 0.7f) *
                        ghost.pose.rotation};
    const Flourish flourish{
        .warp = pose.matrix(Vec3(ghost_size_)), .glow = Vec3(0.04f), .paint = ghost.block->paint};
    if (!ghost.block->is_creature()) {
        Cast::draw_toy(list, cast_.toy(*ghost.block), Pose{}.matrix(Vec3(ghost.block->size)),
                       {.clock = seconds_}, flourish);
        return;
    }
    if (ghost.block->anatomy) {
        cast_.draw_creature(list, *ghost.block, cast_.costume(ghost.variant),
                            paddling(*ghost.block->anatomy, seconds_),
                            {.mood = Expression::Mood::delighted, .seconds = seconds_}, flourish);
        return;
    }
    const float kick = 16 * sine(9 * seconds_);
    const Figure flying{.nod = -8,
                        .tilt = 0.4f * kick,
                        .left_arm = {-10, 128 + kick, 25},
                        .right_arm = {-10, 128 - kick, 25},
                        .left_leg = {26 + 1.4f * kick, 9, 48 + kick},
                        .right_leg = {26 - 1.4f * kick, 9, 48 - kick}};
    cast_.draw_figure(list, ghost.variant, flying, {}, {.mood = Expression::Mood::delighted},
                      flourish);
}

void HeldThings::draw_ring(DrawList& list, Vec3 point, float radius) const {
    const float size = radius * (1 + 0.04f * sine(6 * seconds_));
    list.instances.push_back({.model = cast_.ring.get(),
                              .transform = Pose{point + y_axis * 0.015f}.matrix({size, 1, size}),
                              .glow = Vec3(0.3f),
                              .casts_shadow = false});
}

} // namespace romp
