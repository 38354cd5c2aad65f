// What the pointer does in the world. A tool turns presses into commands, and never changes the
// world itself.
#pragma once

#include "app/modules/simulation.hpp"
#include "game/picking.hpp"
#include "input/input_frame.hpp"
#include "screens/play/hints.hpp"
#include "screens/view/markers.hpp"

namespace romp {

class Looker;

/// The pointer at one moment, and what a tool needs to make sense of it.
struct Aim {
    Simulation& simulation;
    Camera camera;
    Vec2 view{};
    float scale = 1; ///< Pixels to a dp.
    Device device = Device::mouse;
    Vec2 pixel{};
    /// False over the interface, and when a lifted finger is pointing nowhere.
    bool in_world = true;
    bool over_pictures = false;
    float seconds = 0; ///< Since the screen opened.
    Looker* looker = nullptr;
    /// How far along its line of sight the pointer starts. In Walk, that is past the player.
    float head_start = 0;

    const World& world() const { return simulation.world(); }
    const Player& player() const { return simulation.player(); }
    Ray ray() const {
        const Ray from_eye = camera.ray_through(pixel, view);
        return {from_eye.at(head_start), from_eye.direction};
    }
    bool is_on_the_right() const { return pixel.x > (0.55f + camera.shift.x / 2) * view.x; }
    /// What is pointed at, forgiving a near miss. Nothing for the sky.
    std::optional<Pick> pick() const;
    /// The same, but the sky counts as a point in the air.
    Pick pick_or_air() const;
    /// A glow on the thing that is pointed at, or else a ring on the ground.
    Markers highlight() const;
};

class Tool {
public:
    Tool() = default;
    virtual ~Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;

    /// Does the tool's one thing at the pointer.
    virtual void use(const Aim& aim) = 0;
    /// False if it has no use for the picture, which is then taken up in its place.
    virtual bool use_on_picture(const Aim& /*aim*/, const Block& /*block*/) { return false; }

    /// A mouse or a pad uses it on the press. A finger waits for the release, in case a second
    /// finger is on its way to move the camera.
    virtual void press(const Aim& aim);
    virtual void move(const Aim& /*aim*/) {}
    virtual void release(const Aim& aim);
    /// Abandons a press. True if there was anything to abandon.
    virtual bool cancel(const Aim& /*aim*/) { return false; }

    /// Called once a frame, last.
    virtual Markers update(const Aim& aim) = 0;
    virtual HintFacts::Holding holding(const Player& player) const = 0;
    /// Whether it has done its job, and the hand should go back to what it held before.
    virtual bool is_spent() const { return false; }
};

} // namespace romp
