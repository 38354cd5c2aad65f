// A form at sofa size. Its page lists the widgets anew after each change, with no canvas.
#pragma once

#include "screens/shell/widget.hpp"
#include "ui/form/form.hpp"

namespace romp::menu {

/// In dp.
inline constexpr struct SheetTuning {
    float target = 52;
    float gap = 10;
    float margin = 12;
    float rim = 78;
    float padding = 24;
    float note_text = 21;
    float line_pitch = 1.25f; ///< Of the text's size.
} sheet_tuning;

class Sheet {
public:
    explicit Sheet(Clipboard& clipboard) : form_(clipboard) {}

    /// `steps` is whether the player moves by arrows or a pad, and can't drag.
    void begin(Vec2 view, float dp, bool steps);
    void add(Widget widget);

    Rect view() const { return view_; }
    float dp() const { return form_.dp(); }
    float gap() const { return sheet_tuning.gap * dp(); }
    float target() const { return sheet_tuning.target * dp(); }
    bool is_upright() const { return view_.high.y > view_.high.x; }

    struct Board {
        Rect rim; ///< What is left of it, to the right of the Back button.
        Rect paper;
    };
    /// As near to `size_dp` as fits. With a `title`, the rim has that and the art.
    Board add_board(Vec2 size_dp, std::function<void()> back, std::string title = {},
                    std::string art = {});
    /// Side by side. The one that isn't lit shows only its picture if room is short.
    void add_tabs(Rect rect, std::vector<Widget> tabs);
    /// As big as they can be within `rect`, up to `widest_dp`.
    void add_cards(const Rect& rect, std::vector<Widget> cards, float widest_dp);
    /// Equally wide, in one row.
    void add_row(Rect rect, std::vector<Widget> widgets);

    // Each of these cuts its room from the top of `rest`.
    void add_note(Rect& rest, std::string words, Ink ink = theme::text, bool centred = false);
    void add_toggle(Rect& rest, std::string id, std::string label, bool& value);
    /// Gives the room beside the label.
    Rect add_label(Rect& rest, std::string label);
    /// Ids are `id`, a dot, and the option in lower case.
    void add_choice(Rect& rest, const std::string& id, std::string label,
                    std::span<const std::string> options, std::size_t chosen,
                    const std::function<void(std::size_t)>& choose);

    /// `fill` cuts rows from the top of what it is given, and they scroll within `area`.
    void add_list(const std::string& id, const Rect& area, const std::function<void(Rect&)>& fill);

    ui::Form& form() { return form_; }
    const ui::Form& form() const { return form_; }
    bool steps() const { return steps_; }
    /// By the place of its control in the form. The form may have others of its own.
    const std::map<std::size_t, Widget>& widgets() const { return widgets_; }

private:
    ui::Form form_;
    Rect view_;
    bool steps_ = false;
    std::map<std::size_t, Widget> widgets_;
};

float note_height(std::string_view words, float width, float dp);

} // namespace romp::menu
