// The size of the picture. On its own this is the display of a run that has no window.
#pragma once

#include "app/module.hpp"
#include "ui/rect.hpp"

struct SDL_Window;

namespace romp {

class Display : public Module {
public:
    explicit Display(Vec2 size) : size_(size) {}

    Declaration declare() const override { return {.name = "display", .essential = true}; }

    /// In pixels, and never zero.
    Vec2 size() const { return size_; }
    /// Pixels to one of the units in which devices report the pointer.
    virtual float pixels_per_window_unit() const { return 1; }
    /// Pixels to one of the interface's dp.
    float scale() const { return interface_scale(size_, density()); }
    /// Whether the window is minimised or covered.
    virtual bool is_hidden() const { return false; }
    virtual SDL_Window* window() const { return nullptr; }
    /// Pixels to one of the display's own units.
    virtual float density() const { return 1; }

protected:
    Vec2 size_;
};

} // namespace romp
