// Big keys along the bottom of the view, for typing with a finger or a pad. It turns presses into
// the same happenings that a real keyboard makes, so no text needs to know about it.
#pragma once

#include "ui/key_layouts.hpp"

namespace romp {
class Canvas;
}

namespace romp::ui {

class OnScreenKeyboard {
public:
    using Key = ScreenKey;
    enum class Typing : std::uint8_t { nothing, text, number };

    struct Reply {
        bool taken = false;             ///< Nothing else should see the happening.
        std::optional<Happening> typed; ///< To be handled in its place.
        std::optional<Vec2> ring_to;    ///< For `Controls::guide_ring`.
    };

    /// Once a frame. It shows while something is being typed in and a finger or a pad is in use.
    void place(Vec2 view, float dp, Typing typing, Device device);
    /// Offer it every happening before anything else.
    Reply handle(const Happening& happening);
    /// Gives the key that is held down, when it is due to repeat.
    std::optional<Happening> advance(float seconds);
    void draw(Canvas& canvas) const;

    bool is_shown() const { return shown_; }
    /// When it is hidden, this has no height and lies on the bottom of the view.
    Rect rect() const;
    /// The middle of the key that types `name`, or has it as its label.
    std::optional<Vec2> locate(std::string_view name) const;
    /// Where a pad's ring starts, while it is shown.
    std::optional<Vec2> first_stop() const { return locate(layout_->first); }

private:
    Rect rect_of(const Key& key) const;
    std::optional<std::size_t> key_at(Vec2 point) const;
    std::optional<Happening> strike(const Key& key);
    Vec2 step_focus(Action direction);

    const KeyLayout* layout_ = &wide_keys();
    Vec2 view_{};
    Vec2 origin_{};
    Vec2 pitch_{1};
    Vec2 pointer_{};
    float dp_ = 1;
    float seconds_to_repeat_ = 0;
    std::optional<std::size_t> held_;
    Device device_ = Device::mouse;
    bool shown_ = false;
    bool shifted_ = false;
    bool has_press_ = false;
};

} // namespace romp::ui
