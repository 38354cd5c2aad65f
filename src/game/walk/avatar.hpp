// A player, walking about as a person. They are a creature like any other, and this is their
// mind.
#pragma once

#include "game/bat.hpp"
#include "game/walk/clamber.hpp"
#include "game/walk/gear.hpp"

namespace romp {

struct AvatarState {
    /// Metres a second.
    struct Speeds {
        float walk = 1.75f;
        float run = 4.6f;
        float jump = 4.7f;

        void fields(this auto& self, auto&& field) {
            field("walk", self.walk);
            field("run", self.run);
            field("jump", self.jump);
        }
    };

    bool walking = false;
    /// None for a moment after it has been cleared away. Another then takes its `place`.
    ThingId thing = ThingId::none;
    Vec3 place{};
    command::Stroll stroll;
    Speeds speeds;
    bool crouching = false;
    bool first_person = false;
    std::optional<Clamber> clamber;
    Gear gear;
    /// A jump still counts a moment before landing, and a moment after running off an edge.
    std::optional<Tick> jump_asked_at;
    std::optional<Tick> grounded_at;
    std::optional<Tick> used_at;
    std::optional<Tick> fell_at;
    std::optional<Tick> landed_at;
    Tick arrived_at = 0;
    Tick touched_at = 0; ///< The ground, which a jump doesn't forget.
    /// They take no notice of the controls.
    bool held_still = false;

    void fields(this auto& self, auto&& field) {
        field("walking", self.walking);
        field("thing", self.thing);
        field("place", self.place);
        field("stroll", self.stroll);
        field("speeds", self.speeds);
        field("crouching", self.crouching);
        field("first_person", self.first_person);
        field("clamber", self.clamber);
        field("gear", self.gear);
        field("jump_asked_at", self.jump_asked_at);
        field("grounded_at", self.grounded_at);
        field("used_at", self.used_at);
        field("fell_at", self.fell_at);
        field("landed_at", self.landed_at);
        field("arrived_at", self.arrived_at);
        field("touched_at", self.touched_at);
        field("held_still", self.held_still);
    }
};

class Avatar final : public SystemWith<AvatarState> {
public:
    Avatar(PlayerId player, const Blocks& blocks, Things& things, Creatures& creatures, Bat& bat,
           Physics& physics, Journal& journal);

    const AvatarState& now() const { return state_; }
    /// None unless the player is walking.
    ThingId thing() const { return state_.thing; }
    /// As `player.doing` gives it.
    std::string_view doing() const;
    /// Of the tool in hand, whose handle runs up its own Y. They must be walking.
    Pose grip() const;
    /// Whether a jump would now be a vault or a climb.
    std::optional<Clamber> ledge_ahead() const;

    void obey(const command::Walk& walk);
    void obey(const command::Stroll& stroll) { state_.stroll = stroll; }
    /// False if it does nothing.
    bool obey(const command::Deed& deed);
    /// Puts a tool in their hand. False if it isn't one.
    bool give(std::string_view tool);
    /// At once, on their feet and unharmed, and still the same thing.
    void return_to(Vec3 place, float yaw);
    void hold_still(bool still) { state_.held_still = still; }
    void cheer();
    void set_speeds(const AvatarState::Speeds& speeds) { state_.speeds = speeds; }
    void set_first_person(bool first_person) { state_.first_person = first_person; }

    /// For a mirror, which must have their thing if they name one.
    void mirror(const AvatarState& state) { state_ = state; }

    void tick() override;
    void review(ThingId id) override;
    void forget(ThingId id) override;

private:
    const Creature& creature() const { return *creatures_.find(state_.thing); }
    Pose stand() const { return {state_.place, turn_by_yaw(creature().yaw)}; }
    /// Where the stick points, on the ground.
    Vec3 wish() const;
    bool is_within(const std::optional<Tick>& then, float seconds) const;
    void arrive(float yaw, ThingId again = ThingId::none);
    void jump();
    Intent intent() const;
    Intent clamber_on();

    // In avatar_hands.cpp.
    bool is_tool(std::string_view id) const;
    bool use_tool();
    /// Theirs, if the bat is in the middle of one.
    const SwingInProgress* swing() const;
    void place_hands(Intent& intent) const;

    PlayerId player_;
    const Blocks& blocks_;
    Things& things_;
    Creatures& creatures_;
    Bat& bat_;
    Physics& physics_;
    Journal& journal_;
};

} // namespace romp
