#include "ui/form/draw_form.hpp"

#include "ui/button.hpp"
#include "ui/canvas.hpp"

#include <ranges>

namespace romp::ui {
namespace {

using Kind = Control::Kind;

/// Lengths are in dp.
constexpr struct {
    float panel_corner = 14;
    float corner = 7;
    float padding = 6;
    float icon = 7.5f;
    float big_icon = 10.5f;
    float caption = 12;
    float note_line = 18;
    float check = 19;
} drawing_tuning;

constexpr Ink hover_ink{0xffe7b8};
constexpr Ink heading_ink{0xf3e4c8};
constexpr Ink edge_ink{0xe2d1b0};

/// A file's name in two lines at most. Its end stays, since that is where a pack's names differ.
PooledList<PooledText> caption_of(std::string_view whole, float width, float size) {
    PooledText name(whole);
    std::ranges::replace(name, '_', ' ');
    // "BoxInterleaved" would otherwise break wherever the line ran out.
    for (std::size_t at = 1; at < name.size(); ++at) {
        if (name[at - 1] >= 'a' && name[at - 1] <= 'z' && name[at] >= 'A' && name[at] <= 'Z') {
            name.insert(at, " ");
        }
    }
    const PooledList<std::string_view> pieces = wrapped(name, width, size, Face::bold);
    PooledList<PooledText> lines(pieces.begin(), pieces.end());
    if (lines.size() > 2) {
        PooledText tail = lines.at(lines.size() - 2) + ' ' + lines.back();
        while (tail.contains(' ') && text_width("…" + tail, size) > width) {
            tail.erase(0, tail.find(' ') + 1);
        }
        lines = {lines.front(), "…" + tail};
    }
    return lines;
}

struct Painter {
    Canvas& canvas;
    const Form& form;
    const Control& control;
    bool hovered = false;
    float dp = form.dp();
    float corner = drawing_tuning.corner * dp;
    float size = (form.is_roomy() ? form_text_dp + 2 : form_text_dp) * dp;

    Ink text_ink() const { return control.dim ? theme::quiet_text : theme::text; }

    /// `across` is 0 for the left of `rect`, and 0.5 for its middle.
    void words(std::string_view text, const Rect& rect, float height, Face face, Ink ink,
               float across = 0) const {
        const PooledText shown = shortened(text, rect.size().x, height, face);
        const float spare = rect.size().x - text_width(shown, height, face);
        canvas.text(shown,
                    glm::round(Vec2(rect.low.x + spare * across, rect.centre().y - height / 2)),
                    height, ink, face);
    }

    /// Its icon and then its text, from the left.
    void line(Rect rect, Face face, std::optional<Ink> icon_ink = {}) const {
        if (control.icon != Icon::none) {
            const Rect spot =
                rect.cut_left(2 * drawing_tuning.icon * dp, drawing_tuning.padding * dp);
            draw_icon(canvas, control.icon, spot.centre(), drawing_tuning.icon * dp,
                      icon_ink.value_or(text_ink()));
        }
        words(control.text, rect, size, face, text_ink());
    }

    Rect inside() const {
        const Vec2 padding{drawing_tuning.padding * dp, 0};
        return {control.rect.low + padding, control.rect.high - padding};
    }

    void backing(std::optional<Ink> at_rest = {}) const {
        const auto ink = control.lit ? theme::chosen.face : hovered ? hover_ink : at_rest;
        if (ink) {
            canvas.box(control.rect, corner, *ink);
        }
    }

    void well() const {
        canvas.box(control.rect, corner, hovered ? theme::chosen.edge : edge_ink);
        canvas.box(control.rect.grown(-std::ceil(dp)), corner - dp, theme::white);
    }

    void note() const {
        Vec2 at = control.rect.low;
        for (const std::string_view text :
             wrapped(control.text, control.rect.size().x, form_text_dp * dp, Face::plain)) {
            canvas.text(text, glm::round(at), form_text_dp * dp, control.ink.value_or(text_ink()),
                        Face::plain);
            at.y += drawing_tuning.note_line * dp;
        }
    }

