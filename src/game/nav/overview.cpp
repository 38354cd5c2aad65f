#include "game/nav/overview.hpp"

namespace romp::nav {
namespace {

constexpr struct {
    /// In tiles from the focus.
    int reach = 3;
    int reach_in_volumes = 8;
    std::size_t bakes_an_update = 3;
    std::size_t checks_an_update = 32;
    std::size_t most_links = 64;
} overview_tuning;

std::string counted(std::size_t count, std::string_view noun) {
    std::string digits = std::to_string(count);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) {
        digits.insert(at, ",");
    }
    return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

std::string why_nothing(const Waste& waste, const NavProfile& profile, bool has_volumes) {
    const int most = std::max({waste.steep, waste.low, waste.narrow});
    if (most == 0) {
        return has_volumes ? "no volume has a floor in it" : "there is no ground here";
    }
    if (most == waste.steep) {
        return fmt::format("it is steeper than {:g}°", profile.slope);
    }
    return most == waste.low
               ? fmt::format("the ceiling is lower than {:g} m", profile.clearance)
               : fmt::format("it is too narrow for a radius of {:g} m", profile.radius);
}

} // namespace

void Overview::update(const Surveyor& surveyor, const NavProfile& profile, Vec3 focus) {
    if (profile != map_.grid().profile()) {
        map_ = Map(profile);
        waste_ = {};
    }
    volumes_.clear();
    for (const auto& [id, volume] : surveyor.marks().volumes) {
        volumes_.push_back(surveyor.volume_of(id));
    }
    choose_tiles(focus);
    changed_.clear();
    for (std::size_t left = std::min(overview_tuning.checks_an_update, wanted_.size()); left > 0;
         --left, ++turn_) {
        const Square tile = wanted_[turn_ % wanted_.size()];
        if (map_.sheets().contains(tile) && !refresh(surveyor, tile)) {
            break;
        }
    }
    for (const Square tile : wanted_) {
        if (!map_.sheets().contains(tile) && !refresh(surveyor, tile)) {
            break;
        }
    }
    try_links(surveyor);
}

void Overview::choose_tiles(Vec3 focus) {
    const Grid& grid = map_.grid();
    const Square middle = Grid::tile_of(grid.cell_at(focus));
    const int reach = volumes_.empty() ? overview_tuning.reach : overview_tuning.reach_in_volumes;
    const Square least = middle + Square{-reach, -reach};
    const Square greatest = middle + Square{reach, reach};
    std::set<Square> tiles;
    const auto add = [&](Square low, Square high) {
        for (int z = std::max(low.z, least.z); z <= std::min(high.z, greatest.z); ++z) {
            for (int x = std::max(low.x, least.x); x <= std::min(high.x, greatest.x); ++x) {
                tiles.insert({x, z});
            }
        }
        is_whole_ &=
            least.x <= low.x && least.z <= low.z && high.x <= greatest.x && high.z <= greatest.z;
    };
    is_whole_ = !volumes_.empty();
    if (volumes_.empty()) {
        add(least, greatest);
    }
    for (const Volume& volume : volumes_) {
        add(Grid::tile_of(grid.cell_at(volume.bounds().low)),
            Grid::tile_of(grid.cell_at(volume.bounds().high)));
    }
    for (const Square tile : map_.sheets().ids()) {
        if (!tiles.contains(tile)) {
            map_.drop(tile);
            waste_.erase(tile);
        }
    }
    wanted_.assign(tiles.begin(), tiles.end());
    std::ranges::stable_sort(wanted_, {}, [middle](Square tile) {
        return glm::length(Vec2(tile.x - middle.x, tile.z - middle.z));
    });
}

bool Overview::refresh(const Surveyor& surveyor, Square tile) {
    const Site site = surveyor.site_of(map_.grid(), tile);
    if (const Map::Sheet* sheet = map_.sheet(tile);
        sheet != nullptr && sheet->fingerprint == site.fingerprint) {
        return true;
    }
    if (changed_.size() == overview_tuning.bakes_an_update) {
        return false;
    }
    Baked baked = surveyor.bake(map_.grid(), site).first;
    map_.put(tile, {std::move(baked.tile), site.fingerprint});
    waste_.set(tile, baked.waste);
    changed_.push_back(tile);
    return true;
}

void Overview::try_links(const Surveyor& surveyor) {
    const Grid& grid = map_.grid();
    const Gauge gauge{grid.profile().radius, grid.profile().clearance};
    const auto is_shown = [&](Vec3 point) {
        return map_.sheets().contains(Grid::tile_of(grid.cell_at(point)));
    };
    links_.clear();
    for (const auto& [id, authored] : surveyor.marks().links) {
        const Arc arc = surveyor.arc_of(id);
        const bool can_be_judged = (is_shown(arc.from) && is_shown(arc.to)) ||
                                   (is_whole_ && map_.sheets().size() == wanted_.size());
        if (!can_be_judged || links_.size() == overview_tuning.most_links) {
            continue;
        }
        Link& link = links_.emplace_back(arc, authored.both_ways);
        const auto from = map_.nearest(arc.from, grid.fit_for(gauge), leeway_of(grid, gauge));
        const auto to = map_.nearest(arc.to, grid.fit_for(gauge), leeway_of(grid, gauge));
        if (!from || !to) {
            link.trouble = from ? "has nowhere to land" : "has nowhere to start from";
        } else if (!surveyor.is_clear({arc.kind, from->position, to->position, arc.rise}, gauge,
                                      id)) {
            link.trouble = "has something in its way";
        }
    }
}

Overview::Verdict Overview::verdict() const {
    if (map_.sheets().size() < wanted_.size()) {
        return {fmt::format("Baking: {} of {} tiles", map_.sheets().size(), wanted_.size())};
    }
    if (wanted_.empty()) {
        return {"No volume is near here, so nothing here is walkable", true};
    }
    std::size_t spots = 0;
    Waste waste;
    for (const auto& [tile, sheet] : map_.sheets()) {
        const Waste& each = waste_.at(tile);
        spots += sheet.tile.spot_count();
        waste = {waste.steep + each.steep, waste.low + each.low, waste.narrow + each.narrow};
    }
    if (spots == 0) {
        return {"Nothing is walkable: " +
                    why_nothing(waste, map_.grid().profile(), !volumes_.empty()),
                true};
    }
    const std::string count = counted(spots, "spot") + (is_whole_ ? "" : " near here");
    for (const Link& link : links_) {
        if (!link.trouble.empty()) {
            return {fmt::format("{}. The red {} {}", count,
                                NavLink::kind_names.at(std::to_underlying(link.arc.kind)),
                                link.trouble),
                    true};
        }
    }
    return {links_.empty() ? count : count + ", and " + counted(links_.size(), "link")};
}

} // namespace romp::nav
