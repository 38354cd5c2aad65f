// The parts of a world that scripts act on, wired to each other, and the checked ways to act.
#pragma once

#include "base/boxed.hpp"
#include "game/acting/clips.hpp"
#include "game/matter/breaking.hpp"
#include "game/minds/minds.hpp"
#include "game/panels.hpp"
#include "game/players/players.hpp"
#include "game/rescue.hpp"
#include "game/round/rules.hpp"
#include "game/round/tweens.hpp"
#include "game/show/show.hpp"
#include "game/soft/breeze.hpp"
#include "game/thrower.hpp"
#include "game/touches.hpp"
#include "game/triggers.hpp"

namespace romp {

class Acoustics;
class Goo;
class Land;
class Navigation;
class Riders;
class Sky;
class Waters;
class Wilderness;

struct Systems {
    Systems(const Blocks& known, const PhysicsOptions& options);
    ~Systems();
    Systems(const Systems&) = delete;
    Systems& operator=(const Systems&) = delete;

    /// Of the commands about scripts it obeys only `SetScript`, and only by editing the level.
    /// `Build`, `BeginRound` and `Supply` are for the `World`.
    void obey(const Command& command);

    const Blocks& blocks;
    Journal journal;
    Physics physics;
    Dynamics dynamics{physics, journal};
    Things things{blocks, physics, journal};
    Creatures creatures{things, physics, dynamics, journal};
    Clips clips{things, creatures, journal};
    Joints joints{things, creatures, physics, journal};
    Mover mover{things, creatures, joints, physics, journal};
    Show show{things, joints, mover, journal};
    Touches touches{things, creatures, physics, journal};
    Triggers triggers{things, physics, journal};
    Rescue rescue{things, physics};
    Family family{things, joints};
    Boxed<Land> land;
    Editor editor{things, joints, mover, family, *land, journal};
    Players players{*this};
    Boxed<Riders> riders;
    Thrower thrower{blocks, things, journal};
    Breeze breeze{editor, physics, journal};
    Boxed<Sky> sky;
    Boxed<Acoustics> acoustics;
    Boxed<Wilderness> wilderness;
    Panels panels{journal};
    Interface interface{journal};
    Buttons buttons{journal};
    Tweens tweens{things, mover, interface, journal};
    Theatre theatre{players, buttons, journal};
    Rules rules{editor, players, theatre, journal};
    Boxed<Navigation> navigation;
    Minds minds{{things, creatures, physics, journal, mover, joints, editor, players, *navigation}};
    Stuffs stuffs{things, editor};
    /// No part of the state, so the view may fill it too.
    const std::shared_ptr<Fractures> fractures = std::make_shared<Fractures>();
    Debris debris{things, journal};
    Panic panic{things, creatures, mover, physics, journal};
    const Ruin ruin{things, physics, joints, family, mover};
    Heat heat{{things, physics, mover, ruin, editor, stuffs, debris, panic, show, journal}};
    Breaking breaking{{things, physics, dynamics, ruin, stuffs, debris, heat, *fractures, journal}};
    Boxed<Goo> goo;
    Boxed<Waters> waters;

    struct Named {
        std::string_view name;
        System* system = nullptr;
    };
    /// In tick order. Scripts run between the two, so they answer a hit before anything moves.
    const std::vector<Named> before_scripts;
    const std::vector<Named> after_scripts;

    /// Of a thing that exists, as it is posed now.
    Bounds bounds(ThingId id) const { return mover.bounds(id); }
    /// Metres a second, and the same everywhere.
    Vec3 wind() const { return editor.settings().grounds.wind; }

    // All that follows takes any id and any number. For a stale id, a NaN or a point outside the
    // level it does nothing, and gives false or none. Other numbers are clamped to their range.

    /// A prop's origin and rotation. For a person, the ground under them and the way they face.
    std::optional<Pose> pose(ThingId id) const;
    std::optional<Vec3> velocity(ThingId id) const;

    /// Adds up to 60 m/s. Someone on their feet stays on them, unless it is over 8 m/s sideways.
    /// With a `point` it is a blow: it spins a prop, and moves a heavy one less.
    bool push(ThingId id, Vec3 velocity, std::optional<Vec3> point = {});
    /// At once, with all that is glued or hinged to it, or gliding. Not while it is carried.
    bool move(ThingId id, Vec3 to, float seconds = 0);
    /// By `angle` radians about the upright through its origin, on top of any turn under way.
    bool turn(ThingId id, float angle, float seconds = 0);
    /// At once, about its origin. People stay upright.
    bool turn_to(ThingId id, Quat rotation);
    /// From -10 to 10. It floats up when that is below 0.
    bool set_gravity(ThingId id, float factor);
    /// From 0, where everything starts, to 15. Every layer collides with the lawn.
    bool set_layer(ThingId id, int layer);
    bool set_layers_collide(int first, int second, bool collide);
    bool listen_for_touches(ThingId id, bool listens);
    void listen_for_all_touches(bool listens) { touches.listen_to_all(listens); }

    /// From 0, which is off, to 10.
    bool light(ThingId id, Vec3 colour, float strength);
    /// Starts the animation of that name, of up to 64 bytes. An empty one stops it.
    bool animate(ThingId id, std::string_view animation);
    /// An invisible box that raises `entered` and `left`. Each side is from 0.05 to 1,000 m.
    ThingId add_zone(Vec3 bottom_centre, Vec3 size, ThingId again = ThingId::none);

    /// Between these two, what is spawned, removed, moved at once, painted, resized or joined
    /// becomes one step of undo, and is saved. At any other time it is only play.
    void begin_gesture() { editor.begin_gesture(); }
    void end_gesture() { editor.end_gesture(); }

    /// Gives none for an unknown block or a tool, or when there is no room. It raises `placed`
    /// only within a gesture.
    ThingId spawn(std::string_view block, Vec3 position, float yaw = 0);
    /// `again` is the id of a thing that has just been removed, and is now being made anew.
    /// In place of a block's id, either takes the name of an asset that the world has.
    ThingId spawn(std::string_view block, Pose pose, ThingId again = ThingId::none);
    bool remove(ThingId id);
    /// With no colour, it has its block's again.
    bool paint(ThingId id, std::optional<Vec3> colour);
    /// It takes on all of `placement` but its place, block and parent. That is never an edit.
    bool revise(ThingId id, Placement placement);
    /// From 0.05 to 20 times the block's shape. False for a person.
    bool resize(ThingId id, float size);
    /// False for all but a small, solid prop.
    bool set_squishy(ThingId id, bool squishy);

    // `ThingId::none` is the lawn, at either end. Points and axes are in world space.
    /// With no `length`, it is as long as the gap between its ends.
    JointId rope(const Anchor& from, const Anchor& to, std::optional<float> length = {});
    /// The `point` chooses a person's limb. With none, it is the middle of the second thing.
    JointId glue(ThingId first, ThingId second, std::optional<Vec3> point = {});
    JointId hinge(ThingId first, ThingId second, Vec3 point, Vec3 axis);
    /// Turns the hinge's second thing. With no strength, it swings freely again.
    bool motor(JointId id, float degrees_per_second, float strength = Motor::usual_strength);
    bool remove_joint(JointId id);

private:
    /// Those that do nothing in Build.
    void obey_in_play(const Command& command);
    void tap(const command::Tap& tap);
    void use(const command::Use& use);
    bool exists(ThingId id) const { return things.find(id) != nullptr; }
    /// Whether it exists, and the hand hasn't got it.
    bool is_free(ThingId id) const;
    bool change_conduct(ThingId id, const auto& change);
    JointId noted(JointId id);
};

} // namespace romp
