// What can be done to the selection in one go, whether a key, a button or a menu asks for it. Each
// does nothing, or says why not, when there is nothing to do it to.
#pragma once

#include "screens/build/workbench.hpp"

namespace romp::build {

/// Says so if there is none.
bool has_selection(Workbench& bench);
void select_all(Workbench& bench);
void remove_selected(Workbench& bench);
/// The copies stand right beside the originals, along the way that the camera calls right.
void duplicate(Workbench& bench);
/// As the text of a level.
std::string copy(Workbench& bench);
/// With its bottom centre where `aim` points, or else into the hand.
void paste(Workbench& bench, const std::string& text, const Aim& aim);
/// By the step: 1 or -1. It turns what is in hand, if anything is.
void turn(Workbench& bench, int steps);
void next_gizmo(Workbench& bench);
/// Brings the selection, or the whole level, into view.
void frame(Workbench& bench);
/// The first view of a level.
void take_in_level(Workbench& bench);

/// Gives the selection a new, empty parent.
void group(Workbench& bench);
void set_parent(Workbench& bench, ThingId parent);
/// Flips `hidden` or `locked`, for a thing and all its descendants.
void flip(Workbench& bench, ThingId id, bool Placement::* flag);
void flip_breakable(Workbench& bench);
void flip_pin(Workbench& bench, const std::string& asset);

/// These two set the level going, as a trial.
void topple(Workbench& bench);
void throw_ball(Workbench& bench, const Aim& aim);

} // namespace romp::build
