#include "screens/look/draw/draw_graph.hpp"

#include "screens/look/draw/colours.hpp"
#include "screens/look/draw/draw_card.hpp"
#include "screens/look/draw/signs.hpp"
#include "screens/look/draw/wire_path.hpp"
#include "screens/look/panel/panel.hpp"

namespace romp::look {
namespace {

using graph::Side;

/// Lengths are in dp.
constexpr struct {
    float corner = 16;
    float dot_pitch = 48;
    float least_dot_pitch = 26;
    float flow_thickness = 6;
    float value_thickness = 4;
    float value_size = 17;
    float widest_value = 130;
    int sparks = 3;
    float tag_size = 17;
    float widest_tag = 84;
    /// A wire that drops further than this can't be followed by eye.
    float longest_drop = 260;
} graph_tuning;

struct GraphPainter {
    Canvas& canvas;
    const Panel& panel;
    const CardMotion& motion;
    const Liveliness& life;
    float seconds;
    const Document& document = panel.document();
    const Viewport& view = panel.pane().view();
    float dp = panel.layout().dp;

    CardPlace place_of(const BlockCard& card) const {
        const CardMotion::Pose pose = motion.pose_of(card);
        const Vec2 shrunk = card.size * (1 - pose.scale) / 2.0f;
        return {view.on_screen(pose.position + shrunk - Vec2(0, 4 * pose.lift)),
                view.scale() * pose.scale};
    }

    const BlockCard::Plug* plug_of(const graph::Port& port, Side side) const {
        const BlockCard* card = document.card(port.node);
        return card != nullptr ? card->plug(port.pin, side) : nullptr;
    }

    WireEnd end_of(const graph::Port& port, const BlockCard::Plug& plug) const {
        const BlockCard& card = *document.card(port.node);
        const CardPlace place = place_of(card);
        return {place(plug.at), plug.heading(), place(Rect{{}, card.size})};
    }

    /// Nothing when it is wholly out of sight.
    std::optional<WirePath> path_of(const graph::Wire& wire) const {
        const BlockCard::Plug* output = plug_of(wire.from, Side::output);
        const BlockCard::Plug* input = plug_of(wire.to, Side::input);
        if (output == nullptr || input == nullptr) {
            return std::nullopt;
        }
        const WirePath path(end_of(wire.from, *output), end_of(wire.to, *input), view.scale());
        const Rect span{glm::min(path.start(), path.end()), glm::max(path.start(), path.end())};
        return span.grown(60 * dp).overlaps(view.area()) ? std::optional(path) : std::nullopt;
    }

    /// A named value is shown as a tag by its pin, where its wire would get lost behind cards.
    bool is_tagged(const graph::Wire& wire, const WirePath& path) const {
        if (wire.is_flow() || !plug_of(wire.from, Side::output)->has_row()) {
            return false;
        }
        const Vec2 gap = (path.end() - path.start()) / view.scale();
        if (gap.x < 0 || std::abs(gap.y) > graph_tuning.longest_drop) {
            return true;
        }
        return std::ranges::any_of(document.cards(), [&](const BlockCard& card) {
            const Rect rect = view.on_screen(card.rect().grown(-4));
            return rect.high.x > path.start().x && rect.low.x < path.end().x && path.crosses(rect);
        });
    }

    void tag(const graph::Wire& wire, Vec2 pin) const {
        const BlockCard::Plug& output = *plug_of(wire.from, Side::output);
        const float size = graph_tuning.tag_size * view.scale();
        const PooledText words =
            ui::shortened(output.socket.label, graph_tuning.widest_tag * view.scale(), size);
        const Vec2 extent{ui::text_width(words, size) + 0.9f * size, size * 1.45f};
        const Rect pill = Rect::around(pin - Vec2(extent.x / 2 + 15 * view.scale(), 0), extent);
        canvas.line(std::array{pill.centre(), pin}, graph_tuning.value_thickness * view.scale(),
                    colours::of(output));
        canvas.box(pill, size, colours::sheet);
        canvas.outline(pill, size, 2 * view.scale(), colours::of(output));
        canvas.centred_text(words, pill.centre(), size, colours::of(output));
    }

