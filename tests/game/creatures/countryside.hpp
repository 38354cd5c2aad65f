// Hills and steps to walk over, and a way to watch a creature's feet.
#pragma once

#include "game/playground.hpp"

namespace romp::test {

inline constexpr std::array every_creature{"person", "dog",     "sheep",  "cow",   "pig",
                                           "horse",  "chicken", "spider", "beetle"};

/// Along +X from 3 m to 27 m: a hill, and then steps of 0.12 m up to a terrace and down again.
inline Level hills_and_steps() {
    using enum Blockout::Form;
    const auto shape = [](Blockout::Form form, float x, float yaw, Vec3 size) {
        return Placement{.block = std::string(blockout_id),
                         .position = {x, 0, 0},
                         .yaw_degrees = yaw,
                         .blockout = Blockout{.form = form, .size = size, .steps = 8}};
    };
    return level_of({shape(ramp, 5.5f, -90, {30, 1.4f, 5}), shape(ramp, 10.5f, 90, {30, 1.4f, 5}),
                     shape(stairs, 17, -90, {30, 0.96f, 4}), shape(box, 21, 90, {30, 0.96f, 4}),
                     shape(stairs, 25, 90, {30, 0.96f, 4})});
}

/// A playground whose creatures can be steered and shoved directly.
struct Paddock : Playground {
    using Playground::Playground;

    /// Without its recipe, so that it has no mind of its own.
    ThingId add(const std::string& block, Vec3 position = {}, std::uint32_t variant = 0) {
        const ThingId id = world.things().next_id();
        tick({command::Place{.block = block, .position = position, .variant = variant},
              command::SetScript{ScriptKey::of_thing(id), Script{"play.lookAway(me)\n"}}});
        wait(0.2f);
        return id;
    }
    void run(const std::string& lua) {
        tick({command::LoadFile{{.name = fmt::format("line{}.lua", ++lines)}, lua}});
    }
    void walk(ThingId id, Vec3 velocity) {
        run(fmt::format("play.walk({}, Vec({}, 0, {}))", std::to_underlying(id), velocity.x,
                        velocity.z));
    }
    void shove(ThingId id, Vec3 push) {
        run(fmt::format("play.stagger({}, Vec({}, 0, {}))", std::to_underlying(id), push.x,
                        push.z));
    }

    const Creature& creature(ThingId id) const { return *world.creatures().find(id); }
    /// As they are drawn.
    std::vector<Vec3> soles(ThingId id) const {
        const Rig& rig = *creature(id).rig;
        const BonePoses poses = world.creatures().poses(id);
        std::vector<Vec3> all;
        for (const Rig::Limb& leg : rig.legs) {
            all.push_back(rig.sole(poses, leg));
        }
        return all;
    }

    int lines = 0;
};

} // namespace romp::test