    void button() const {
        theme::CardColours colours = control.lit ? theme::chosen : theme::action;
        if (control.ink) {
            colours = {*control.ink, theme::chosen.patch, Ink{0, 0.25f}};
        }
        Rect face = draw_button(canvas,
                                {.rect = control.rect,
                                 .colours = colours,
                                 .hovered = hovered && !control.lit,
                                 .pressed = form.is_pressed(control),
                                 .enabled = !control.dim},
                                0.75f * dp);
        canvas.outline(face, std::min(9.75f * dp, face.size().y / 2), dp, colours.edge.faded(0.6f));
        const Ink ink = theme::text.faded(control.dim ? 0.35f : 1);
        const bool stacks = control.icon != Icon::none && face.size().x < 1.6f * face.size().y;
        if (stacks && !control.text.empty()) {
            words(control.text, face.cut_bottom(17 * dp), drawing_tuning.caption * dp, Face::bold,
                  ink, 0.5f);
            face.low.y += 4 * dp;
        }
        if (stacks || control.text.empty()) {
            return draw_icon(canvas, control.icon, face.centre(),
                             std::min(drawing_tuning.big_icon * dp, 0.36f * face.size().y), ink);
        }
        const float icon = control.icon != Icon::none
                               ? (2 * drawing_tuning.icon + drawing_tuning.padding) * dp
                               : 0;
        const float width = std::min(text_width(control.text, size) + icon + 1, inside().size().x);
        line(Rect::around(face.centre(), {width, face.size().y}), Face::bold);
    }

    void field() const {
        well();
        Rect rect = inside();
        if (control.ink) {
            canvas.box(Rect(control.rect).cut_left(4 * dp), corner, *control.ink, Corners::left);
            rect.high.x += 4 * dp;
        }
        if (control.text.empty()) {
            line(rect, Face::plain, theme::quiet_text);
            rect.low.x += control.icon != Icon::none
                              ? (2 * drawing_tuning.icon + drawing_tuning.padding) * dp
                              : 0;
            words(control.blank, rect, size, Face::plain, theme::quiet_text);
        } else if (control.nudge) {
            const float fit = rect.size().x / text_width(control.text, size, Face::plain);
            words(control.text, rect, std::floor(size * std::clamp(fit, 0.7f, 1.0f)), Face::plain,
                  text_ink(), 0.5f);
        } else {
            line(rect, Face::plain);
        }
    }

    void choice() const {
        well();
        Rect rect = inside();
        draw_icon(canvas, Icon::down, rect.cut_right(12 * dp).centre(), 7 * dp, theme::quiet_text);
        line(rect, Face::plain);
    }

    void check() const {
        const float side = drawing_tuning.check * dp * (form.is_roomy() ? 1.4f : 1);
        const Rect box = Rect::around(Rect(control.rect).cut_left(side).centre(), Vec2(side));
        canvas.box(box, corner * 0.8f, hovered || control.lit ? theme::chosen.edge : edge_ink);
        canvas.box(box.grown(-1.5f * dp), corner * 0.6f,
                   control.lit ? theme::chosen.face : theme::white);
        draw_icon(canvas,
                  control.dim   ? Icon::minus
                  : control.lit ? Icon::tick
                                : Icon::none,
                  box.centre(), side * 0.36f, theme::text);
    }

    void swatch() const {
        well();
        if (control.ink) {
            canvas.box(control.rect.grown(-3 * dp), corner * 0.6f, *control.ink);
        } else {
            line(inside(), Face::plain);
        }
    }

    void cell() const {
        backing(theme::action.patch);
        Rect rect = control.rect.grown(-3 * dp);
        const float height = drawing_tuning.caption * dp;
        for (const PooledText& line :
             caption_of(control.text, rect.size().x, height) | std::views::reverse) {
            words(line, rect.cut_bottom(height + dp), height, Face::bold, text_ink(), 0.5f);
        }
        const float side = std::min(rect.size().x, rect.size().y) * (hovered ? 1.08f : 1);
        const PictureId picture = control.picture ? control.picture() : PictureId::none;
        if (picture != PictureId::none) {
            canvas.picture(picture, Rect::around(rect.centre(), Vec2(side)));
        } else {
            draw_icon(canvas, control.icon, rect.centre(), side * 0.3f,
                      control.ink.value_or(edge_ink));
        }
    }

    void shades(Rect track) const {
        const float radius = track.size().y / 2;
        canvas.disc(track.low + radius, radius, control.shades.front());
        canvas.disc(track.high - radius, radius, control.shades.back());
        track = {track.low + Vec2(radius, 0), track.high - Vec2(radius, 0)};
        const float width = track.size().x / static_cast<float>(control.shades.size() - 1);
        for (const auto [from, to] : control.shades | std::views::pairwise) {
            const Rect stretch = track.cut_left(width);
            const int mark = canvas.mark();
            canvas.box(stretch, 0, theme::white);
            canvas.shade_since(mark, stretch.low, {stretch.high.x, stretch.low.y}, from, to);
        }
    }

