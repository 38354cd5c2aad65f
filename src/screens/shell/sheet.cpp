#include "screens/shell/sheet.hpp"

#include "ui/form/pop_ups.hpp"

namespace romp::menu {
namespace {

using enum Widget::Kind;

constexpr float card_tallness = 1.1f;
constexpr float widest_tab_dp = 260;
constexpr float least_worded_tab_dp = 150;
constexpr float narrowest_choice_dp = 330;
constexpr float label_share = 0.36f;

} // namespace

void Sheet::begin(Vec2 view, float dp, bool steps) {
    view_ = {{}, view};
    steps_ = steps;
    widgets_.clear();
    form_.begin(view, dp);
    // No press gets past it.
    form_.add({.rect = view_});
}

void Sheet::add(Widget widget) {
    ui::Control control{.rect = widget.rect, .id = widget.id, .text = widget.text};
    if (!widget.dim) {
        control.click = widget.click;
        control.nudge = widget.nudge;
        control.slide = widget.slide;
        control.type = widget.type;
        control.types_live = widget.types_live;
        control.enter = widget.enter;
    }
    widgets_.emplace(form_.controls().size(), std::move(widget));
    form_.add(std::move(control));
}

Sheet::Board Sheet::add_board(Vec2 size_dp, std::function<void()> back, std::string title,
                              std::string art) {
    const Vec2 size = glm::min(size_dp * dp(), view_.high - 2 * sheet_tuning.margin * dp());
    Rect rect = Rect::around(view_.centre(), size);
    add({.kind = board, .rect = rect, .amount = sheet_tuning.rim * dp()});
    Rect rim = rect.cut_top(sheet_tuning.rim * dp()).grown(-gap());
    rim.low.x += gap() / 2;
    add({.kind = round,
         .rect = rim.cut_left(rim.size().y, gap()),
         .id = "back",
         .icon = ui::Icon::undo,
         .colours = tints::sky,
         .click = std::move(back)});
    if (!title.empty()) {
        add({.kind = picture,
             .rect = rim.cut_right(rim.size().y).grown(12 * dp()).moved({-gap(), -gap()}),
             .art = std::move(art)});
        add({.kind = sign, .rect = rim, .text = std::move(title), .text_dp = 38, .centred = true});
    }
    rect = rect.grown(-sheet_tuning.padding * dp());
    rect.low.y -= gap();
    return {rim, rect};
}

void Sheet::add_tabs(Rect rect, std::vector<Widget> tabs) {
    const auto count = static_cast<float>(tabs.size());
    const float room = rect.size().x - (count - 1) * gap();
    const bool is_tight = room / count < least_worded_tab_dp * dp();
    const float narrow = std::min(rect.size().y * 1.1f, room / count);
    for (Widget& each : tabs) {
        const float width = !is_tight  ? std::min(room / count, widest_tab_dp * dp())
                            : each.lit ? room - (count - 1) * narrow
                                       : narrow;
        each.kind = tab;
        each.rect = rect.cut_left(width, gap());
        add(std::move(each));
    }
}

void Sheet::add_cards(const Rect& rect, std::vector<Widget> cards, float widest_dp) {
    const int count = static_cast<int>(cards.size());
    const float space = 1.5f * gap();
    const auto rows_for = [=](int columns) { return (count + columns - 1) / columns; };
    const auto width_for = [&](int columns) {
        const Vec2 each = (rect.size() + space) / Vec2(columns, rows_for(columns)) - space;
        return std::min({each.x, each.y / card_tallness, widest_dp * dp()});
    };
    int columns = count;
    for (int rows = 2; rows <= count; ++rows) {
        const int fewer = (count + rows - 1) / rows;
        columns = width_for(fewer) > 1.1f * width_for(columns) ? fewer : columns;
    }
    for (int index = 0; index < count; ++index) {
        const Vec2 size = width_for(columns) * Vec2(1, card_tallness);
        const int row = index / columns;
        const Vec2 across(std::min(columns, count - row * columns), rows_for(columns));
        const Vec2 place = Vec2(index % columns, row) - (across - 1.0f) / 2.0f;
        cards[index].kind = card;
        cards[index].rect = Rect::around(rect.centre() + place * (size + space), size);
        add(std::move(cards[index]));
    }
}

void Sheet::add_row(Rect rect, std::vector<Widget> widgets) {
    const float width = (rect.size().x + gap()) / static_cast<float>(widgets.size()) - gap();
    for (Widget& each : widgets) {
        each.kind = each.kind == drawing ? button : each.kind;
        each.rect = rect.cut_left(width, gap());
        add(std::move(each));
    }
}

void Sheet::add_note(Rect& rest, std::string words, Ink ink, bool centred) {
    add({.kind = text,
         .rect = rest.cut_top(note_height(words, rest.size().x, dp()), gap()),
         .text = std::move(words),
         .text_dp = sheet_tuning.note_text,
         .ink = ink,
         .centred = centred});
}

void Sheet::add_toggle(Rect& rest, std::string id, std::string label, bool& value) {
    add({.kind = toggle,
         .rect = rest.cut_top(target(), gap() / 4),
         .id = std::move(id),
         .text = std::move(label),
         .lit = value,
         .click = [&value] { value = !value; }});
}

Rect Sheet::add_label(Rect& rest, std::string label) {
    Rect row = rest.cut_top(target(), gap() / 4);
    add({.kind = plate, .rect = row});
    row.cut_left(1.6f * gap());
    add({.kind = text,
         .rect = row.cut_left(label_share * row.size().x, gap()),
         .text = std::move(label)});
    return row;
}

void Sheet::add_choice(Rect& rest, const std::string& id, std::string label,
                       std::span<const std::string> options, std::size_t chosen,
                       const std::function<void(std::size_t)>& choose) {
    std::vector<Widget> buttons;
    buttons.reserve(options.size());
    for (std::size_t index = 0; index < options.size(); ++index) {
        buttons.push_back({.id = id + "." + ui::id_from(options[index]),
                           .text = options[index],
                           .lit = index == chosen,
                           .text_dp = 22,
                           .click = [choose, index] { choose(index); }});
    }
    // On a phone the options need the whole width, and so go under their label.
    Rect row = add_label(rest, std::move(label));
    if (row.size().x < narrowest_choice_dp * dp()) {
        row = rest.cut_top(target(), gap() / 4);
    }
    add_row(row.grown(-2 * dp()), std::move(buttons));
}

void Sheet::add_list(const std::string& id, const Rect& area,
                     const std::function<void(Rect&)>& fill) {
    // A lifted card needs room to grow into.
    const float spare = gap() * 0.6f;
    Rect rest = form_.begin_scroll(id, area.grown(spare)).grown(-spare);
    fill(rest);
    form_.end_scroll(rest.low.y);
}

float note_height(std::string_view words, float width, float dp) {
    const float size = sheet_tuning.note_text * dp;
    return static_cast<float>(ui::wrapped(words, width, size).size()) * size *
           sheet_tuning.line_pitch;
}

} // namespace romp::menu
