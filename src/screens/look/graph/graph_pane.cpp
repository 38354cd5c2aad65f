#include "screens/look/graph/graph_pane.hpp"

#include "screens/look/graph/card_targets.hpp"
#include "script/graph/edit.hpp"

#include <ranges>
#include <utility>

namespace romp::look {
namespace {

using Kind = Target::Kind;

/// Lengths are in dp on screen.
constexpr struct {
    float readable_zoom = 0.72f;
    float least_first_zoom = 0.6f;
    float page_width = 900;
    float room_for_tags = 50;
    float round_revealed = 10;
    float wire_reach = 30;
    float creep_margin = 20;
    float creep_speed = 420;
    int spot_grid = 8;
} pane_tuning;

} // namespace

GraphPane::GraphPane(Document& document, Selection& selection, Answers& answers)
    : document_(document), selection_(selection), answers_(answers) {}

void GraphPane::place(const Rect& area, float covered, float dp) {
    const bool is_new = std::exchange(dp_, dp) == 0;
    has_tools_ = covered > 0;
    view_.place(area, covered, dp);
    if (following_ && area.size().x > 0) {
        // A page may run off the bottom, but not off the side.
        const Rect page = heart();
        view_.frame(page, std::clamp(view_.width_at(1) / page.size().x,
                                     pane_tuning.least_first_zoom, pane_tuning.readable_zoom));
        reveal(newest_);
    }
    if (is_new) {
        view_.arrive();
    }
}

void GraphPane::advance(const InputFrame& input, bool steers, float seconds) {
    view_.advance(seconds);
    if (steers && (input.slide != Vec2(0) || input.zoom != 1)) {
        following_ = false;
        view_.slide(input.slide);
        const Vec2 about = input.pinch_centre.value_or(input.pointer);
        view_.zoom_about(view_.area().contains(about) ? about : view_.area().centre(),
                         1 / input.zoom);
    }
    if (drag_ != Drag::none && drag_ != Drag::sheet) {
        creep(input.pointer, seconds);
        drag(input.pointer);
    }
}

Targets GraphPane::targets() const {
    Targets targets{{Kind::canvas, Rect::around(clear_spot(), Vec2(2))}};
    for (const BlockCard& card : document_.cards()) {
        add_card_targets(targets, card, view_, selection_.is_only(card.id));
    }
    if (const std::optional<Target> x = cross()) {
        targets.push_back(*x);
    }
    return targets;
}

Target GraphPane::target_at(Vec2 pixel) const {
    if (!view_.area().contains(pixel)) {
        return {};
    }
    const Vec2 point = view_.in_graph(pixel);
    Targets near{{Kind::canvas, view_.area()}};
    for (const BlockCard& card : document_.cards()) {
        if (card.rect().grown(card_metrics.header).contains(point) || selection_.is_only(card.id)) {
            near.push_back({Kind::block, view_.on_screen(card.rect()), {}, card.id});
            add_card_targets(near, card, view_, selection_.is_only(card.id));
        }
    }
    // Its square reaches over the pin below it, which must still be the one that is got there.
    const Target found = look::target_at(near, pixel);
    const std::optional<Target> x = cross();
    const auto distance = [&](const Target& to) { return glm::distance(to.rect.centre(), pixel); };
    const bool on_cross = x && x->rect.contains(pixel) &&
                          (found.kind == Kind::canvas || distance(*x) < distance(found));
    return on_cross ? *x : found;
}

void GraphPane::begin_drag(const Target& target, Vec2 from, bool shift) {
    following_ = false;
    from_ = last_ = view_.in_graph(from);
    if (document_.card(target.node) == nullptr) {
        drag_ = std::exchange(boxing_, false) || shift ? Drag::box : Drag::sheet;
    } else if (target.kind == Kind::input || target.kind == Kind::output) {
        const Result<HeldWire> taken =
            HeldWire::take(document_, {target.node, target.name},
                           target.kind == Kind::input ? graph::Side::input : graph::Side::output);
        if (answers_.to(taken.transform([](const HeldWire&) {}), Cue::lift, target.node)) {
            drag_ = Drag::wire;
            wire_ = *taken;
        }
    } else {
        drag_ = Drag::blocks;
        answers_.cues.push_back(Cue::lift);
        if (!selection_.has(target.node)) {
            selection_.set({target.node});
        }
    }
}

void GraphPane::drag(Vec2 pixel) {
    const Vec2 point = view_.in_graph(pixel);
    if (drag_ == Drag::sheet) {
        view_.slide(pixel - view_.on_screen(from_));
    } else if (drag_ == Drag::blocks) {
        document_.move(selection_.ids(), glm::round(point) - glm::round(last_));
    } else if (wire_) {
        const bool was_plugged = wire_->is_plugged();
        wire_->move(document_, point, pane_tuning.wire_reach / view_.zoom());
        if (wire_->is_plugged() && !was_plugged) {
            answers_.cues.push_back(Cue::tick);
        }
    }
    last_ = point;
}

std::optional<LooseEnd> GraphPane::end_drag() {
    if (const std::optional<Rect> drawn = box()) {
        selection_.add_within(*drawn);
    }
    if (drag_ == Drag::box || drag_ == Drag::blocks) {
        answers_.cues.push_back(Cue::tick);
    }
    drag_ = Drag::none;
    const std::optional<HeldWire> wire = std::exchange(wire_, std::nullopt);
    return wire && wire->drop(document_, answers_) ? std::optional(wire->end()) : std::nullopt;
}

void GraphPane::cancel_drag() {
    drag_ = Drag::none;
    wire_.reset();
}

void GraphPane::fit() {
    following_ = false;
    view_.frame(bounds(), Viewport::least_zoom);
}

void GraphPane::follow() {
    following_ = true;
    newest_ = graph::NodeId::none;
}

void GraphPane::reveal(graph::NodeId id) {
    newest_ = id;
    if (const BlockCard* card = document_.card(id)) {
        view_.reveal(card->rect().grown(pane_tuning.round_revealed));
    }
}

void GraphPane::reveal(const Target& target) {
    following_ = false;
    const Rect rect{view_.in_graph(target.rect.low), view_.in_graph(target.rect.high)};
    view_.arrive();
    view_.reveal(Rect::around(rect.centre(), Vec2(0)));
    view_.arrive();
}

void GraphPane::stop_gliding() {
    view_.arrive();
}

void GraphPane::zoom(float factor) {
    following_ = false;
    view_.zoom_about(view_.area().centre(), factor);
}

Vec2 GraphPane::clear_spot() const {
    const Rect& area = view_.area();
    std::pair best{-1.0f, area.centre()};
    const auto steps = std::views::iota(1, pane_tuning.spot_grid - 1);
    for (const auto [row, column] : std::views::cartesian_product(steps, steps)) {
        const Vec2 spot =
            area.low + area.size() * (Vec2(column, row) + 0.4f) / float(pane_tuning.spot_grid);
        float room = std::numeric_limits<float>::max();
        for (const BlockCard& card : document_.cards()) {
            const Rect rect = view_.on_screen(card.rect());
            room = std::min(room, glm::distance(spot, glm::clamp(spot, rect.low, rect.high)));
        }
        best = room > best.first ? std::pair{room, spot} : best;
    }
    return best.second;
}

std::optional<Rect> GraphPane::box() const {
    if (drag_ != Drag::box) {
        return std::nullopt;
    }
    return Rect{glm::min(from_, last_), glm::max(from_, last_)};
}

std::optional<Target> GraphPane::cross() const {
    const BlockCard* card = document_.card(selection_.last());
    if (card == nullptr || !has_tools_ || selection_.ids().size() > 1 || drag_ != Drag::none ||
        !graph::is_removable(*document_.graph().find(card->id))) {
        return std::nullopt;
    }
    return cross_of(*card, view_, dp_);
}

Rect GraphPane::bounds() const {
    Rect all = document_.cards().front().rect();
    for (const BlockCard& card : document_.cards()) {
        all = {glm::min(all.low, card.position), glm::max(all.high, card.rect().high)};
    }
    return all;
}

// The blocks that are as far across as the first page. The toy's table can be scrolled to.
Rect GraphPane::heart() const {
    const auto cards = document_.cards();
    const Vec2 corner = bounds().low;
    Rect all{corner, corner};
    for (const auto& [card, node] : std::views::zip(cards, document_.graph().nodes)) {
        const bool idle = node.type == "start" && !card.plugs.front().wired;
        const bool is_near = card.position.x < corner.x + pane_tuning.page_width;
        if ((node.type != "toy" && !idle && is_near) || cards.size() <= 2) {
            all.high = glm::max(all.high, card.rect().high);
        }
    }
    all.low.x -= pane_tuning.room_for_tags;
    return all;
}

// What is carried to the edge pushes the sheet along.
void GraphPane::creep(Vec2 pixel, float seconds) {
    const Rect calm = view_.area().grown(-pane_tuning.creep_margin * dp_);
    const Vec2 beyond = pixel - glm::min(glm::max(pixel, calm.low), calm.high);
    if (beyond != Vec2(0)) {
        view_.slide(-glm::sign(beyond) * pane_tuning.creep_speed * dp_ * seconds);
    }
}

} // namespace romp::look