    void bar() const {
        const Rect track = Rect::around(control.rect.centre(), {control.rect.size().x, 10 * dp});
        const float x = glm::mix(track.low.x + 5 * dp, track.high.x - 5 * dp, control.amount);
        canvas.box(track, 5 * dp, edge_ink);
        if (control.shades.empty()) {
            canvas.box({track.low, {x + 5 * dp, track.high.y}}, 5 * dp,
                       control.ink.value_or(theme::chosen.face));
        } else {
            shades(track.grown(-dp));
        }
        if (control.slide) {
            canvas.disc({x, track.centre().y}, 9 * dp, hovered ? theme::chosen.edge : theme::text);
            canvas.disc({x, track.centre().y}, 7 * dp, theme::white);
        }
    }

    void block() const {
        const float radius = std::min(corner, control.rect.size().x / 2);
        canvas.box(control.rect, radius, control.ink.value_or(hover_ink));
        if (control.lit || hovered) {
            canvas.outline(control.rect, radius, 2 * dp,
                           control.lit ? theme::text : theme::chosen.edge);
        }
        if (inside().size().x > size) {
            line(inside(), Face::bold);
        }
    }

    void paint() const {
        switch (control.kind) {
        case Kind::panel:
            canvas.shadow(control.rect.moved({0, 2 * dp}), drawing_tuning.panel_corner * dp, 8 * dp,
                          0.3f);
            return canvas.box(control.rect, drawing_tuning.panel_corner * dp, theme::paper);
        case Kind::veil:
            return canvas.box(control.rect, 0, theme::shadow.faded(0.45f));
        case Kind::label:
            return line(control.rect, Face::plain, control.ink);
        case Kind::title:
            return line(control.rect, Face::bold, control.ink);
        case Kind::note:
            return note();
        case Kind::heading:
            canvas.box(control.rect, corner, hovered ? hover_ink : heading_ink);
            return line(inside(), Face::bold);
        case Kind::button:
            return button();
        case Kind::flat:
            backing();
            return draw_icon(
                canvas, control.icon, control.rect.centre(), size / 2,
                control.ink.value_or(control.dim && !hovered ? edge_ink : theme::text));
        case Kind::row:
            backing();
            return line({inside().low + Vec2(control.amount, 0), inside().high}, Face::plain,
                        control.ink);
        case Kind::field:
            return field();
        case Kind::choice:
            return choice();
        case Kind::check:
            return check();
        case Kind::swatch:
            return swatch();
        case Kind::cell:
            return cell();
        case Kind::bar:
            return bar();
        case Kind::block:
            return block();
        }
    }
};

void draw_scroll_bar(Canvas& canvas, const Form::Scroll& scroll, float dp) {
    const float seen = scroll.area.size().y;
    if (scroll.height > seen + 1) {
        const float length = std::max(seen * seen / scroll.height, 20 * dp);
        const Vec2 top{scroll.area.high.x + dp, scroll.area.low.y + (seen - length) *
                                                                        scroll.offset /
                                                                        (scroll.height - seen)};
        canvas.box({top, top + Vec2(4 * dp, length)}, 2 * dp, theme::action.edge);
    }
}

/// For a field that has left its label behind the keys.
void draw_label_on(Canvas& canvas, const Rect& field, std::string_view label, float dp) {
    if (label.empty()) {
        return;
    }
    const float size = form_text_dp * dp;
    const Vec2 margin = Vec2(2, 1) * drawing_tuning.padding * dp;
    const Vec2 room = Vec2(text_width(label, size, Face::bold), size) + 2.0f * margin;
    const Vec2 corner = field.low + Vec2(margin.x, -room.y);
    canvas.box({corner, corner + room}, drawing_tuning.corner * dp, theme::chosen.face,
               Corners::top);
    canvas.text(label, corner + margin, size, theme::text, Face::bold);
}

} // namespace

void draw_form(Canvas& canvas, const Form& form, const Control* hovered) {
    std::string_view list;
    for (const Control& control : form.controls()) {
        if (std::exchange(list, control.scroll) != control.scroll && !list.empty()) {
            draw_scroll_bar(canvas, form.scroll(control.scroll), form.dp());
        }
        if (control.rect.overlaps(control.clip)) {
            canvas.push_clip(control.clip);
            Painter{canvas, form, control, &control == hovered}.paint();
            canvas.pop_clip();
        }
    }
    draw_typing(canvas, form);
}

void draw_typing(Canvas& canvas, const Form& form) {
    for (const Control& control : form.controls()) {
        if (const TextField* field = form.typing_in(control)) {
            if (field->rect().low != control.rect.low && form.find(control.id) == &control) {
                draw_label_on(canvas, field->rect(), form.label_of(control), form.dp());
            }
            field->draw(canvas, control.blank);
        }
    }
    form.keyboard().draw(canvas);
}

float note_height(std::string_view text, float width, float dp) {
    const std::size_t lines = wrapped(text, width, form_text_dp * dp, Face::plain).size();
    return static_cast<float>(lines) * drawing_tuning.note_line * dp;
}

} // namespace romp::ui
