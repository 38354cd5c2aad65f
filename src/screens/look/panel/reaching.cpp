// Getting to a control without aiming: by the d-pad, the shoulder buttons, or a replay's name for
// it.
#include "base/text.hpp"
#include "screens/look/panel/panel.hpp"

#include <ranges>

namespace romp::look {
namespace {

using Kind = Target::Kind;

/// What follows `prefix` in `id`, if it starts so.
std::optional<std::string_view> after(std::string_view prefix, std::string_view id) {
    return id.starts_with(prefix) ? std::optional(id.substr(prefix.size())) : std::nullopt;
}

} // namespace

Result<Vec2> Panel::locate(std::string_view id) {
    if (const auto key = after("look.key:", id).and_then([this](std::string_view name) {
            return keyboard_.locate(name == "Space" ? " " : name);
        })) {
        return *key;
    }
    if (id == "look.lua" && shows_lua()) {
        return layout_.code.centre();
    }
    if (id == "look.console" && shows_lua()) {
        return editor_.console().field().rect().centre();
    }
    if (const auto type = after("look.add:", id)) {
        front_list().open_topic_of(*type);
    }
    pane_.stop_gliding();
    std::string known;
    for (const Target& target : targets()) {
        const std::string its_id = id_of(target, document_.graph());
        if (its_id == id) {
            return bring_into_view(target);
        }
        if (target.kind == Kind::none) {
            continue;
        }
        known += (known.empty() ? "" : ", ") + its_id;
    }
    return fail({.sentence = "Look inside has nothing called " + in_quotes(id) + " just now.",
                 .detail = "It has: " + known});
}

Vec2 Panel::first_stop() const {
    const BlockList& list = front_list();
    if (shows_lua() && !offer_) {
        return layout_.code.centre();
    }
    for (const Target& target : list.targets()) {
        if (target.kind == Kind::add && is_in_view(target)) {
            return target.rect.centre();
        }
    }
    return list.search().rect().centre();
}

Targets Panel::button_targets() const {
    Targets targets;
    for (const Layout::Button& button : layout_.buttons) {
        targets.push_back(button.target());
    }
    return targets;
}

Targets Panel::targets() const {
    if (dial_ || offer_) {
        return dial_ ? dial_->targets() : offer_->list.targets();
    }
    Targets all = button_targets();
    const auto include = [&](const Rect& area, const Targets& targets) {
        if (area.size().x > 0) {
            all.insert(all.end(), targets.begin(), targets.end());
        }
    };
    include(layout_.list, list_.targets());
    include(layout_.graph, pane_.targets());
    include(layout_.code, {{Kind::none, Rect::around(layout_.code.centre(), Vec2(2))},
                           {Kind::none, editor_.console().field().rect()}});
    return all;
}

bool Panel::is_in_view(const Target& target) const {
    return target_at(target.rect.centre()).is(target);
}

Vec2 Panel::bring_into_view(const Target& target) {
    if (target.in_list()) {
        front_list().reveal(target);
    } else if (target.in_graph() && !is_in_view(target)) {
        pane_.reveal(target);
    }
    const Targets all = targets();
    const auto moved = std::ranges::find_if(all, [&](const Target& to) { return to.is(target); });
    return (moved != all.end() ? *moved : target).rect.centre();
}

// Only the part that the ring is in scrolls to meet it.
void Panel::step_focus(Vec2 direction) {
    pane_.stop_gliding();
    const Vec2 from = answers_.ring_to.value_or(answers_.pointer);
    const Target here = target_at(from);
    Targets reachable = targets();
    std::erase_if(reachable, [&](const Target& target) {
        if (pane_.wire()) {
            return !pane_.wire()->suits({target.node, target.name}) ||
                   target.kind != (pane_.wire()->end().side == graph::Side::input ? Kind::output
                                                                                  : Kind::input);
        }
        const bool scrolls =
            (here.in_list() && target.in_list()) || (here.in_graph() && target.in_graph());
        return !scrolls && !is_in_view(target);
    });
    if (const Target* next = target_toward(reachable, from, direction)) {
        answers_.ring_to = bring_into_view(*next);
    }
}

// Round and round: the list, the blocks, the header, and out to the game.
void Panel::step_part(int direction) {
    std::vector<std::pair<Rect, Vec2>> parts{
        {shows_lua() ? layout_.code : layout_.list, first_stop()}};
    for (const Target& target : pane_.targets()) {
        if (target.kind == Kind::block && is_in_view(target)) {
            parts.emplace_back(layout_.graph, target.rect.centre());
            break;
        }
    }
    const Rect header{layout_.whole.low, {layout_.whole.high.x, layout_.picture.high.y}};
    parts.emplace_back(header, layout_.buttons.front().rect.centre());
    if (!wishes_.wide) {
        parts.emplace_back(Rect{}, beside(layout_.whole, view_).centre());
    }
    const auto here = std::ranges::find_if(
        parts, [this](const auto& part) { return part.first.contains(answers_.pointer); });
    const auto count = std::ssize(parts);
    const auto next = here == parts.end() ? 0 : (here - parts.begin() + direction + count) % count;
    answers_.ring_to = parts[next].second;
}

} // namespace romp::look
