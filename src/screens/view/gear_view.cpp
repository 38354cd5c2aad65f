#include "screens/view/gear_view.hpp"

namespace romp {
namespace {

constexpr struct {
    float swung_length = 1;
    float other_length = 0.5f;
    float ball = 0.3f;
    float held_at = 0.1f;   ///< Of its length.
    float sighting = 0.08f; ///< A tool that is aimed is held this much higher, in first person.
    /// A swing's end is followed by this share a tick, or the tool would snap back.
    float following = 0.35f;
} gear_look;

} // namespace

void GearView::follow(const World& world) {
    const std::map<PlayerId, Grip> last = std::exchange(grips_, {});
    for (const Player* player : world.players().all()) {
        const AvatarState& avatar = player->avatar.now();
        if (player->avatar.thing() == ThingId::none || avatar.gear.held().empty()) {
            continue;
        }
        Pose grip = player->avatar.grip();
        const Block* held = world.blocks().find(avatar.gear.held());
        if (avatar.first_person && held != nullptr && cast_.toy(*held).grip) {
            grip.position += gear_look.sighting * (y_axis + grip.rotation * y_axis);
        }
        const auto before = last.find(player->id);
        if (before != last.end() && !player->bat.swinging()) {
            grip.rotation =
                romp::blend(before->second.now.rotation, grip.rotation, gear_look.following);
        }
        grips_[player->id] = {before != last.end() ? before->second.now : grip, grip};
    }
}

Mat4 GearView::fitted(const Block& block) const {
    Bounds bounds;
    for (const Toy::Part& part : cast_.toy(block).parts) {
        bounds.add(part.model->bounds);
    }
    const float wanted = block.kind != Block::Kind::tool          ? gear_look.ball
                         : block.gesture == Block::Gesture::swing ? gear_look.swung_length
                                                                  : gear_look.other_length;
    const Vec3 size = bounds.size();
    const float scale = wanted * block.size / std::max({size.x, size.y, size.z, 0.01f});
    if (const std::optional<Pose>& grip = cast_.toy(block).grip) {
        return Pose{}.matrix(Vec3(scale)) * grip->inverse().matrix();
    }
    return Pose{-(bounds.bottom_centre() + y_axis * (gear_look.held_at * size.y)) * scale}.matrix(
        Vec3(scale));
}

void GearView::draw(DrawList& list, const World& world, const Player& player, float blend) const {
    const AvatarState& avatar = player.avatar.now();
    const auto draw_tool = [&](const std::string& id, const Pose& pose, Vec3 glow) {
        if (const Block* block = world.blocks().find(id)) {
            Cast::draw_toy(list, cast_.toy(*block), pose.matrix() * fitted(*block),
                           {.clock = list.seconds}, {.glow = glow, .paint = block->paint});
        }
    };
    if (const auto grip = grips_.find(player.id); grip != grips_.end()) {
        draw_tool(avatar.gear.held(), romp::blend(grip->second.before, grip->second.now, blend),
                  {});
    }
    for (const Gear::Lying& lying : avatar.gear.lying()) {
        const Vec3 at = lying.position + lying.velocity * ((blend - 1) * tick_seconds);
        const bool is_near = &lying == avatar.gear.near(avatar.place);
        const float pulse = is_near ? 0.5f + 0.5f * sine(6 * list.seconds) : 0;
        const Quat lain = turn_by_yaw(lying.yaw) * turn_about(x_axis, 1.4f);
        draw_tool(lying.tool, {at + y_axis * 0.1f - flat(lain * y_axis) * 0.25f, lain},
                  Vec3(0.16f, 0.12f, 0.03f) * pulse);
        if (lying.velocity == Vec3()) {
            const float radius = 0.55f + 0.04f * pulse;
            list.instances.push_back(
                {.model = cast_.ring.get(),
                 .transform = Pose{at + y_axis * 0.01f}.matrix({radius, 1, radius}),
                 .glow = Vec3(0.3f),
                 .casts_shadow = false});
        }
    }
}

} // namespace romp
