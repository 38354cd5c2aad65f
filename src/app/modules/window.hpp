// The real window, and the events of the real devices.
#pragma once

#include "app/desktop.hpp"
#include "app/frame_loop.hpp"
#include "app/modules/display.hpp"
#include "input/open_pads.hpp"

namespace romp {

/// A module that is handed every event from SDL.
class DeviceWatcher {
public:
    virtual ~DeviceWatcher() = default;
    virtual void on_device_event(const SDL_Event& event) = 0;
};

class Window final : public Display, public Pacer {
public:
    /// With no size it takes one that suits the screen.
    explicit Window(std::optional<Vec2> size);

    void start(Modules& modules) override;
    void react(float seconds) override;

    bool wants_to_quit() const override { return closed_; }
    bool is_idle() const override { return is_hidden(); }
    bool is_hidden() const override;
    float pixels_per_window_unit() const override;
    SDL_Window* window() const override { return window_.get(); }
    OpenPads& pads() { return pads_; }

private:
    struct Closer {
        void operator()(SDL_Window* window) const;
    };

    float density() const override;
    void measure();

    bool size_was_chosen_;
    Modules* modules_ = nullptr;
    std::optional<Desktop> desktop_;
    std::unique_ptr<SDL_Window, Closer> window_;
    OpenPads pads_;
    bool fullscreen_ = false;
    bool closed_ = false;
};

} // namespace romp
