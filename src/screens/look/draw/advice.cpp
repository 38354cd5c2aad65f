#include "screens/look/draw/advice.hpp"

#include "base/pooled_format.hpp"

namespace romp::look {
namespace {

using enum Advice::Tone;

PooledText doc_of(const Panel& panel, const Target& target) {
    if (target.kind == Target::Kind::button) {
        return PooledText(look::doc_of(static_cast<Deed>(target.index)));
    }
    if (const graph::Entry* entry = panel.entry_of(target)) {
        return PooledText(entry->description.doc);
    }
    const BlockCard* card = panel.document().card(target.node);
    if (card == nullptr) {
        return "";
    }
    if (target.kind == Target::Kind::input || target.kind == Target::Kind::output) {
        const bool takes = target.kind == Target::Kind::input;
        const auto* plug =
            card->plug(target.name, takes ? graph::Side::input : graph::Side::output);
        return plug == nullptr || plug->socket.flow
                   ? "The white wire says what happens next. Drag from here."
               : !takes && target.name == "ok"
                   ? "This says whether it worked."
                   : pooled_format("This {} {}. Drag a wire from it.", takes ? "takes" : "gives",
                                   graph::in_words(takes ? plug->socket.type : plug->carries));
    }
    return card->loose ? "It does nothing until it is wired in." : PooledText(card->doc);
}

std::string_view prompt_for(const Panel& panel, Device device) {
    if (panel.offer()) {
        return "These blocks fit that wire. Choose one";
    }
    if (panel.is_typing() && device == Device::mouse) {
        return panel.editor().is_typing() ? "The game follows as you type. [Esc] stops typing"
                                          : "[Enter] when it's right   [Esc] to leave it";
    }
    if (panel.pane().wire()) {
        return "Drop it on a dot that glows, or on nothing to find a block for it";
    }
    if (panel.pane().is_boxing()) {
        return "Drag a box round some blocks";
    }
    const Viewport& view = panel.pane().view();
    const auto shows = [&](const BlockCard& card) {
        return view.on_screen(card.rect()).overlaps(view.area());
    };
    if (!panel.shows_lua() && std::ranges::none_of(panel.document().cards(), shows)) {
        return device == Device::pad ? "Lost the blocks? Press [Y]" : "Lost the blocks? Press Fit";
    }
    if (device == Device::pad) {
        return "[A] choose, or hold to drag   [X] remove   [Y] fit   [RB] next part   [B] close";
    }
    if (panel.shows_lua()) {
        return "Change the Lua, and the blocks follow";
    }
    return device == Device::finger
               ? "Tap a block in the list to add it, then try it in the game"
               : "Click a block in the list to add it, then try it in the game";
}

} // namespace

Advice advice_for(const Panel& panel, Device device) {
    const Document& document = panel.document();
    if (const std::optional<Error>& broken = document.broken();
        broken && !panel.editor().is_typing()) {
        return {pooled_format("Line {}: {} The last good blocks still run.", broken->place.line,
                              broken->sentence),
                trouble};
    }
    if (!document.stray_error().empty()) {
        return {PooledText(document.stray_error()), trouble};
    }
    PooledText doc = panel.has_press() || device == Device::pad || panel.is_typing()
                         ? ""
                         : doc_of(panel, panel.hovered());
    std::erase(doc, '`');
    return doc.empty() ? Advice{PooledText(prompt_for(panel, device)), prompt}
                       : Advice{std::move(doc)};
}

} // namespace romp::look
