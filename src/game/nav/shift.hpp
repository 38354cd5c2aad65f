// One tick's work on the map. Baking, checking and searching all draw on the same budget.
#pragma once

#include "game/nav/surveyor.hpp"

namespace romp::nav {

class Shift final : public Scout {
public:
    /// For each tick, in steps of a search.
    static constexpr int budget = 2400;

    /// A tile is baked whole, so an earlier shift may have left a `debt`.
    Shift(Map& map, const Surveyor& surveyor, Tick now, int debt)
        : map_(map), surveyor_(surveyor), now_(now), left_(budget - debt) {}

    /// From here on, a tile that was last checked before this is checked again.
    void trust_since(Tick tick);
    bool is_over() const { return left_ <= 0 || is_put_off_; }
    int left() const { return left_; }
    int tiles_baked() const { return tiles_baked_; }

    const Map& map() const override { return map_; }
    bool survey(Vec3 point, float reach) override;
    std::span<const Mouth> mouths() override;
    bool is_clear(const Arc& arc, Gauge gauge, ThingId link) override;
    void spend(int work) override { left_ -= work; }

private:
    bool refresh(Square tile);

    Map& map_;
    const Surveyor& surveyor_;
    Tick now_;
    int left_;
    Tick trusted_ = 0;
    /// A tile is wanted, and there isn't enough left to begin on it.
    bool is_put_off_ = false;
    int tiles_baked_ = 0;
    /// The least and the greatest of the tiles that were last found to be up to date.
    std::optional<std::pair<Square, Square>> surveyed_;
    std::optional<std::vector<Mouth>> mouths_;
};

} // namespace romp::nav
