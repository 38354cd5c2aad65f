// People and animals. Each stands and walks as one upright body, becomes a ragdoll when something
// shoves it or knocks it over, and gets up again where it lies.
#pragma once

#include "game/creatures/creature.hpp"
#include "game/dynamics.hpp"
#include "world/things.hpp"

namespace romp {

struct CreaturesState {
    Table<ThingId, Creature> creatures;
    std::size_t ragdoll_bodies = 0;
    Table<PlayerId, Vec3> viewers;

    void fields(this auto& self, auto&& field) {
        field("creatures", self.creatures);
        field("ragdoll_bodies", self.ragdoll_bodies);
        field("viewers", self.viewers);
    }
};

class Creatures final : public SystemWith<CreaturesState> {
public:
    /// Keeps the bodies of ragdolls and things together within `Physics::most_bodies`.
    static constexpr std::size_t most_ragdoll_bodies = 31'000;
    static constexpr float top_speed = 20;

    Creatures(Things& things, Physics& physics, const Dynamics& dynamics, Journal& journal);

    const Table<ThingId, Creature>& all() const { return state_.creatures; }
    /// Null for a thing that isn't a creature. The functions below need one that is.
    const Creature* find(ThingId id) const { return state_.creatures.find(id); }
    BonePoses poses(ThingId id) const;
    /// Of any thing that exists: its one body, or the pelvis of its ragdoll.
    BodyId main_body(ThingId id) const;
    int count_down() const;
    /// Of any thing whose block has just been defined anew: whether it is to have other bones.
    bool is_about_to_change(ThingId id);

    /// The eye of the actor, or else of whichever player's camera is nearest.
    Vec3 viewer(Vec3 near) const;
    void look_toward(PlayerId player, std::optional<Vec3> eye) { state_.viewers.put(player, eye); }
    /// From its eyes to what it is looking at.
    Vec3 line_of_sight(const Creature& creature, Vec3 feet) const;
    void wave(ThingId id) { state_.creatures.at(id).stance.wave(); }
    /// Its numbers must be finite.
    void steer(ThingId id, const Intent& intent);
    void soak(ThingId id, const std::optional<Soaking>& soaking) {
        state_.creatures.at(id).soaking = soaking;
    }
    /// It must have its one body, unless this is to stand it up. It stays as `settled` as it was.
    void perch(ThingId id, const std::optional<Perch>& perch);

    /// Also pushes one that is already down.
    void knock_over(ThingId id, Vec3 push, Vec3 point);
    /// Makes it limp, and gives its ragdoll: null only if there is no room for another.
    const Ragdoll* hold(ThingId id);
    void let_go(ThingId id) { state_.creatures.at(id).held = false; }

    /// One that is staggering is on its feet at once, with its one body. Others stay as they are.
    void steady(ThingId id);
    /// One on its feet slides or hops, unless it is too much for it.
    void push(ThingId id, Vec3 velocity, std::optional<Vec3> point);
    /// Moves it at once. `change` is in world space, and turns only about the upright.
    void shift(ThingId id, const Pose& change);
    void turn(ThingId id, float angle);

    // These take any id and any number, and give false when they do nothing.
    /// It gets up once it has landed. False unless it is down.
    bool stand_up(ThingId id);
    /// A shove, at its chest if there is no `point`. It steps to catch itself. From 4 m/s it falls,
    /// and then gets up unaided.
    bool stagger(ThingId id, Vec3 push, std::optional<Vec3> point = {});
    /// Knocks it over, away from the viewer.
    bool topple(ThingId id);
    /// With no gait, it goes by its speed again. False for one that its legs can't do.
    bool force_gait(ThingId id, std::optional<Gait> gait);
    bool look_at(ThingId id, ThingId thing);
    bool look_at(ThingId id, Vec3 point);
    /// At the camera, as all do to begin with.
    bool look_at(ThingId id);
    /// Straight ahead.
    bool look_away(ThingId id);

    void everyone_up();
    /// One that is down starts to get up at once, ending on `feet`.
    void rise(ThingId id, Vec3 feet);
    /// One that is down is standing on `feet`, with nothing in between.
    void stand(ThingId id, Vec3 feet);

    /// For a mirror, which moves it itself: gives it a ragdoll unless it is standing, and else its
    /// one body, on `feet` if it had none.
    Creature& mirror(ThingId id, Creature::State state, Vec3 feet);

    void tick() override;
    void start_afresh() override { state_ = {.viewers = state_.viewers}; }
    void adopt(ThingId id) override;
    void review(ThingId id) override;
    void forget(ThingId id) override;
    void load(SnapshotReader& in) override;

private:
    /// Gives the key of the rig for it, which is made if need be.
    std::uint64_t know_rig(const Block& block, std::uint32_t variant);
    bool set_gaze(ThingId id, const Gaze& gaze);
    void tick_on_feet(ThingId id, Creature& creature);
    void finish_rising(ThingId id, Creature& creature);
    /// Gives it its one body again.
    void put_on_feet(ThingId id, Creature& creature, Vec3 feet);

    // In creatures_falling.cpp.
    /// False if there is no room.
    bool make_ragdoll(ThingId id, Creature& creature);
    const Ragdoll* go_limp(ThingId id, Creature& creature);
    void relax(ThingId id, Creature& creature);
    void drop_ragdoll(ThingId id, Creature& creature);
    Balance::Body body_of(ThingId id, const Creature& creature) const;
    void tick_ragdoll(ThingId id, Creature& creature);
    void note_fall(ThingId id, Creature& creature, std::optional<Tick> lying_ticks);
    void feel(const Bump& bump, int side);
    void start_rising(ThingId id, const BonePoses& lying, Vec3 feet);
    void raise_those_who_are_ready();

    Things& things_;
    Physics& physics_;
    const Dynamics& dynamics_;
    Journal& journal_;
    /// By the hash of their anatomy, or for the built-in person, their build.
    std::map<std::uint64_t, Rig> rigs_;
};

} // namespace romp
