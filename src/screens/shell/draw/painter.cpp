#include "screens/shell/draw/painter.hpp"

#include "base/pooled_format.hpp"
#include "screens/shell/draw/gallery.hpp"
#include "screens/shell/sheet.hpp"

namespace romp::menu {
namespace {

/// Lengths are in dp.
constexpr struct {
    float board_corner = 34;
    float corner = 15;
    float edge = 5;
    float least_text_share = 0.72f;
    Vec2 switch_size{76, 38};
} look;

constexpr Ink light_wood{0xd9974f};
constexpr Ink deep_wood{0x96562b};
constexpr Ink plate_ink{0xf8efdc};
constexpr Ink groove_ink{0xe2d1b0};

Ink mixed(Ink from, Ink to, float share) {
    std::uint32_t hex = 0;
    for (const int shift : {0, 8, 16}) {
        const auto part = [=](Ink ink) { return static_cast<float>(ink.hex >> shift & 0xff); };
        hex |= static_cast<std::uint32_t>(
                   glm::mix(part(from), part(to), std::clamp(share, 0.0f, 1.0f)))
               << shift;
    }
    return {hex, from.opacity};
}

} // namespace

void Painter::paint(const Widget& widget, const Rect& rect, Mood mood) {
    using Kind = Widget::Kind;
    switch (widget.kind) {
    case Kind::drawing:
        return widget.draw(*this, rect);
    case Kind::board:
        return board(widget, rect);
    case Kind::plate:
        return plate(widget, rect, mood);
    case Kind::sign:
        return sign(widget, rect);
    case Kind::text:
        return words(widget.text, rect, widget.text_dp, widget.ink, widget.centred);
    case Kind::picture:
        return art(widget.art, rect.centre(), rect.size().y);
    case Kind::card:
        return card(widget, rect, mood);
    case Kind::tab:
        return tab(widget, rect, mood);
    case Kind::toggle:
        return toggle(widget, rect, mood);
    case Kind::slider:
        return slider(widget, rect, mood);
    case Kind::banner:
        return banner(widget, rect, mood);
    case Kind::field:
        canvas.box(rect, look.corner * dp, mixed(groove_ink, theme::chosen.edge, mood.lift));
        canvas.box(rect.grown(-2 * dp), (look.corner - 2) * dp, theme::white);
        return words(widget.text, rect.grown(-12 * dp), widget.text_dp, theme::text, false);
    default:
        return button(widget, rect, mood);
    }
}

void Painter::words(std::string_view text, const Rect& rect, float size_dp, Ink ink, bool centred) {
    const float width = std::max(rect.size().x, 1.0f);
    const float wanted = size_dp * dp;
    const float pitch = wanted * sheet_tuning.line_pitch;
    const auto most_lines = static_cast<std::size_t>(std::max(rect.size().y / pitch + 0.01f, 1.0f));
    const float fit = width / std::max(ui::text_width(text, wanted), width);
    const float size =
        most_lines > 1 ? wanted : std::floor(wanted * std::max(fit, look.least_text_share));
    const PooledList<std::string_view> lines =
        most_lines > 1 ? ui::wrapped(text, width, size) : PooledList<std::string_view>{text};
    const std::size_t count = std::min(lines.size(), most_lines);
    float y = rect.centre().y - (static_cast<float>(count - 1) * pitch + size) / 2;
    for (std::size_t index = 0; index < count; ++index, y += pitch) {
        const bool is_cut = index + 1 == count && count < lines.size();
        const PooledText line =
            ui::shortened(pooled_format("{}{}", lines[index], is_cut ? "…" : ""), width + 2, size);
        const float spare = centred ? (width - ui::text_width(line, size)) / 2 : 0;
        canvas.text(line, {rect.low.x + spare, y}, size, ink, ui::Face::bold);
    }
}

void Painter::meter(const Rect& rect, float share, Ink ink) {
    const float height = rect.size().y;
    canvas.box(rect, height / 2, groove_ink);
    canvas.box(Rect(rect).cut_left(glm::mix(height, rect.size().x, std::clamp(share, 0.0f, 1.0f))),
               height / 2, ink);
}

void Painter::spinner(const Rect& rect) {
    for (const float place : {-1.0f, 0.0f, 1.0f}) {
        const float hop = std::max(sine(7 * seconds - place), 0.0f);
        canvas.disc(rect.centre() + Vec2(12 * place - 6, 3 - 9 * hop) * dp, 4.5f * dp,
                    theme::chosen.edge);
    }
}

Rect Painter::slab(const Rect& rect, float corner, Ink face, Ink edge, float lift) {
    const Rect base{rect.low + Vec2(0, look.edge * dp), rect.high};
    const Rect top = base.moved({0, -(look.edge + (lift < 0 ? 9 : 2) * lift) * dp});
    canvas.box({glm::min(base.low, top.low), base.high}, corner, edge);
    canvas.box(top, corner, face);
    return top;
}

void Painter::art(const std::string& name, Vec2 centre, float side, float lift, float opacity) {
    const float eager = std::max(lift, 0.0f);
    canvas.picture(gallery_.art(name, side), Rect::around(centre, Vec2(side * (1 + 0.12f * eager))),
                   0.07f * eager * sine(7 * seconds), opacity);
}

void Painter::board(const Widget& widget, const Rect& rect) {
    const float corner = look.board_corner * dp;
    const Rect under = rect.moved({0, 7 * dp});
    canvas.shadow(under, corner, 16 * dp, 0.45f);
    canvas.box(under, corner, deep_wood);
    canvas.box(rect, corner, light_wood);
    canvas.outline(rect.grown(-3 * dp), corner - 3 * dp, 2 * dp, theme::white.faded(0.22f));
    Rect paper = rect.grown(-10 * dp);
    paper.low.y = rect.low.y + widget.amount;
    canvas.box(paper.moved({0, -3 * dp}), corner - 10 * dp, deep_wood.faded(0.55f));
    canvas.box(paper, corner - 10 * dp, theme::paper);
}

void Painter::plate(const Widget& widget, Rect rect, Mood mood) {
    const bool is_plain = widget.colours.patch.hex == theme::action.patch.hex;
    if (widget.lit) {
        canvas.box(rect.moved({0, 4 * dp}), 22 * dp, groove_ink);
    }
    canvas.box(
        rect, (widget.lit ? 22 : look.corner) * dp,
        mixed(is_plain ? plate_ink : widget.colours.patch, theme::chosen.patch, 0.5f * mood.lift));
    rect.cut_left(16 * dp);
    const Vec2 badge = rect.cut_right(rect.size().y).centre();
    if (widget.icon != ui::Icon::none) {
        canvas.disc(badge, 17 * dp,
                    widget.icon == ui::Icon::tick ? tints::go.edge : theme::trouble);
        ui::draw_icon(canvas, widget.icon, badge, 11 * dp, theme::white);
    }
    words(widget.text, rect, widget.text_dp, theme::text, false);
}

// Over the world it is cut from thick painted wood, so that it can be read against anything.
void Painter::sign(const Widget& widget, const Rect& rect) {
    if (!widget.lit) {
        words(widget.text, rect.moved({0, 3 * dp}), widget.text_dp, deep_wood);
        return words(widget.text, rect, widget.text_dp, theme::paper);
    }
    const float fit = rect.size().x / (ui::text_width(widget.text, widget.text_dp * dp) + 140 * dp);
    const float size_dp = widget.text_dp * std::clamp(fit, 0.45f, 1.0f);
    const float width =
        std::min(ui::text_width(widget.text, size_dp * dp) + 100 * dp, rect.size().x);
    const Rect plank = Rect::around(rect.centre() + Vec2(0, 5 * dp * sine(1.6f * seconds)),
                                    {width, (fit < 0.45f ? 2.6f : 1.1f) * size_dp * dp + 44 * dp});
    canvas.shadow(plank.moved({0, 10 * dp}), 36 * dp, 14 * dp, 0.4f);
    canvas.box(plank.moved({0, 10 * dp}), 36 * dp, deep_wood);
    canvas.box(plank, 36 * dp, light_wood);
    canvas.box(plank.grown(-10 * dp), 27 * dp, Ink{0xe8402f});
    for (const float x : {plank.low.x + 27 * dp, plank.high.x - 27 * dp}) {
        canvas.disc({x, plank.centre().y}, 7 * dp, theme::chosen.face);
    }
    const Rect inside{plank.low + Vec2(40, 16) * dp, plank.high - Vec2(40, 20) * dp};
    words(widget.text, inside.moved({0, 0.06f * size_dp * dp}), size_dp, Ink{0x9c1f14});
    words(widget.text, inside, size_dp, theme::paper);
}

void Painter::card(const Widget& widget, const Rect& place, Mood mood) {
    const float side = std::min(place.size().x, place.size().y);
    const float glow = std::max(mood.lit, widget.dim ? 0 : 0.55f * mood.lift);
    const float lift = widget.dim ? 0 : mood.lift;
    const Rect whole = place.grown(lift * 3 * dp).moved({0, -lift * 4 * dp});
    const float corner = std::min(0.17f * side, 26 * dp);
    const float inset = std::clamp(0.05f * side, 4 * dp, 9 * dp);
    canvas.shadow(whole.moved({0, (2 + 3 * std::max(lift, 0.0f)) * dp}), corner, 8 * dp, 0.22f);
    canvas.box(whole, corner, mixed(widget.colours.edge, theme::chosen.edge, glow));
    Rect front{whole.low, whole.high - Vec2(0, 0.8f * inset)};
    canvas.box(front, corner, mixed(theme::white, theme::chosen.face, glow));

    const bool is_wide = place.size().x > place.size().y || widget.banner.load;
    const float label = is_wide ? 36 * dp : std::min(0.21f * side + 4 * dp, 46 * dp);
    const float strength = widget.dim || widget.icon == ui::Icon::cross ? 0.35f : 1;
    front = front.grown(-inset);
    front.high.y += inset;
    const Rect name = front.cut_bottom(label);
    words(widget.text, name, 0.66f * label / dp, theme::text.faded(strength));
    if (is_wide) {
        return banner(widget, front, {});
    }
    canvas.box(front, corner - 0.7f * inset, widget.colours.patch);
    art(widget.art, front.centre(), place.size().y - label - 3 * inset, lift, strength);
    if (widget.icon != ui::Icon::none) {
        canvas.disc(front.centre(), 0.22f * side, theme::trouble);
        ui::draw_icon(canvas, widget.icon, front.centre(), 0.16f * side, theme::white);
    }
}

void Painter::banner(const Widget& widget, const Rect& rect, Mood mood) {
    const Rect shown = rect.grown(3 * dp * mood.lift);
    if (const PictureId picture = gallery_.banner(widget.banner); picture != PictureId::none) {
        return canvas.picture(picture, shown);
    }
    canvas.box(shown, look.corner * dp, widget.colours.patch);
    art(widget.art, rect.centre(), 0.8f * widget.rect.size().y, mood.lift);
}

void Painter::tab(const Widget& widget, const Rect& rect, Mood mood) {
    const Ink face =
        mixed(mixed(Ink{0xf3d3a2}, theme::paper, mood.lift), theme::chosen.face, mood.lit);
    Rect top = slab(rect, 18 * dp, face, deep_wood, mood.lift);
    const float side = top.size().y;
    if (top.size().x < 2 * side) {
        return art(widget.art, top.centre(), 0.86f * side, mood.lift);
    }
    const float width = ui::text_width(widget.text, widget.text_dp * dp) + 1.1f * side;
    top = Rect::around(top.centre(), {std::min(width, top.size().x - 14 * dp), side});
    art(widget.art, top.cut_left(0.9f * side, 0.12f * side).centre(), 0.86f * side, mood.lift);
    words(widget.text, top, widget.text_dp, theme::text, false);
}

void Painter::button(const Widget& widget, const Rect& rect, Mood mood) {
    const bool is_round = widget.kind == Widget::Kind::round || widget.amount > 0;
    const float corner = is_round ? (rect.size().y - look.edge * dp) / 2 : look.corner * dp;
    const bool is_plain = widget.colours.patch.hex == theme::action.patch.hex;
    const float lift = widget.dim ? 0 : mood.lift;
    const float faint = widget.dim ? 0.6f : 0;
    const Ink resting = is_plain ? theme::white : widget.colours.patch;
    const Ink face = mixed(mixed(resting, theme::chosen.patch, (is_plain ? 1 : 0.25f) * lift),
                           theme::chosen.face, mood.lit);
    const Ink edge =
        mixed(widget.colours.edge, theme::chosen.edge, std::max(mood.lit, is_plain ? lift : 0));
    if (lift > 0.05f) {
        canvas.box(rect.grown(4 * dp * lift).moved({0, -dp}), corner + 4 * dp, theme::chosen.face);
    }
    Rect top = slab(rect, corner, mixed(face, theme::paper, faint),
                    mixed(edge, theme::paper, faint), lift);
    canvas.outline(top.grown(-0.75f * dp), corner, 1.5f * dp,
                   edge.faded(widget.dim ? 0.2f : 0.55f));
    const Ink ink = theme::text.faded(widget.dim ? 0.35f : 1);
    if (widget.text.empty()) {
        return ui::draw_icon(canvas, widget.icon, top.centre(), 0.29f * top.size().y, ink);
    }
    const float text = ui::text_width(widget.text, widget.text_dp * dp) + 1;
    const float icon = 1.35f * widget.text_dp * dp;
    const bool has_icon = widget.icon != ui::Icon::none && text + icon < top.size().x - 14 * dp;
    top =
        Rect::around(top.centre(), {std::min(text + (has_icon ? icon : 0), top.size().x - 10 * dp),
                                    widget.text_dp * dp});
    if (has_icon) {
        ui::draw_icon(canvas, widget.icon, top.cut_left(0.7f * icon, 0.3f * icon).centre(),
                      0.34f * icon, ink);
    }
    words(widget.text, top, widget.text_dp, ink);
}

void Painter::toggle(const Widget& widget, Rect rect, Mood mood) {
    canvas.box(rect, look.corner * dp, mixed(plate_ink, theme::toy.patch, mood.lift));
    rect.cut_left(16 * dp);
    const Vec2 size = look.switch_size * dp;
    const Rect track = Rect::around(rect.cut_right(size.x + 24 * dp).centre(), size);
    words(widget.text, rect, widget.text_dp, theme::text, false);
    canvas.box(track, size.y / 2, mixed(theme::action.edge, Ink{0x55c05a}, mood.lit));
    const Vec2 knob{glm::mix(track.low.x + size.y / 2, track.high.x - size.y / 2, mood.lit),
                    track.centre().y};
    canvas.disc(knob + Vec2(0, 2 * dp), 15 * dp, theme::shadow.faded(0.25f));
    canvas.disc(knob, 15 * dp, theme::white);
    ui::draw_icon(canvas, ui::Icon::tick, knob, 9 * dp, tints::go.edge.faded(mood.lit));
}

void Painter::slider(const Widget& widget, const Rect& rect, Mood mood) {
    const Rect track = Rect::around(rect.centre(), {rect.size().x + 16 * dp, 16 * dp});
    meter(track, widget.amount, Ink{0x5db4f5});
    const Vec2 knob{glm::mix(rect.low.x, rect.high.x, widget.amount), rect.centre().y - 2 * dp};
    const float radius = (17 + 3 * std::abs(mood.lift)) * dp;
    canvas.disc(knob + Vec2(0, 4 * dp), radius, theme::chosen.edge);
    canvas.disc(knob, radius, theme::chosen.face);
    canvas.disc(knob, 0.4f * radius, theme::chosen.patch);
}

} // namespace romp::menu
