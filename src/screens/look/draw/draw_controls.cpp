#include "screens/look/draw/draw_controls.hpp"

#include "screens/look/draw/colours.hpp"
#include "screens/look/draw/signs.hpp"
#include "ui/button.hpp"

namespace romp::look {
namespace {

using Kind = Target::Kind;

constexpr theme::CardColours plain_button{theme::white, theme::chosen.patch, theme::toy.edge};
constexpr theme::CardColours lua_button{{0xb5e0ff}, {0xd6eeff}, {0x6fa6d4}};
constexpr theme::CardColours done_button{{0x8fdc6a}, {0xb4ee97}, {0x4f9f35}};

Ink ink_of(Deed deed) {
    switch (deed) {
    case Deed::close:
    case Deed::remove:
        return theme::trouble;
    case Deed::keep:
        return {0xf5ad0f};
    case Deed::undo:
        return {0xe8730c};
    case Deed::redo:
    case Deed::show_lua:
    case Deed::show_blocks:
        return {0x1d6fc4};
    default:
        return {0x7a5a3c};
    }
}

Rect draw_target(Canvas& canvas, const Panel& panel, const Target& target,
                 const theme::CardColours& colours, bool enabled = true) {
    return ui::draw_button(canvas,
                           {.rect = target.rect,
                            .colours = colours,
                            .hovered = panel.hovered().is(target),
                            .pressed = enabled && panel.is_pressed(target),
                            .enabled = enabled},
                           panel.layout().dp);
}

/// On one line if it fits, and otherwise smaller and on two.
void write_within(Canvas& canvas, std::string_view words, const Rect& rect, float size, Ink ink) {
    size *= ui::text_width(words, size) > rect.size().x ? 0.88f : 1;
    PooledList<std::string_view> lines = ui::wrapped(words, rect.size().x, size);
    if (lines.size() > 2) {
        lines = {lines[0], std::string_view(lines[1].begin(), words.end())};
    }
    Vec2 at{rect.low.x, rect.centre().y - static_cast<float>(lines.size()) * size * 0.52f};
    for (const std::string_view line : lines) {
        canvas.text(ui::shortened(line, rect.size().x, size), at, size, ink, ui::Face::bold);
        at.y += size;
    }
}

/// A block in the list looks like the header of the card that it will become.
void draw_entry(Canvas& canvas, const graph::Entry& entry, const Rect& rect, float lift, float dp) {
    const theme::CardColours colours = colours::of(entry.description.kind);
    const Rect face{rect.low - Vec2(0, lift * dp), rect.high - Vec2(0, (3 + lift) * dp)};
    canvas.box({face.low, rect.high}, 11 * dp, colours.edge);
    canvas.box(face, 11 * dp, colours.face);
    if (lift > 0) {
        canvas.box(face, 11 * dp, theme::white.faded(0.16f));
    }
    write_within(canvas, entry.description.title,
                 {face.low + Vec2(11 * dp, 0), face.high - Vec2(6 * dp, 0)}, 18 * dp, theme::white);
}

void draw_heading(Canvas& canvas, const BlockList::Row& row, const Rect& rect, bool open,
                  bool hovered, float dp) {
    canvas.box(rect, 11 * dp, hovered ? theme::white : theme::toy.patch.faded(open ? 0 : 1));
    canvas.disc({rect.low.x + 17 * dp, rect.centre().y}, 7 * dp, colours::of(row.kind).face);
    write_within(canvas, row.topic, {rect.low + Vec2(32 * dp, 0), rect.high - Vec2(26 * dp, 0)},
                 18 * dp, theme::text);
    draw_chevron(canvas, open ? Vec2(0, 1) : Vec2(1, 0), {rect.high.x - 16 * dp, rect.centre().y},
                 9 * dp, theme::quiet_text);
}

void draw_tray(Canvas& canvas, const Rect& rect, float dp) {
    canvas.box(rect.moved({0, 5 * dp}).grown(2 * dp), 20 * dp, colours::under_card);
    canvas.box(rect.grown(2 * dp), 20 * dp, theme::toy.edge);
    canvas.box(rect, 18 * dp, colours::frame);
}

void draw_dial(Canvas& canvas, const Panel& panel, const Dial& dial) {
    const float dp = panel.layout().dp;
    const Rect& rect = dial.rect();
    draw_tray(canvas, rect, dp);
    write_within(canvas, dial.title(),
                 {rect.low + Vec2(18, 0) * dp, {rect.high.x - 70 * dp, rect.low.y + 54 * dp}},
                 20 * dp, theme::text);
    for (const Target& target : dial.targets()) {
        const Vec2 centre = target.rect.centre();
        if (target.kind == Kind::done) {
            draw_tick(canvas, draw_target(canvas, panel, target, done_button).centre(), 14 * dp,
                      theme::text);
        } else if (target.kind != Kind::field) {
            draw_step_sign(canvas, target.kind == Kind::up ? 1 : -1, dial.cycles(),
                           draw_target(canvas, panel, target, theme::chosen).centre(), 16 * dp);
        } else if (dial.field().is_open() && dial.typing_row() == target.index) {
            dial.field().draw(canvas);
        } else {
            canvas.box(target.rect, 11 * dp, theme::white);
            canvas.centred_text(
                ui::shortened(dial.words(target.index), target.rect.size().x - 16 * dp, 22 * dp),
                centre, 22 * dp, theme::text);
        }
        if (target.kind == Kind::field) {
            canvas.centred_text(target.name, {target.rect.high.x - 14 * dp, centre.y}, 17 * dp,
                                theme::quiet_text);
        }
    }
}

} // namespace

void draw_buttons(Canvas& canvas, const Panel& panel) {
    const float dp = panel.layout().dp;
    for (const Layout::Button& button : panel.layout().buttons) {
        const Deed deed = button.deed;
        const bool possible = panel.is_possible(deed);
        const bool latched = deed == Deed::select && panel.pane().is_boxing();
        const bool is_lua = deed == Deed::show_lua || deed == Deed::show_blocks;
        const Rect face = draw_target(canvas, panel, button.target(),
                                      latched  ? theme::chosen
                                      : is_lua ? lua_button
                                               : plain_button);
        const float strength = possible ? 1 : 0.3f;
        draw_sign(canvas, deed, face.centre() - Vec2(0, 8 * dp), 11.5f * dp,
                  possible ? ink_of(deed) : Ink{0xe3d8c8});
        const float size = (is_lua ? 15.0f : 13.0f) * dp;
        const float fit = (face.size().x - 2 * dp) / ui::text_width(label_of(deed), size);
        canvas.centred_text(label_of(deed), {face.centre().x, face.high.y - 11 * dp},
                            size * std::clamp(fit, 0.5f, 1.0f), theme::text.faded(strength));
    }
}

void draw_block_list(Canvas& canvas, const Panel& panel, const BlockList& list) {
    const float dp = panel.layout().dp;
    const Rect window = list.window();
    const bool in_front = !panel.offer() || &list != &panel.list();
    canvas.push_clip(list.area().grown(2 * dp));
    list.search().draw(canvas, "Find a block");
    canvas.pop_clip();
    canvas.push_clip(window);
    for (std::size_t index = 0; index < list.rows().size(); ++index) {
        const BlockList::Row& row = list.rows()[index];
        const Target target = list.target_of(index);
        const Rect rect{target.rect.low + Vec2(0, 2 * dp), target.rect.high - Vec2(8, 2) * dp};
        const bool hovered = in_front && panel.hovered().is(target);
        if (!rect.overlaps(window)) {
            continue;
        }
        if (row.entry == nullptr) {
            draw_heading(canvas, row, rect, row.topic == list.open_topic(), hovered, dp);
        } else {
            const float lift = !hovered ? 0.0f : panel.is_pressed(target) ? -2.0f : 2.0f;
            draw_entry(canvas, *row.entry, rect, lift, dp);
        }
    }
    if (list.rows().empty()) {
        canvas.centred_text("No block like that", {window.centre().x, window.low.y + 24 * dp},
                            17 * dp, theme::quiet_text);
    }
    canvas.pop_clip();
    if (const auto [from, to] = list.span_shown(); to - from < 1) {
        const int along = list.axis();
        Rect bar = window;
        bar.low[along] = glm::mix(window.low[along], window.high[along], from);
        bar.high[along] = glm::mix(window.low[along], window.high[along], to);
        // A strip's cards reach its foot, so its bar lies in the gap below.
        bar.high[1 - along] += along == 0 ? 6 * dp : 0;
        bar.low[1 - along] = bar.high[1 - along] - 4 * dp;
        canvas.box(bar, 2 * dp, theme::toy.edge);
    }
}

void draw_pop_ups(Canvas& canvas, const Panel& panel, Vec2 pointer) {
    const float dp = panel.layout().dp;
    if (panel.offer()) {
        draw_tray(canvas, panel.offer()->list.area().grown(8 * dp), dp);
        draw_block_list(canvas, panel, panel.offer()->list);
    }
    if (panel.dial()) {
        draw_dial(canvas, panel, *panel.dial());
    }
    if (const graph::Entry* entry = panel.carried()) {
        const Rect rect = Rect::around(pointer + Vec2(30, 0) * dp, Vec2(168, 44) * dp);
        canvas.box(rect.moved({0, 10 * dp}), 11 * dp, colours::under_card);
        draw_entry(canvas, *entry, rect, 2, dp);
    }
}

} // namespace romp::look