    void dots() const {
        float pitch = graph_tuning.dot_pitch * view.scale();
        pitch *= pitch < graph_tuning.least_dot_pitch * dp ? 2.0f : 1.0f;
        const Vec2 origin = view.on_screen(Vec2(0));
        const Vec2 first = origin + glm::ceil((view.area().low - origin) / pitch) * pitch;
        const glm::ivec2 count = glm::ceil(view.area().size() / pitch);
        for (int row = 0; row < count.y; ++row) {
            for (int column = 0; column < count.x; ++column) {
                const Vec2 centre = glm::round(first + Vec2(column, row) * pitch);
                canvas.box(Rect::around(centre, Vec2(2 * std::ceil(dp))), 0, colours::sheet_dots);
            }
        }
    }

    void stroke(const WirePath& path, const BlockCard::Plug& plug, float glow) const {
        const bool flow = plug.socket.flow;
        const float thickness = std::max(
            (flow ? graph_tuning.flow_thickness : graph_tuning.value_thickness) * view.scale(),
            2.0f);
        const auto paint = [&](float width, Ink ink) {
            for (const WirePath::Curve& curve : path.curves()) {
                canvas.curve(curve, width, ink);
            }
        };
        paint(thickness + 4 * view.scale(), colours::sheet);
        if (glow > 0) {
            paint(thickness * 2.6f, colours::glow.faded(0.45f * glow));
        }
        paint(thickness, colours::of(plug));
        if (!flow) {
            canvas.disc(path.start(), 1.8f * thickness, colours::of(plug));
            canvas.disc(path.end(), 1.8f * thickness, colours::of(plug));
        }
        for (int spark = 0; spark < graph_tuning.sparks && glow > 0; ++spark) {
            const float t =
                glm::fract(1.6f * seconds + static_cast<float>(spark) / graph_tuning.sparks);
            canvas.disc(path.along(t), thickness * 1.05f * glow, colours::glow);
        }
    }

    /// Those of the block that is pointed at are drawn again over the cards, to be followed.
    void wires(bool pointed_at) const {
        const graph::NodeId id = panel.has_press() ? graph::NodeId::none : panel.hovered().node;
        for (const bool flows : {false, true}) {
            for (const graph::Wire& wire : document.graph().wires) {
                const bool wanted =
                    !pointed_at || (!flows && (wire.from.node == id || wire.to.node == id));
                const auto path = wire.is_flow() == flows && wanted ? path_of(wire) : std::nullopt;
                if (path && !pointed_at && is_tagged(wire, *path)) {
                    tag(wire, path->end());
                } else if (path) {
                    stroke(*path, *plug_of(wire.from, Side::output),
                           flows ? life.glow(wire.to.node) : 0);
                }
            }
        }
    }

    void last_values() const {
        const float size = graph_tuning.value_size * dp * std::clamp(view.zoom(), 0.7f, 1.4f);
        for (const auto& [wire, value] : std::views::zip(document.graph().wires, life.values)) {
            const std::optional<WirePath> path =
                wire.is_flow() || view.zoom() < 0.5f ? std::nullopt : path_of(wire);
            const PooledText words = ui::shortened(path ? std::string_view(value) : "",
                                                   graph_tuning.widest_value * dp, size);
            if (!words.empty()) {
                const BlockCard::Plug& output = *plug_of(wire.from, Side::output);
                const Vec2 extent{ui::text_width(words, size) + 0.7f * size, size * 1.35f};
                // A value's own wire is too short to carry it, so that one sits on its corner.
                Rect pill = Rect::around(
                    output.has_row() ? path->end() - Vec2(extent.x / 2 + 13 * view.scale(), 0)
                                     : path->start() + Vec2(24 * view.scale() - extent.x / 2,
                                                            -extent.y / 2 - 15 * view.scale()),
                    extent);
                if (is_tagged(wire, *path)) {
                    // The tag has the place by the pin, so its value shows where it comes from.
                    pill = Rect::around(path->start() + Vec2(extent.x / 2 + 13 * view.scale(), 0),
                                        extent);
                }
                canvas.box(pill.grown(1.5f * dp), size, colours::sheet);
                canvas.box(pill, size, colours::of(output));
                canvas.centred_text(words, pill.centre(), size, Ink{0x14283a});
            }
        }
    }

