// This machine's pads, keys and fingers, as a PlayStation's four pads.
#pragma once

#include "cook/tools/console.hpp"
#include "input/input.hpp"
#include "ui/canvas.hpp"

namespace romp::menu {

/// The stick and the buttons that fingers and the mouse press, in the bottom corners of `view`.
class DrawnPad {
public:
    DrawnPad(const Rect& view, float dp);

    void press(Vec2 at, cook::PadState& pad) const;
    void draw(Canvas& canvas, const cook::PadState& pad) const;

private:
    Vec2 centre_of(std::size_t button) const;

    float radius_; ///< Of a button.
    Vec2 stick_;
    Vec2 diamond_;
    std::array<Vec2, 3> others_; ///< L1, R1 and Start.
};

/// The keyboard and `presses` are the first player's, with the first pad.
cook::PadStates console_pads(const Input& input, std::span<const Vec2> presses,
                             const DrawnPad& drawn);
bool asks_to_leave(const Input& input, const cook::PadStates& pads);

} // namespace romp::menu
