#include "screens/look/draw/draw_card.hpp"

#include "screens/look/draw/colours.hpp"
#include "screens/look/draw/signs.hpp"

namespace romp::look {
namespace {

using Kind = Target::Kind;
using Form = PinValue::Form;

constexpr const CardMetrics& metrics = card_metrics;
constexpr float edge = 4;
constexpr float plug_radius = 7.5f;
/// Smaller text than this is only noise.
constexpr float least_text_pixels = 5;

struct CardPainter {
    Canvas& canvas;
    const BlockCard& card;
    const CardPlace& place;
    const CardMood& mood;
    theme::CardColours colours = colours::of(card.kind);

    bool is_hovered(Kind kind, std::string_view pin) const {
        return mood.hovered != nullptr && mood.hovered->kind == kind && mood.hovered->name == pin;
    }

    /// `align` is 0 to start at `at`, 0.5 to be centred on it, and 1 to end there.
    void write(std::string_view words, Vec2 at, float align, float size, Ink ink,
               ui::Face face = ui::Face::bold) const {
        // Rounding down keeps it within the room that it was measured for.
        const float pixels = std::floor(size * place.scale + 0.25f);
        if (pixels >= least_text_pixels) {
            const Vec2 back{align * ui::text_width(words, pixels, face), pixels * 0.52f};
            canvas.text(words, place(at) - back, pixels, ink, face);
        }
    }

    void body() const {
        const float unit = place.scale;
        const Rect rect = place(Rect{{}, card.size});
        const Rect whole{rect.low, rect.high + Vec2(0, edge * unit)};
        const float corner = metrics.corner * unit;
        canvas.box(whole.moved({0, (3 + 9 * mood.lift) * unit}).grown(2 * mood.lift * unit), corner,
                   colours::under_card);
        for (const float reach : {15.0f, 10.0f, 5.0f}) {
            const float out = reach * unit * mood.glow;
            canvas.box(whole.grown(out), corner + out, colours::glow.faded(mood.glow * 4 / reach));
        }
        if (mood.chosen || !card.trouble.empty()) {
            canvas.box(whole.grown(4 * unit), corner + 4 * unit,
                       card.trouble.empty() ? theme::white : Ink{0xff5a48});
        }
        const bool bare = card.size.y <= metrics.header;
        canvas.box(whole, corner, bare ? colours.edge : Ink{0xcdb994});
        canvas.box(rect, corner, bare ? colours.face : colours.patch);
        if (!bare) {
            canvas.box(place(Rect{{}, {card.size.x, metrics.header}}), corner, colours.face,
                       Corners::top);
        }
        const Vec2 middle{card.size.x / 2, metrics.header / 2};
        write(card.title, middle + Vec2(0, 1.5f), 0.5f, metrics.title_size, colours.edge);
        write(card.title, middle, 0.5f, metrics.title_size, theme::white);
    }

    void passage(const BlockCard::Passage& passage, ui::Face face) const {
        Vec2 at = passage.rect.low + Vec2(metrics.margin, 6 + metrics.line / 2);
        for (const std::string& line : passage.lines) {
            write(line, at, 0, metrics.small_size, theme::text, face);
            at.y += metrics.line;
        }
    }

    void chip(const BlockCard::Chip& chip, Kind middle, Kind less, Kind more,
              std::string_view pin) const {
        const float corner = 9 * place.scale;
        const Ink lit = theme::chosen.face;
        const bool yes = chip.form == Form::flag && chip.words == "yes";
        canvas.box(place(chip.rect), corner,
                   is_hovered(middle, pin)  ? lit
                   : yes                    ? Ink{0xb4ee97}
                   : chip.form == Form::lua ? colours::named
                                            : colours::chip.faded(chip.words.empty() ? 0.55f : 1));
        const bool left_out = chip.words.empty() && !chip.steps();
        write(left_out ? "…" : chip.words, chip.rect.centre(), 0.5f, metrics.label_size,
              left_out ? theme::quiet_text : theme::text, ui::Face::bold);
        for (const int direction : {-1, 1}) {
            if (chip.steps()) {
                const Rect button = place(chip.stepper(direction));
                canvas.box(button, corner,
                           is_hovered(direction < 0 ? less : more, pin) ? lit : theme::toy.edge);
                draw_step_sign(canvas, direction, chip.form == Form::choice, button.centre(),
                               9 * place.scale);
            }
        }
    }

