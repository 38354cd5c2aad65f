// Which screen the player is on. It speaks for that screen to whoever shows or sounds the world.
#pragma once

#include "app/mode.hpp"
#include "app/modules.hpp"
#include "screens/view/markers.hpp"

namespace romp {

class Controls;

/// A module that has the controls while its mode is on.
class Screen {
public:
    virtual ~Screen() = default;
    virtual Mode mode() const = 0;
    virtual bool can_enter() const { return true; }
    virtual void enter() = 0;
    virtual void leave() = 0;
    virtual Camera camera() const = 0;
    virtual const Markers& markers() const = 0;
    /// The spot in the world that the pointer is on, for other players to see.
    virtual std::optional<Vec3> pointed_at() const { return std::nullopt; }
};

class Modes final : public Module, public Director {
public:
    explicit Modes(Mode first) : mode_(first) {}

    Declaration declare() const override { return {"modes", {"controls", "simulation"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void react(float seconds) override;

    Mode mode() const { return mode_; }
    bool has(Mode mode) const { return screen_for(mode) != nullptr; }
    void switch_to(Mode mode);
    /// The rest of that frame's input was meant for the screen that has gone.
    bool has_just_switched() const { return has_just_switched_; }

    Camera camera() const override;
    const Markers& markers() const override;
    std::optional<Vec3> pointed_at() const;

private:
    /// Null if its module has been switched off.
    Screen* screen_for(Mode mode) const;
    /// If not, it tells the player why.
    bool admits_to_build();

    Modules* modules_ = nullptr;
    Mode mode_;
    bool has_just_switched_ = false;
    Markers none_;
};

} // namespace romp
