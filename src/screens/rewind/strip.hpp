// The rewind strip: a rail of time above a row of buttons, along the bottom of the screen. This is
// where they are, and not how they look or what they do.
#pragma once

#include "base/ids.hpp"
#include "ui/rect.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace romp {

class Strip {
public:
    /// From the left.
    enum class Button : std::uint8_t { photo, clip, back, pause, forward, slow, close };

    static constexpr std::array buttons{Button::photo,   Button::clip, Button::back, Button::pause,
                                        Button::forward, Button::slow, Button::close};

    /// What a replay calls it: "rewind.pause".
    static std::string_view id_of(Button button);

    /// `area` is the size of the part of the window that the game has.
    void lay_out(Vec2 area, float scale, Tick oldest, Tick newest);

    Vec2 area() const { return area_; }
    Rect panel() const;
    bool covers(Vec2 point) const;
    Rect rect_of(Button button) const;
    std::optional<Button> button_at(Vec2 point) const;

    /// The present is at its right end. A short past is spread out, and doesn't reach the left.
    Rect rail() const;
    bool is_on_rail(Vec2 point) const;
    Vec2 point_of(Tick tick) const;
    /// The nearest that was recorded.
    Tick tick_at(float x) const;
    Rect handle_at(Tick tick) const;

private:
    float button_side() const;
    float pixels_per_tick() const;

    Vec2 area_{1280, 720};
    float scale_ = 1;
    Tick oldest_ = 0;
    Tick newest_ = 0;
};

} // namespace romp
