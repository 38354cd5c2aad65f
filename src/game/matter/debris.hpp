// Keeps count of the pieces that have come off props. Past a budget, the oldest and smallest fade.
#pragma once

#include "world/things.hpp"

namespace romp {

struct DebrisState {
    struct Piece {
        ThingId prop = ThingId::none; ///< What it came off. That may have gone.
        Tick since = 0;
        float size = 0;
        bool fading = false;

        void fields(this auto& self, auto&& field) {
            field("prop", self.prop);
            field("since", self.since);
            field("size", self.size);
            field("fading", self.fading);
        }
    };

    Table<ThingId, Piece> pieces;
    std::vector<ThingId> fading; ///< In the order in which they began to.
    std::vector<ThingId> bursting;
    std::size_t budget = 600;

    void fields(this auto& self, auto&& field) {
        field("pieces", self.pieces);
        field("fading", self.fading);
        field("bursting", self.bursting);
        field("budget", self.budget);
    }
};

class Debris final : public SystemWith<DebrisState> {
public:
    static constexpr std::size_t biggest_budget = 5000;
    static constexpr Tick fade_ticks = 40;

    Debris(Things& things, const Journal& journal) : things_(things), journal_(journal) {}

    /// Null unless it is a piece.
    const DebrisState::Piece* find(ThingId id) const { return state_.pieces.find(id); }
    std::size_t count() const { return state_.pieces.size(); }
    /// The prop that a piece came off. Anything else stands for itself.
    ThingId prop_of(ThingId id) const;
    std::vector<ThingId> pieces_of(ThingId prop) const;

    /// Whether there is room for more, if only for as long as others take to fade.
    bool has_room() const;
    /// The pieces of a blow start out packed tight, and would cost far more than later on. Those
    /// that it `bursts` apart pass through each other for a moment, until they have spread out.
    ThingId add(ThingId of, Wear wear, Remains remains, const Velocity& velocity, bool bursts);
    void fade(ThingId piece);
    /// Its pieces will stay when it goes.
    void disown(ThingId prop);
    void set_budget(std::size_t pieces) { state_.budget = std::min(pieces, biggest_budget); }

    void tick() override;
    void forget(ThingId id) override;

private:
    void end_bursts();

    Things& things_;
    const Journal& journal_;
};

} // namespace romp
