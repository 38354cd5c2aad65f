// Raises `touched` when two things, or a thing and the lawn, first meet. Only those that listen
// cost anything.
#pragma once

#include "game/creatures/creatures.hpp"

namespace romp {

struct TouchesState {
    /// The pairs that touch, lower id first, each with the last tick at which it was known to.
    Table<std::array<ThingId, 2>, Tick> touching;
    bool all_listen = false;

    void fields(this auto& self, auto&& field) {
        field("touching", self.touching);
        field("all_listen", self.all_listen);
    }
};

class Touches final : public SystemWith<TouchesState> {
public:
    Touches(const Things& things, const Creatures& creatures, Physics& physics, Journal& journal);

    void listen_to_all(bool listens);

    void tick() override;
    void start_afresh() override;
    void load(SnapshotReader& in) override;

private:
    void raise(ThingId thing, ThingId other, const Impact& contact, float side);
    bool is_at_rest(ThingId id) const;

    const Things& things_;
    const Creatures& creatures_;
    Physics& physics_;
    Journal& journal_;
};

} // namespace romp
