// People stand as one upright body, become a ragdoll when something knocks them over, and get up
// again where they lie.
#pragma once

#include "game/dynamics.hpp"
#include "motion/ragdoll.hpp"
#include "motion/rising.hpp"
#include "motion/stance.hpp"
#include "world/things.hpp"

namespace romp {

struct Person {
    enum class State : std::uint8_t { standing, down, getting_up };

    int physique = 0;
    Stance stance;
    std::optional<Ragdoll> ragdoll;
    std::optional<Rising> rising;
    bool held = false;
    /// Set once they are asked to get up: they wait to land, but no longer than this.
    std::optional<Tick> up_by;

    State state() const {
        return ragdoll ? State::down : rising ? State::getting_up : State::standing;
    }

    void fields(this auto& self, auto&& field) {
        field("physique", self.physique);
        field("stance", self.stance);
        field("ragdoll", self.ragdoll);
        field("rising", self.rising);
        field("held", self.held);
        field("up_by", self.up_by);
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
    int ragdoll_count() const { return state_.ragdoll_count; }

    void look_toward(Vec3 viewer) { state_.viewer = viewer; }
    void wave(ThingId id) { state_.people.at(id).stance.wave(); }

    /// Also pushes someone who is already down.
    void knock_over(ThingId id, Vec3 push, Vec3 point);
    /// Makes them limp, and gives their ragdoll: null only if there is no room for another.
    const Ragdoll* hold(ThingId id);
    void let_go(ThingId id) { state_.people.at(id).held = false; }

    void everyone_up();
    /// Someone who is down starts to get up at once, ending on `feet`.
    void rise(ThingId id, Vec3 feet);
    /// Someone who is down is standing on `feet`, with nothing in between.
    void stand(ThingId id, Vec3 feet);

    void tick() override;
    void adopt(ThingId id) override;
    void forget(ThingId id) override;

private:
    const Ragdoll* go_limp(ThingId id, Person& person);
    void drop_ragdoll(Person& person);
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
