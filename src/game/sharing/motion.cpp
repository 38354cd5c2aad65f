#include "game/sharing/motion.hpp"

#include "game/world.hpp"

namespace romp {
namespace {

/// Steps to a metre, or to a unit.
constexpr struct {
    float place = 1024;
    float turn = 4096;
    float manner = 16;
    float hand = 128;
    float gaze = 8;
} motion_steps;

/// The parts of a standing creature, after the two of its pose.
enum BearingPart : std::uint8_t {
    signs = 2,
    posture,
    mood,
    gazed_at,
    left_hand,
    right_hand,
    bearing_end
};

glm::ivec3 in_steps(Vec3 value, float steps) {
    constexpr float most = 1 << 28;
    return is_finite(value) ? glm::ivec3(glm::round(glm::clamp(value * steps, -most, most)))
                            : glm::ivec3();
}

// A rotation goes as its three modified Rodrigues parameters, each from -1 to 1.
void add_pose(PooledList<glm::ivec3>& parts, const Pose& pose) {
    const Quat& q = pose.rotation;
    parts.push_back(in_steps(pose.position, motion_steps.place));
    parts.push_back(
        in_steps(Vec3(q.x, q.y, q.z) / (q.w + std::copysign(1.0f, q.w)), motion_steps.turn));
}

void add_bearing(PooledList<glm::ivec3>& parts, const Creature& creature) {
    const Manner& manner = creature.intent.manner;
    const Gaze& gaze = creature.gaze;
    const int flags = (creature.legwork.grounded ? 1 : 0) | (creature.stance.is_waving() ? 2 : 0) |
                      (manner.hands[0] ? 4 : 0) | (manner.hands[1] ? 8 : 0);
    parts.emplace_back(flags, std::to_underlying(gaze.at),
                       creature.forced_gait ? std::to_underlying(*creature.forced_gait) + 1 : 0);
    parts.push_back(in_steps({manner.crouch, manner.graze, manner.rest}, motion_steps.manner));
    const Perch perch = creature.perch.value_or(Perch{});
    parts.push_back(in_steps({manner.wag, perch.girth, 0}, motion_steps.manner) +
                    glm::ivec3(0, 0, std::to_underlying(perch.mount)));
    parts.push_back(gaze.at == Gaze::At::point ? in_steps(gaze.point, motion_steps.gaze)
                                               : glm::ivec3(std::to_underlying(gaze.thing), 0, 0));
    for (const std::optional<Vec3>& hand : manner.hands) {
        parts.push_back(in_steps(hand.value_or(Vec3()), motion_steps.hand));
    }
}

} // namespace

void Motion::take(const World& world, ThingId id, const Thing& thing) {
    parts.clear();
    const Creature* creature = thing.block->is_creature() ? world.creatures().find(id) : nullptr;
    if (creature == nullptr) {
        form = Form::prop;
        return add_pose(parts, world.physics().pose(thing.body));
    }
    form = static_cast<Form>(std::to_underlying(creature->state()) + 1);
    if (form == Form::standing) {
        add_pose(parts, {world.physics().pose(thing.body).position,
                         creature->perch ? creature->perch->rotation : turn_by_yaw(creature->yaw)});
        return add_bearing(parts, *creature);
    }
    for (const Pose& bone :
         world.creatures().poses(id) |
             std::views::take(std::min<std::size_t>(creature->rig->solid_count, most_parts / 2))) {
        add_pose(parts, bone);
    }
}

bool Motion::is_whole() const {
    if (form <= Form::standing) {
        return parts.size() == (form == Form::prop ? 2 : std::size_t{bearing_end});
    }
    return form <= Form::staggering && !parts.empty() && parts.size() % 2 == 0;
}

Creature::State Motion::state() const {
    return static_cast<Creature::State>(std::max(std::to_underlying(form) - 1, 0));
}

Vec3 Motion::place(std::size_t index) const {
    return glm::clamp(Vec3(parts.at(2 * index)) / motion_steps.place, -2 * Level::reach,
                      2 * Level::reach);
}

Pose Motion::pose(std::size_t index) const {
    const Vec3 lean = glm::clamp(Vec3(parts.at(2 * index + 1)) / motion_steps.turn, -1.0f, 1.0f);
    return {place(index), glm::normalize(Quat(1 - glm::dot(lean, lean), 2.0f * lean))};
}

Motion::Bearing Motion::bearing() const {
    const glm::ivec3 flags = parts.at(signs);
    const auto shares = [this](BearingPart part) {
        return glm::clamp(Vec3(parts.at(part)) / motion_steps.manner, 0.0f, 1.0f);
    };
    const auto hand = [&](BearingPart part, int flag) {
        return (flags.x & flag) != 0 ? std::optional(Vec3(parts.at(part)) / motion_steps.hand)
                                     : std::nullopt;
    };
    return {.grounded = (flags.x & 1) != 0,
            .waving = (flags.x & 2) != 0,
            .gait = flags.z > 0 && flags.z <= std::ssize(gait_names)
                        ? std::optional(static_cast<Gait>(flags.z - 1))
                        : std::nullopt,
            .manner = {.crouch = shares(posture).x,
                       .graze = shares(posture).y,
                       .rest = shares(posture).z,
                       .wag = shares(mood).x,
                       .hands = {hand(left_hand, 4), hand(right_hand, 8)}},
            .gaze = {static_cast<Gaze::At>(flags.y & 3), static_cast<ThingId>(parts.at(gazed_at).x),
                     Vec3(parts.at(gazed_at)) / motion_steps.gaze},
            .perch = parts.at(mood).z != 0
                         ? std::optional(Perch{.mount = static_cast<ThingId>(parts.at(mood).z),
                                               .girth = shares(mood).y})
                         : std::nullopt};
}

void Motion::save(SnapshotWriter& out) const {
    out.write(form);
    out.write(resting);
    out.write(static_cast<std::uint8_t>(parts.size()));
    out.write_bytes(parts.data(), std::span(parts).size_bytes());
}

void Motion::load(SnapshotReader& in) {
    in.read(form);
    in.read(resting);
    parts.resize(in.read<std::uint8_t>());
    in.read_bytes(parts.data(), std::span(parts).size_bytes());
    if (!is_whole()) {
        throw Failure({.sentence = "A thing's motion has parts missing."});
    }
}

} // namespace romp
