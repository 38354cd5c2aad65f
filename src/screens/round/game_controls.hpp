// Joins a game's own actions to the player's devices, and tells the world of the stick and the
// pointer.
#pragma once

#include "app/modules/controls.hpp"
#include "app/modules/simulation.hpp"

namespace romp {

class PlayScreen;

class GameControls final : public Module, public Locator {
public:
    Declaration declare() const override { return {"game controls", {"play"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;

    /// "action.NAME" is a finger's button, and "action.stick" its stick.
    Result<Vec2> locate_picture(std::string_view id) override;

    /// Empty unless a finger is in use.
    const ThumbLayout& thumbs() const { return shown_thumbs_; }

private:
    void follow_definitions();
    ThumbLayout lay_out_thumbs() const;
    void pass_on(const Happening& happening);
    void steer(const InputFrame& input);
    bool is_on_the_world(Vec2 pixel) const;

    Modules* modules_ = nullptr;
    Controls* controls_ = nullptr;
    Simulation* simulation_ = nullptr;
    const PlayScreen* play_ = nullptr;
    std::optional<std::vector<GameAction>> defined_;
    ThumbLayout shown_thumbs_;
    bool is_pressing_ = false;
};

} // namespace romp
