// The things that Build's next edit is about.
#pragma once

#include "base/ids.hpp"

#include <algorithm>
#include <vector>

namespace romp::build {

class Selection {
public:
    /// Sorted.
    const std::vector<ThingId>& ids() const { return ids_; }
    bool empty() const { return ids_.empty(); }
    bool has(ThingId id) const { return std::ranges::binary_search(ids_, id); }
    /// The last to be chosen.
    ThingId leader() const { return leader_; }
    std::uint64_t revision() const { return revision_; }

    void set(std::vector<ThingId> ids) {
        leader_ = ids.empty() ? ThingId::none : ids.back();
        std::ranges::sort(ids);
        ids.erase(std::ranges::unique(ids).begin(), ids.end());
        ids_ = std::move(ids);
        ++revision_;
    }

    void add(std::vector<ThingId> ids) {
        ids.insert(ids.begin(), ids_.begin(), ids_.end());
        set(std::move(ids));
    }

    void toggle(ThingId id) {
        std::vector<ThingId> ids = ids_;
        if (std::erase(ids, id) == 0) {
            ids.push_back(id);
        }
        set(std::move(ids));
    }

private:
    std::vector<ThingId> ids_;
    ThingId leader_ = ThingId::none;
    std::uint64_t revision_ = 0;
};

} // namespace romp::build
