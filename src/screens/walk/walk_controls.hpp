// What the controls do while the player walks: it steers them and their camera, and says what they
// could do next. Play's screen keeps the palette and the tools.
#pragma once

#include "app/modules/controls.hpp"
#include "app/modules/simulation.hpp"
#include "screens/walk/walk_camera.hpp"
#include "ui/rect.hpp"

namespace romp {

class WalkControls {
public:
    /// It follows the world, where a script or a rewind may start or end a walk.
    bool is_on() const { return is_on_; }
    void after_tick(const World& world, const Player& player);

    /// Call each frame while it is on. Without the controls, the player stands still. The thumbs'
    /// stick and buttons go in the bottom corners of `area`.
    void react(Simulation& simulation, Controls& controls, bool has_controls, const Rect& area,
               float dp, float seconds);
    /// False if it isn't one of Walk's own.
    bool act(Simulation& simulation, Action action);
    /// A finger dragged over the world looks around.
    void look_by(Vec2 share_of_view) { dragged_ -= share_of_view * pi; }
    void capture() { captured_ = true; }
    /// False if the mouse was free already.
    bool free_mouse() { return std::exchange(captured_, false); }

    /// Whether the middle of the view stands in for the pointer.
    bool aims_ahead(Device device) const {
        return is_on_ && (device == Device::pad || (device == Device::mouse && captured_));
    }
    const WalkCamera& camera() const { return camera_; }
    /// Empty unless a finger is in use.
    const ThumbLayout& thumbs() const { return thumbs_; }
    /// In the form that `draw_prompt` takes. Empty when there is nothing to add to the tool's own.
    PooledText prompt(const World& world, const Player& player, Device device) const;

private:
    ThumbLayout lay_out_thumbs(const World& world, const Player& player, const Rect& area,
                               float dp) const;

    bool is_on_ = false;
    Tick arrived_at_ = 0;
    bool captured_ = false;
    bool left_handed_ = false;
    bool running_ = false; ///< Until the stick is let go.
    Vec2 dragged_{};
    WalkCamera camera_;
    ThumbLayout thumbs_;
    std::optional<Clamber::Kind> ledge_;
};

} // namespace romp
