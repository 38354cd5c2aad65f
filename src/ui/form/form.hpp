// Panels of controls for mouse, finger and pad alike. Its owner lists the controls anew whenever
// anything may have changed, and the form remembers the press, the scrolling and the typing by id.
// It needs no canvas, so a run that draws nothing behaves as a window does.
#pragma once

#include "ui/form/control.hpp"
#include "ui/on_screen_keyboard.hpp"
#include "ui/text_field.hpp"

#include <map>
#include <span>

namespace romp::ui {

class Form {
public:
    /// Fills a pop-up's place with controls.
    using Filler = std::function<void(Form&, Rect)>;

    struct Scroll {
        Rect area;
        float offset = 0;
        float height = 0; ///< Of all that is in it.
    };

    explicit Form(Clipboard& clipboard) : clipboard_(clipboard) {}

    /// Every listing goes between these two.
    void begin(Vec2 view, float dp);
    void end();
    void add(Control control);
    /// Until `end_scroll`, controls are clipped to `area`. Gives where its contents start.
    Rect begin_scroll(const std::string& id, const Rect& area);
    void end_scroll(float bottom);
    /// Of a long list whose rows start at `top`, the first row worth adding and one past the last.
    std::pair<std::size_t, std::size_t> rows_in_view(float top, float pitch,
                                                     std::size_t count) const;
    /// Makes that every row, so that any can be found.
    void list_all_rows(bool all) { lists_all_rows_ = all; }

    float dp() const { return dp_; }
    /// Rows are dense, until a finger is used.
    float row() const;
    bool is_roomy() const { return roomy_; }

    /// It opens beside the control that was last used, and a press elsewhere closes it.
    void pop_up(Vec2 size, Filler fill);
    void close_pop_up();
    /// Drops the press, the typing and the pop-up.
    void put_down();
    bool has_pop_up() const { return pop_up_.has_value(); }

    /// Gives whatever is left of it for the owner. `Control`s' functions are called from here.
    std::optional<Happening> handle(const Happening& happening, Device device);
    /// Repeats what is held, and scrolls. True if anything happened.
    bool advance(const InputFrame& input, float seconds);
    /// Starts typing in a control of the next listing.
    void type_in(std::string id) { wants_to_type_ = std::move(id); }
    /// Takes the pad's ring to a control of the next listing, or the first whose id starts so.
    void focus(std::string id) { wants_focus_ = std::move(id); }
    std::optional<Vec2> take_ring_wish() { return std::exchange(ring_to_, std::nullopt); }

    bool covers(Vec2 pixel) const;
    bool has_press() const { return press_.has_value(); }
    bool is_typing() const { return field_.is_open(); }
    /// Null when there is none. Only those with an id count.
    const Control* at(Vec2 pixel) const;
    const Control* find(std::string_view id) const;
    /// The words before it on its row, or else its hint. `control` is one that `find` gives.
    std::string_view label_of(const Control& control) const;
    /// Scrolls until a control, or a stretch of a scrolling area's contents, is in view.
    void reveal(const Control& control);
    void reveal(const std::string& id, float top, float bottom);

    std::span<const Control> controls() const { return controls_; }
    const Scroll& scroll(const std::string& id) const { return scrolls_.at(id); }
    bool is_pressed(const Control& control) const { return press_ && press_->id == control.id; }
    /// Null unless this control is being typed in.
    const TextField* typing_in(const Control& control) const;
    const OnScreenKeyboard& keyboard() const { return keyboard_; }

private:
    struct Press {
        enum class Use : std::uint8_t { click, nudge, slide, scroll };

        std::string id;
        Rect rect;
        std::string scroll;
        Vec2 from{};
        Vec2 last{};
        Use use = Use::click;
        int nudged = 0;
        float seconds_to_repeat = 0;
    };

    struct PopUp {
        Rect rect;
        Filler fill;
        Vec2 opener{};
    };

    bool on_press(Vec2 pixel);
    bool on_move(Vec2 pixel);
    bool on_release(Vec2 pixel);
    bool on_action(const Happening& happening);
    bool on_typing(const Happening& happening);
    void begin_drag(Vec2 pixel);
    void start_typing(const Control& control);
    void move_focus(Vec2 from, Vec2 direction);
    /// The scrolling area at a place, if nothing lies over it.
    std::string scroll_at(Vec2 pixel) const;
    void scroll_by(const std::string& id, float pixels);
    /// Where the controls that can be used start: a veil or a pop-up shuts out those before it.
    std::span<const Control> in_reach() const;

    Clipboard& clipboard_;
    Vec2 view_{};
    float dp_ = 1;
    Device device_ = Device::mouse;
    bool roomy_ = false;
    bool lists_all_rows_ = false;

    std::vector<Control> controls_;
    std::size_t first_in_reach_ = 0;
    std::map<std::string, Scroll> scrolls_;
    std::string filling_;
    std::optional<PopUp> pop_up_;
    std::optional<Press> press_;
    Rect last_used_;

    TextField field_{Face::plain};
    OnScreenKeyboard keyboard_;
    OnScreenKeyboard::Typing typing_ = OnScreenKeyboard::Typing::nothing;
    std::string typing_id_;
    /// Kept from when typing began, so that the text goes to what was showing then.
    std::function<void(const std::string&)> apply_text_;
    std::string text_applied_;
    bool types_live_ = false;
    std::string wants_to_type_;
    std::string wants_focus_;
    std::optional<Vec2> ring_to_;
};

} // namespace romp::ui