    void plug(const BlockCard::Plug& plug) const {
        const bool is_input = plug.side == graph::Side::input;
        const std::string& pin = plug.socket.name;
        if (plug.has_row()) {
            write(plug.socket.label, plug.at + Vec2(is_input ? metrics.margin : -metrics.margin, 0),
                  is_input ? 0 : 1, metrics.label_size, theme::text);
        }
        if (plug.chip) {
            chip(*plug.chip, Kind::value, Kind::less, Kind::more, pin);
        }
        if (!plug.socket.constant) {
            const bool invites = mood.wire != nullptr && mood.wire->end().side != plug.side &&
                                 mood.wire->suits({card.id, pin});
            socket(plug, invites || is_hovered(is_input ? Kind::input : Kind::output, pin));
        }
    }

    /// An arrow for the flow, and a ring for a value. Each is filled once it is wired.
    void socket(const BlockCard::Plug& plug, bool eager) const {
        const Vec2 centre = place(plug.at);
        const float radius = plug_radius * place.scale * (eager ? 1.4f : 1);
        const Ink ink = colours::of(plug);
        if (eager) {
            canvas.disc(centre, radius * 1.9f, ink.faded(0.4f));
        }
        const auto shape = [&](float size, Ink fill) {
            if (plug.socket.flow) {
                const Vec2 on = plug.heading() * size;
                const Vec2 across{on.y, on.x};
                canvas.polygon(std::array{centre - 0.85f * on - across,
                                          centre + 0.15f * on - across, centre + 1.15f * on,
                                          centre + 0.15f * on + across,
                                          centre - 0.85f * on + across},
                               fill);
            } else {
                canvas.disc(centre, size, fill);
            }
        };
        shape(radius * 1.3f, colours::sheet);
        shape(radius, ink);
        if (!plug.wired) {
            shape(radius * 0.5f, colours::sheet);
        }
    }
};

} // namespace

void draw_card(Canvas& canvas, const BlockCard& card, const CardPlace& place,
               const CardMood& mood) {
    const CardPainter painter{canvas, card, place, mood};
    painter.body();
    if (!card.comment.lines.empty()) {
        canvas.box(place(card.comment.rect), 0, colours::comment);
        painter.passage(card.comment, ui::Face::plain);
    }
    painter.passage(card.words, card.kind == graph::Kind::note ? ui::Face::plain : ui::Face::mono);
    if (card.count && mood.alone) {
        painter.chip(*card.count, Kind::none, Kind::shrink, Kind::grow, "");
    }
    if (card.loose) {
        canvas.box(place(Rect{{}, card.size + Vec2(0, edge)}), metrics.corner * place.scale,
                   colours::sheet.faded(0.35f));
    }
    for (const BlockCard::Plug& plug : card.plugs) {
        painter.plug(plug);
    }
}

void draw_bubble(Canvas& canvas, std::string_view words, Vec2 tip, const Rect& room, float dp,
                 Ink paper, Ink ink) {
    const float size = 17 * dp;
    const Vec2 margin = Vec2(12, 8) * dp;
    const float point = 9 * dp;
    const auto lines = ui::wrapped(words, std::min(280 * dp, room.size().x - 2 * margin.x), size);
    Vec2 extent{0, static_cast<float>(lines.size()) * size * 1.15f};
    for (const std::string_view line : lines) {
        extent.x = std::max(extent.x, ui::text_width(line, size));
    }
    extent += 2.0f * margin;
    const Vec2 wanted = tip + Vec2(-extent.x / 2, point);
    const Vec2 corner = glm::max(glm::min(wanted, room.high - extent), room.low);
    const Rect rect{corner, corner + extent};

    canvas.box(rect.moved({0, 3 * dp}), 12 * dp, colours::under_card.faded(paper.opacity));
    canvas.box(rect, 12 * dp, paper);
    if (corner.y == wanted.y) {
        const float x = std::min(std::max(tip.x, rect.low.x + 2 * point), rect.high.x - 2 * point);
        canvas.triangle({x, tip.y}, {x + point, corner.y + 1}, {x - point, corner.y + 1}, paper);
    }
    Vec2 at = corner + margin;
    for (const std::string_view line : lines) {
        canvas.text(line, at, size, ink, ui::Face::bold);
        at.y += size * 1.15f;
    }
}

} // namespace romp::look
