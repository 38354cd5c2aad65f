// The rows of the outliner. They are kept as runs of siblings, so that finding one, or listing them
// anew, costs no more in a huge level than in a small one.
#pragma once

#include "screens/build/placements.hpp"

#include <set>

namespace romp::build {

class Outline {
public:
    struct Row {
        ThingId id = ThingId::none;
        int depth = 0;
    };

    /// Call before the others, whenever the level may have changed.
    void refresh(const World& world);

    std::size_t size() const { return filter_.empty() ? size_ : found_.size(); }
    Row at(const World& world, std::size_t index) const;
    /// Unfolds its ancestors. Nothing if the filter leaves it out.
    std::optional<std::size_t> reveal(const World& world, ThingId id);

    const std::string& filter() const { return filter_; }
    void set_filter(std::string words);
    bool is_unfolded(ThingId id) const { return unfolded_.contains(id); }
    void flip_fold(ThingId id);

private:
    /// Children of `parent` from its `first_child` on, as far as the next run.
    struct Run {
        std::size_t first_row = 0;
        ThingId parent = ThingId::none;
        std::size_t first_child = 0;
        int depth = 0;
    };

    void list_runs(const World& world);

    std::string filter_;
    std::vector<ThingId> found_;
    std::set<ThingId> unfolded_;
    std::vector<Run> runs_;
    std::size_t size_ = 0;
    std::optional<std::uint64_t> listed_at_;
};

} // namespace romp::build
