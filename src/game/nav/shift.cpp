#include "game/nav/shift.hpp"

namespace romp::nav {
namespace {

constexpr struct {
    int least_to_bake = Shift::budget / 3;
    int arc_work = 80;
} shift_tuning;

} // namespace

void Shift::trust_since(Tick tick) {
    trusted_ = tick;
    surveyed_.reset();
}

bool Shift::survey(Vec3 point, float reach) {
    const std::pair tiles{Grid::tile_of(map_.grid().cell_at(point - reach)),
                          Grid::tile_of(map_.grid().cell_at(point + reach))};
    if (surveyed_ == tiles) {
        return true;
    }
    for (int z = tiles.first.z; z <= tiles.second.z; ++z) {
        for (int x = tiles.first.x; x <= tiles.second.x; ++x) {
            if (!refresh({x, z})) {
                return false;
            }
        }
    }
    surveyed_ = tiles;
    return true;
}

bool Shift::refresh(Square tile) {
    Map::Sheet* sheet = map_.sheet(tile);
    if (sheet != nullptr && sheet->checked >= trusted_) {
        return true;
    }
    if (is_over()) {
        return false;
    }
    const bool may_bake = left_ >= shift_tuning.least_to_bake;
    const Site site = surveyor_.site_of(map_.grid(), tile);
    spend(site.work);
    if (sheet != nullptr && sheet->fingerprint == site.fingerprint) {
        sheet->checked = now_;
        return true;
    }
    if (!may_bake) {
        is_put_off_ = true;
        return false;
    }
    auto [baked, work] = surveyor_.bake(map_.grid(), site);
    map_.put(tile, {std::move(baked.tile), site.fingerprint, now_});
    spend(work);
    ++tiles_baked_;
    return true;
}

std::span<const Mouth> Shift::mouths() {
    if (!mouths_) {
        mouths_ = surveyor_.mouths();
        // However many there are, searches must still get their turn.
        spend(std::min(static_cast<int>(mouths_->size()) / 4, budget / 4));
    }
    return *mouths_;
}

bool Shift::is_clear(const Arc& arc, Gauge gauge, ThingId link) {
    spend(shift_tuning.arc_work);
    return surveyor_.is_clear(arc, gauge, link);
}

} // namespace romp::nav
