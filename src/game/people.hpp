// People stand as one upright body, become a ragdoll when something knocks them over, and get up
// again where they lie.
#pragma once

#include "game/dynamics.hpp"
#include "motion/ragdoll.hpp"
#include "motion/rising.hpp"
#include "motion/stance.hpp"
#include "world/things.hpp"

namespace romp {

/// What someone's eyes follow.
struct Gaze {
    enum class At : std::uint8_t { viewer, thing, point, nothing };

    At at = At::viewer;
    ThingId thing = ThingId::none;
    Vec3 point{};

    void fields(this auto& self, auto&& field) {
        field("at", self.at);
        field("thing", self.thing);
        field("point", self.point);
    }
};

struct Person {
    enum class State : std::uint8_t { standing, down, getting_up, staggering };

    int physique = 0;
    Stance stance;
    std::optional<Ragdoll> ragdoll;
    std::optional<Rising> rising;
    bool held = false;
    /// Set once they are asked to get up: they wait to land, but no longer than this.
    std::optional<Tick> up_by;
    Tick down_until = 0;
    /// Tossed into the air, they expect the fall, and don't go limp before this.
    Tick tossed_until = 0;
    Gaze gaze;

    State state() const {
        if (ragdoll || rising) {
            return ragdoll ? State::down : State::getting_up;
        }
        return stance.is_staggering() ? State::staggering : State::standing;
    }

    void fields(this auto& self, auto&& field) {
        field("physique", self.physique);
        field("stance", self.stance);
        field("ragdoll", self.ragdoll);
        field("rising", self.rising);
        field("held", self.held);
        field("up_by", self.up_by);
        field("down_until", self.down_until);
        field("tossed_until", self.tossed_until);
        field("gaze", self.gaze);
    }
};

struct PeopleState {
    Table<ThingId, Person> people;
    int ragdoll_count = 0;
    Vec3 viewer{0, 3, 8};

    void fields(this auto& self, auto&& field) {
        field("people", self.people);
        field("ragdoll_count", self.ragdoll_count);
        field("viewer", self.viewer);
    }
};

class People final : public SystemWith<PeopleState> {
public:
    /// Keeps the bodies of ragdolls and things together within `Physics::most_bodies`.
    static constexpr int most_ragdolls = 3000;

    People(Things& things, Physics& physics, const Dynamics& dynamics, Journal& journal);

    const Table<ThingId, Person>& all() const { return state_.people; }
    /// Null for a thing that isn't a person. The functions below need one that is.
    const Person* find(ThingId id) const { return state_.people.find(id); }
    const Rig& rig(const Person& person) const { return rigs_.at(person.physique); }
    BonePoses poses(ThingId id) const;
    /// Of any thing that exists: its one body, or the pelvis of its ragdoll.
    BodyId main_body(ThingId id) const;
    int ragdoll_count() const { return state_.ragdoll_count; }

    Vec3 viewer() const { return state_.viewer; }
    void look_toward(Vec3 viewer) { state_.viewer = viewer; }
    void wave(ThingId id) { state_.people.at(id).stance.wave(); }

    /// Also pushes someone who is already down.
    void knock_over(ThingId id, Vec3 push, Vec3 point);
    /// Makes them limp, and gives their ragdoll: null only if there is no room for another.
    const Ragdoll* hold(ThingId id);
    void let_go(ThingId id) { state_.people.at(id).held = false; }

    /// Someone on their feet slides or hops, unless it is too much for them.
    void push(ThingId id, Vec3 velocity, std::optional<Vec3> point);
    /// Moves them at once. `change` is in world space, and turns only about the upright.
    void shift(ThingId id, const Pose& change);
    void turn(ThingId id, float angle) { state_.people.at(id).stance.turn(angle); }

    // These take any id and any number, and give false when they do nothing.
    /// They get up once they have landed. False unless they are down.
    bool stand_up(ThingId id);
    /// A shove that sways them. From 4 m/s they fall, and then get up unaided.
    bool stagger(ThingId id, Vec3 push);
    /// Knocks them over, away from the viewer.
    bool topple(ThingId id);
    bool look_at(ThingId id, ThingId thing);
    bool look_at(ThingId id, Vec3 point);
    /// At the camera, as everyone does to begin with.
    bool look_at(ThingId id);
    /// Straight ahead.
    bool look_away(ThingId id);

    void everyone_up();
    /// Someone who is down starts to get up at once, ending on `feet`.
    void rise(ThingId id, Vec3 feet);
    /// Someone who is down is standing on `feet`, with nothing in between.
    void stand(ThingId id, Vec3 feet);

    void tick() override;
    void start_afresh() override { state_ = {.viewer = state_.viewer}; }
    void adopt(ThingId id) override;
    void review(ThingId id) override;
    void forget(ThingId id) override;

private:
    const Ragdoll* go_limp(ThingId id, Person& person);
    void drop_ragdoll(Person& person);
    bool set_gaze(ThingId id, const Gaze& gaze);
    /// From their eyes to what they are looking at.
    Vec3 line_of_sight(const Person& person, Vec3 feet) const;
    void feel(const Bump& bump, int side);
    void start_rising(ThingId id, const BonePoses& lying, Vec3 feet);
    void raise_those_who_are_ready();

    Things& things_;
    Physics& physics_;
    const Dynamics& dynamics_;
    Journal& journal_;
    std::array<Rig, Physique::count> rigs_;
};

} // namespace romp
