#include "screens/look/graph/card_targets.hpp"

namespace romp::look {

using enum Target::Kind;

void add_card_targets(Targets& targets, const BlockCard& card, const Viewport& view, bool chosen) {
    const auto offer = [&](Target::Kind kind, const Rect& rect, const std::string& pin = {}) {
        targets.push_back({kind, view.on_screen(rect.moved(card.position)), pin, card.id});
    };
    // The d-pad and replays take hold of a card by its header.
    offer(block, {{0, 0}, {card.size.x, card_metrics.header}});
    if (!card.comment.lines.empty()) {
        offer(comment, card.comment.rect);
    }
    if (!card.words.lines.empty()) {
        offer(words, card.words.rect);
    }
    if (card.count && chosen) {
        offer(shrink, card.count->stepper(-1).grown(4));
        offer(grow, card.count->stepper(1).grown(4));
    }
    for (const BlockCard::Plug& plug : card.plugs) {
        const std::string& pin = plug.socket.name;
        if (!plug.socket.constant) {
            offer(plug.side == graph::Side::input ? input : output,
                  Rect::around(plug.at, {48, card_metrics.bare_row}), pin);
        }
        if (plug.chip) {
            offer(value, plug.chip->rect.grown(4), pin);
        }
        if (plug.chip && plug.chip->steps()) {
            offer(less, plug.chip->stepper(-1).grown(3), pin);
            offer(more, plug.chip->stepper(1).grown(3), pin);
        }
    }
}

Target cross_of(const BlockCard& card, const Viewport& view, float dp) {
    const Vec2 corner = view.on_screen(card.position + Vec2(card.size.x, 0));
    return {cross, Rect::around(corner + Vec2(-8, -14) * dp, Vec2(48 * dp)), {}, card.id};
}

} // namespace romp::look
