// The size of the picture. On its own this is the display of a run that has no window.
#pragma once

#include "app/module.hpp"
#include "ui/rect.hpp"

#include <optional>

struct SDL_Window;

namespace romp {

class Display : public Module {
public:
    explicit Display(Vec2 size) : size_(size) {}

    Declaration declare() const override { return {.name = "display", .essential = true}; }

    /// Of this player's view, in pixels, and never zero.
    Vec2 size() const { return share_.value_or(size_); }
    /// Of the picture that the view is the top left of.
    Vec2 whole() const { return size_; }
    /// On a split screen the view is only so big.
    void set_share(std::optional<Vec2> share) { share_ = share; }
    bool is_shared() const { return share_.has_value(); }
    /// Pixels to one of the units in which devices report the pointer.
    virtual float pixels_per_window_unit() const { return 1; }
    /// Pixels to one of the interface's dp.
    float scale() const { return scale_within(size()); }
    /// The same, for an interface that has only part of the picture.
    float scale_within(Vec2 area) const {
        return (share_ ? shared_scale(area) : interface_scale(area, density())) * zoom_;
    }
    /// The player's wish for a bigger or a smaller interface.
    void set_zoom(float zoom) { zoom_ = zoom; }
    /// Whether the window is minimised or covered.
    virtual bool is_hidden() const { return false; }
    virtual SDL_Window* window() const { return nullptr; }
    /// Pixels to one of the display's own units.
    virtual float density() const { return 1; }

protected:
    Vec2 size_;

private:
    std::optional<Vec2> share_;
    float zoom_ = 1;
};

} // namespace romp