    void cards() const {
        for (const CardMotion::Ghost& ghost : motion.ghosts()) {
            canvas.box(
                view.on_screen(Rect::around(ghost.rect.centre(), ghost.rect.size() * ghost.left)),
                card_metrics.corner * view.scale(), colours::of(ghost.kind).face.faded(ghost.left));
        }
        const std::optional<HeldWire>& wire = panel.pane().wire();
        for (const bool carried : {false, true}) {
            for (const BlockCard& card : document.cards()) {
                const CardPlace place = place_of(card);
                if (panel.pane().is_carrying(card.id) == carried &&
                    place(Rect{{}, card.size}.grown(20)).overlaps(view.area())) {
                    draw_card(canvas, card, place,
                              {motion.pose_of(card).lift, life.glow(card.id),
                               panel.selection().has(card.id), panel.selection().is_only(card.id),
                               panel.hovered().node == card.id ? &panel.hovered() : nullptr,
                               wire ? &*wire : nullptr});
                }
            }
        }
    }

    void troubles() const {
        for (const BlockCard& card : document.cards()) {
            const Rect rect = place_of(card)(Rect{{}, card.size});
            if (!card.trouble.empty() && rect.overlaps(view.area())) {
                draw_bubble(canvas, card.trouble, {rect.centre().x, rect.high.y + 8 * view.scale()},
                            view.area().grown(-6 * dp), dp * 0.9f, theme::trouble, theme::white);
            }
        }
    }

    void loose_wire(const LooseEnd& end, Vec2 tip) const {
        if (const BlockCard::Plug* plug = plug_of(end.port, end.side)) {
            const WireEnd root = end_of(end.port, *plug);
            const WireEnd hand{tip, end.socket.flow ? Vec2(0, 1) : Vec2(1, 0), {tip, tip}};
            stroke(end.side == Side::output ? WirePath(root, hand, view.scale())
                                            : WirePath(hand, root, view.scale()),
                   *plug, 0);
            canvas.disc(tip, 8 * view.scale(), colours::of(*plug));
        }
    }

    void what_is_in_hand() const {
        if (const std::optional<HeldWire>& wire = panel.pane().wire()) {
            loose_wire(wire->end(), view.on_screen(wire->tip()));
        }
        if (panel.offer()) {
            loose_wire(panel.offer()->end, view.on_screen(panel.offer()->point));
        }
        if (const std::optional<Rect> box = panel.pane().box()) {
            canvas.box(view.on_screen(*box), 8 * dp, theme::white.faded(0.14f));
            canvas.outline(view.on_screen(*box), 8 * dp, 2 * dp, theme::white);
        }
        if (const std::optional<Target> cross = panel.pane().cross()) {
            const float radius = (panel.hovered().is(*cross) ? 16.0f : 13.0f) * dp;
            canvas.disc(cross->rect.centre(), radius + 2.5f * dp, theme::white);
            canvas.disc(cross->rect.centre(), radius, theme::trouble);
            draw_sign(canvas, Deed::close, cross->rect.centre(), radius * 0.62f, theme::white);
        }
    }
};

} // namespace

void draw_graph(Canvas& canvas, const Panel& panel, const CardMotion& motion,
                const Liveliness& life, float seconds) {
    const GraphPainter painter{canvas, panel, motion, life, seconds};
    const Rect& area = panel.layout().graph;
    const float corner = graph_tuning.corner * painter.dp;
    canvas.box(area, 0, colours::sheet);
    canvas.push_clip(area);
    painter.dots();
    painter.wires(false);
    painter.cards();
    painter.wires(true);
    painter.last_values();
    painter.troubles();
    painter.what_is_in_hand();
    if (panel.document().broken() && !panel.editor().is_typing()) {
        canvas.box(area, 0, colours::sheet.faded(0.6f));
    }
    canvas.box(panel.layout().tools, 0, colours::tools);
    // A clip is square, so the frame is painted over its corners.
    canvas.outline(area.grown(corner / 2), corner * 1.5f, corner, colours::frame);
    canvas.pop_clip();
}

} // namespace romp::look
