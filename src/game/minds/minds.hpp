// Gives creatures their wishes, and carries out their orders. The rules are in the `minds` layer;
// this shows them the world, and steers the bodies.
#pragma once

#include "game/minds/minded.hpp"

namespace romp {

class Minds final : public SystemWith<minds::State> {
public:
    /// What a creature's own recipe says as it starts gives way to anything said elsewhere.
    enum class Voice : std::uint8_t { own_recipe, other };

    static constexpr std::size_t most_species = 256;
    static constexpr std::size_t most_feelings = 64;
    static constexpr std::size_t most_noises = 64; ///< In one tick.

    explicit Minds(const minds::Surroundings& world) : world_(world) {}

    // All of these take any id. They do nothing, and give false, where it can't have a mind.
    /// Null unless it has one.
    const minds::Mind* find(ThingId id) const;
    /// Also finds that of an animal whose recipe has yet to start.
    minds::Mind* reach(ThingId id);
    bool add(ThingId id, std::size_t species, Voice voice);
    /// Leaves it standing still.
    bool remove(ThingId id, Voice voice);
    /// Its script is starting again, and will say once more whatever still holds.
    void forget_recipe(ThingId id);

    /// These three are kept for a creature with no mind too, and for the player.
    void set_trait(ThingId id, std::size_t trait, float value, Voice voice);
    void feel(ThingId id, const minds::Feeling& feeling, Voice voice);
    void set_team(ThingId id, int team);
    /// It will look out for props as well as creatures, which costs more.
    void heed_props(ThingId id);
    /// False for a new name once there are `minds::most_inputs`.
    bool set_input(ThingId id, std::string_view name, float value);

    /// False too if its target has gone, or is too much to carry.
    bool order(ThingId id, const minds::Order& order);
    void cancel_order(ThingId id);
    /// Walks it along, in place of any order. A velocity of zero lets it go.
    bool lead(ThingId id, Vec3 velocity);
    /// Everyone comes, until the time is up or the thing has gone.
    bool gather(ThingId round, float seconds);
    void make_noise(const minds::Noise& noise);

    std::span<const minds::Species> species() const { return state_.species; }
    std::optional<std::size_t> species_called(std::string_view id) const;
    /// Takes the place of the one with its id. False if there is no room for another.
    bool define(minds::Species species);
    bool teach(ThingId id, minds::Action action);
    minds::Lessons& lessons(std::size_t species);

    void tick() override;
    void review(ThingId id) override;
    void forget(ThingId id) override;

private:
    /// Made if need be. Null for a thing that isn't a creature.
    minds::Minded* record_of(ThingId id);
    minds::Disposition* disposition_of(ThingId id, Voice voice);
    void hand_back(ThingId id, minds::Minded& minded);

    // In minds_gathering.cpp.
    void call_everyone();
    void end_gathering();
    void finish_summons(ThingId id, minds::Minded& minded);

    // In minds_noticing.cpp.
    void notice(const minds::Lawn& lawn, const Event& event);
    void spread_noises(const minds::Lawn& lawn);

    minds::Surroundings world_;
};

} // namespace romp
