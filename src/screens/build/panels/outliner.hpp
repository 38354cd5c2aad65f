// The list of everything in the level, as a tree, with hide and lock.
#pragma once

#include "screens/build/workbench.hpp"
#include "ui/form/form.hpp"

#include <set>

namespace romp::build {

class Outliner {
public:
    Outliner(Workbench& bench, ui::Form& form) : bench_(bench), form_(form) {}

    void add(const Rect& panel);
    /// Call for a press that no control has: it may be rows that are being dragged to a parent.
    void let_go(std::optional<Vec2> pixel);
    bool is_dragging() const { return dragging_; }
    /// Call when another level has been opened.
    void start_afresh();

private:
    struct Row {
        ThingId id = ThingId::none;
        int depth = 0;
    };

    void list_rows();
    /// Unfolds and scrolls to a thing that was selected in the world.
    void follow_selection();
    void add_row(Rect rect, const Row& row);
    void choose(ThingId id);

    Workbench& bench_;
    ui::Form& form_;
    std::string filter_;
    std::set<ThingId> unfolded_;
    std::vector<Row> rows_;
    std::optional<std::uint64_t> listed_at_;
    ThingId followed_ = ThingId::none;
    bool dragging_ = false;
};

/// The sign for a thing of this kind.
ui::Icon icon_of(const World& world, const Placement& placement);

} // namespace romp::build
