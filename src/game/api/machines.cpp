// Ropes, glue, hinges, motors and wheels. Where a joint's thing is nil, it is the lawn.
#include "game/api/topics.hpp"
#include "game/cart.hpp"

namespace romp {
namespace {

using End = std::optional<ThingId>;

/// A number that can't be an id is stale, and must not be taken for the lawn.
ThingId thing_at(End end) {
    constexpr ThingId stale{std::numeric_limits<std::uint32_t>::max()};
    return end == ThingId::none ? stale : end.value_or(ThingId::none);
}

void charge_for_search(const Runtime& game) {
    charge(20 * game.systems.joints.all().size());
}

JointId made(Runtime& game, JointId id) {
    charge(making_cost);
    return game.own(id);
}

JointId rope(Runtime& game, End thing, Vec3 point, End other, Vec3 other_point,
             std::optional<float> length) {
    return made(game, game.systems.rope({thing_at(thing), checked_point(point, "point")},
                                        {thing_at(other), checked_point(other_point, "otherPoint")},
                                        length));
}

JointId glue(Runtime& game, End thing, End other, std::optional<Vec3> point) {
    return made(game, game.systems.glue(thing_at(thing), thing_at(other), point));
}

JointId hinge(Runtime& game, End thing, End other, Vec3 point, std::optional<Vec3> axis) {
    return made(game, game.systems.hinge(thing_at(thing), thing_at(other),
                                         checked_point(point, "point"), axis.value_or(y_axis)));
}

JointId joint(Runtime& game, std::string_view kind, End thing, End other, std::optional<Vec3> point,
              std::optional<Vec3> axis) {
    const auto middle = [&](End end, End otherwise) {
        const ThingId id = thing_at(end ? end : otherwise);
        return game.systems.things.find(id) != nullptr ? game.systems.bounds(id).centre() : Vec3();
    };
    const Vec3 at = point.value_or(middle(other, thing));
    if (kind == "rope") {
        return rope(game, thing, thing ? middle(thing, {}) : at, other,
                    other ? middle(other, {}) : at, {});
    }
    if (kind != "glue" && kind != "hinge") {
        refuse(R"(`kind` of physics.joint must be "rope", "glue" or "hinge".)");
    }
    return kind == "glue" ? glue(game, thing, other, at) : hinge(game, thing, other, at, axis);
}

bool motor(Runtime& game, JointId id, float speed, std::optional<float> strength) {
    return game.systems.motor(id, speed, strength.value_or(Motor::usual_strength));
}

bool remove_joint(Runtime& game, JointId id) {
    return game.systems.remove_joint(id);
}

JointId joint_of(Runtime& game, ThingId thing) {
    charge_for_search(game);
    const PooledList<JointId> joints = game.systems.things.find(thing) != nullptr
                                           ? game.systems.joints.of(thing)
                                           : PooledList<JointId>();
    return joints.empty() ? JointId::none : joints.back();
}

std::tuple<ThingId, std::optional<int>> add_wheel(Runtime& game, ThingId thing,
                                                  std::string_view block, Vec3 point, Vec3 normal) {
    Systems& systems = game.systems;
    thing = systems.things.find(thing) != nullptr ? chassis_of(systems, thing) : thing;
    const Block* wheel = systems.blocks.find(block_id_of(block));
    if (wheel == nullptr || wheel->shape.empty() || systems.things.find(thing) == nullptr ||
        systems.creatures.find(thing) != nullptr) {
        return {};
    }
    charge_for_search(game);
    const Bounds bounds = bounds_of(scaled(wheel->shape, wheel->size));
    const std::vector<Hub> hubs = free_hubs(systems, thing, bounds, point, normal);
    if (hubs.empty()) {
        return {ThingId::none, 0};
    }
    const Hub& hub = hubs.front();
    const ThingId id = game.make(
        [&](ThingId again) { return systems.spawn(block, hub * Pose{-bounds.centre()}, again); });
    if (id == ThingId::none) {
        return {};
    }
    systems.motor(made(game, systems.hinge(thing, id, hub.position, hub.rotation * z_axis)), 0);
    return {id, std::ssize(hubs) - 1};
}

std::vector<JointId> motors(Runtime& game, ThingId thing) {
    charge_for_search(game);
    return game.systems.things.find(thing) != nullptr ? motors_of(game.systems, thing)
                                                      : std::vector<JointId>();
}

bool drive(Runtime& game, ThingId thing, float speed) {
    const std::vector<JointId> all = motors(game, thing);
    for (const JointId id : all) {
        game.systems.motor(id, speed, game.systems.joints.find(id)->motor.strength);
    }
    return !all.empty();
}

std::optional<Count> drive_speed(Runtime& game, ThingId thing) {
    const std::vector<JointId> all = motors(game, thing);
    if (all.empty()) {
        return {};
    }
    return Count{game.systems.joints.find(all.front())->motor.degrees_per_second};
}

} // namespace

void register_machines(Registry& api) {
    const Pin point{"point", "Vec(0, 0, 0)"};
    const Pin speed{.name = "speed", .sample = "180", .step = 30};
    api.topic("Machines");
    api.action<rope>(
        "play.rope", "tie a rope",
        "Ties two things together, or with nil, one to the lawn. With no `length` it is just taut.",
        {{"thing"},
         point,
         {"other"},
         {"otherPoint", "Vec(0, 0, 0)"},
         {.name = "length", .step = 0.25}},
        {"joint"});
    api.action<glue>("play.glue", "glue",
                     "Sticks two things together as they lie, or with nil, one to the lawn. "
                     "`point` chooses a person's limb.",
                     {{"thing"}, {"other"}, {"point"}}, {"joint"});
    api.action<hinge>("play.hinge", "hinge",
                      "Lets `other` swing about a pin through `point` along `axis`, which is "
                      "upright unless given. Nil is the lawn.",
                      {{"thing"}, {"other"}, point, {"axis", "Vec(0, 1, 0)"}}, {"joint"});
    api.action<joint>(
        "physics.joint", "join",
        "Any of those three by name, between the middles of two things unless a `point` is given.",
        {one_of("kind", Joint::kind_names), {"thing"}, {"other"}, {"point"}, {"axis"}}, {"joint"});
    api.action<motor>("physics.motor", "run a motor",
                      "Turns a hinge at `speed` degrees a second, with a `strength` in newton "
                      "metres (12 unless given). With 0 strength it swings freely.",
                      {{"joint"}, speed, {.name = "strength", .step = 5}}, {"ok"});
    api.action<remove_joint>("physics.removeJoint", "undo a joint",
                             "Takes a rope, glue or hinge away.", {{"joint"}}, {"ok"});
    api.action<add_wheel>("play.addWheel", "fit a wheel",
                          "Fits a `block` on a motor to the free corner of a prop that is nearest "
                          "to `point`. Gives the wheel, and how many corners are left.",
                          {{"thing"},
                           {.name = "block", .sample = "\"tyre\"", .names_a_block = true},
                           point,
                           {"normal", "Vec(0, 0, 1)"}},
                          {"wheel", "spaces"});
    api.action<drive>("play.drive", "drive",
                      "Runs every motor of a machine at `speed` degrees a second.",
                      {{"thing"}, speed}, {"ok"});
    api.value<drive_speed>("play.driveSpeed", "driving speed",
                           "The speed that a machine's motors are set to, or nil if it has none.",
                           {{"thing"}}, {"speed"});
    api.value<joint_of>("play.jointOf", "joint of", "A thing's newest rope, glue or hinge, or nil.",
                        {{"thing"}}, {"joint"});
}

} // namespace romp
