// Everyone who is playing, whether on this sofa or over a network. A world starts with one.
#pragma once

#include "game/players/player.hpp"

namespace romp {

class Players final : public System {
public:
    explicit Players(Systems& world);

    /// In order of their numbers. A dedicated server may have none.
    std::span<Player* const> all() { return here_; }
    std::span<const Player* const> all() const { return {here_.data(), here_.size()}; }
    bool is_here(PlayerId id) const;
    /// The lowest that nobody has, or none.
    PlayerId free_id() const;

    /// For someone who isn't here it is an empty seat. It lasts as long as the world does.
    const Player& at(PlayerId id) const;
    /// The same, for an id that `is_a_player`.
    Player& seat(PlayerId id);
    /// The journal's actor, or else the first who is here.
    const Player& acting() const { return at(acting_id()); }
    Player& acting() { return seat(acting_id()); }
    /// Whose walker it is, or none.
    PlayerId walking_as(ThingId thing) const;
    bool is_a_walker(ThingId thing) const { return walking_as(thing) != PlayerId::none; }
    /// Those who are here, and the first seat even while it is empty: what scripts ask of it as a
    /// server starts is there for whoever comes first.
    std::span<Player* const> in_play() { return in_play_; }
    std::span<const Player* const> in_play() const { return {in_play_.data(), in_play_.size()}; }

    void join(const command::Join& join);
    void leave(PlayerId id);
    void chat(const command::Chat& chat);
    /// For a mirror: seats a player, or with no badge unseats them, and does nothing else.
    void mirror(PlayerId id, const std::optional<Badge>& badge);

    void tick() override;
    void review(ThingId id) override;
    void forget(ThingId id) override;
    void start_afresh() override;
    void save(SnapshotWriter& out) const override;
    void load(SnapshotReader& in) override;

private:
    PlayerId acting_id() const;
    void set_here(PlayerId id, bool is_here);
    /// Lets go of all that they hold or press.
    void rest(Player& player);
    /// Makes it as it was before anyone sat in it.
    void reset(Player& player);
    void each_system(const auto& call);

    Systems& world_;
    /// By number. The one before the first stands for anyone who has never been here.
    std::array<std::unique_ptr<Player>, most_players + 1> seats_;
    PooledList<Player*> here_;
    PooledList<Player*> in_play_;
};

} // namespace romp
