// The list of everything in the level, as a tree, with hide and lock.
#pragma once

#include "screens/build/panels/outline.hpp"
#include "screens/build/workbench.hpp"
#include "ui/form/form.hpp"

namespace romp::build {

class Outliner {
public:
    Outliner(Workbench& bench, ui::Form& form) : bench_(bench), form_(form) {}

    void add(const Rect& panel);
    /// Call for a press that no control has: it may be rows that are being dragged to a parent.
    void let_go(std::optional<Vec2> pixel);
    /// Call when another level has been opened.
    void start_afresh() { outline_ = {}; }

private:
    /// Unfolds and scrolls to a thing that was selected in the world.
    void follow_selection();
    void add_row(Rect rect, const Outline::Row& row);
    void choose(ThingId id);

    Workbench& bench_;
    ui::Form& form_;
    Outline outline_;
    ThingId followed_ = ThingId::none;
    bool dragging_ = false;
};

/// The sign for a thing of this kind.
ui::Icon icon_of(const World& world, const Placement& placement);

} // namespace romp::build
