// Some things with all their descendants, as they stood when an edit began. A drag works from this
// every time, so that rounding never adds up.
#pragma once

#include "screens/build/placements.hpp"

#include <functional>
#include <span>

namespace romp::build {

class Kin {
public:
    using Change = std::function<void(Placement&)>;

    /// `ids` are sorted.
    Kin(const World& world, std::span<const ThingId> ids);

    /// Those of `ids` that have no ancestor among them.
    std::span<const ThingId> heads() const { return {members_.data(), head_count_}; }
    /// Parents come before their children.
    const std::vector<ThingId>& members() const { return members_; }

    /// Changes the heads, or all of `ids`. Other children keep their places on their parents.
    command::Revise with_heads(const Change& change) const;
    command::Revise with_each(const Change& change) const;
    command::Revise removal() const;
    /// With their scripts, their blocks' recipes, and their joints to each other and to the lawn.
    Level copy() const;

private:
    command::Revise revised(std::span<const ThingId> changed, const Change& change) const;
    void follow(Placement& child, const Placement& before, const Placement& after) const;

    const World& world_;
    std::vector<ThingId> ids_;
    std::vector<ThingId> members_;
    std::size_t head_count_ = 0;
    Table<ThingId, Placement> before_;
};

/// Adds what is in `part` under new ids, `offset` away. A parent that isn't in it is kept.
command::Revise addition(const World& world, const Level& part, Vec3 offset);

} // namespace romp::build
