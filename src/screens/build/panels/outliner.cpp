#include "screens/build/panels/outliner.hpp"

#include "screens/build/deeds.hpp"
#include "screens/build/panels/layout.hpp"

#include <fmt/format.h>

#include <charconv>

namespace romp::build {
namespace {

using ui::Icon;
using Kind = ui::Control::Kind;

constexpr float indent_dp = 12;
constexpr int deepest_indent = 5;
constexpr std::string_view row_prefix = "thing:";

} // namespace

Icon icon_of(const World& world, const Placement& placement) {
    const Block& block = block_of(world, placement);
    switch (block.make) {
    case Block::Make::marker:
        if (const std::optional<NavLink>& link = placement.nav_link) {
            return link->kind == NavLink::Kind::jump ? Icon::hill : Icon::up;
        }
        return placement.light ? Icon::bulb : placement.nav_volume ? Icon::cube : Icon::group;
    case Block::Make::blockout:
        return placement.blockout && placement.blockout->form == Blockout::Form::ramp ? Icon::ramp
                                                                                      : Icon::shape;
    case Block::Make::placeholder:
        return Icon::warning;
    default:
        return block.is_creature() ? Icon::person : Icon::cube;
    }
}

void Outliner::follow_selection() {
    const ThingId leader = bench_.selection.leader();
    if (std::exchange(followed_, leader) == leader || leader == ThingId::none) {
        return;
    }
    if (const std::optional<std::size_t> row = outline_.reveal(bench_.world(), leader)) {
        const float top = static_cast<float>(*row) * form_.row();
        form_.reveal("things", top, top + form_.row());
    }
}

void Outliner::add(const Rect& panel) {
    Rect rect = add_panel(form_, panel);
    const std::size_t count = bench_.level().things.size();
    form_.add({.kind = Kind::field,
               .rect = rect.cut_top(form_.row(), 4 * form_.dp()),
               .id = "things.find",
               .text = outline_.filter(),
               .icon = Icon::search,
               .hint = "Finds things by name",
               .type = [this](const std::string& text) { outline_.set_filter(text); },
               .types_live = true,
               .blank = fmt::format("{} thing{}", count, count == 1 ? "" : "s")});
    if (count == 0) {
        form_.add({.kind = Kind::note,
                   .rect = rect.grown(-6 * form_.dp()),
                   .text = "What you place is listed here.",
                   .dim = true});
    }
    // The scrolling area has to know its size before anything can be revealed in it.
    form_.begin_scroll("things", rect);
    outline_.refresh(bench_.world());
    follow_selection();
    const float top = form_.begin_scroll("things", rect).low.y;
    const auto [first, last] = form_.rows_in_view(top, form_.row(), outline_.size());
    for (std::size_t index = first; index < last; ++index) {
        const float y = top + static_cast<float>(index) * form_.row();
        add_row({{rect.low.x, y}, {rect.high.x, y + form_.row()}},
                outline_.at(bench_.world(), index));
    }
    form_.end_scroll(top + static_cast<float>(outline_.size()) * form_.row());
}

void Outliner::add_row(Rect rect, const Outline::Row& row) {
    const ThingId id = row.id;
    const Placement& placement = bench_.level().things.at(id);
    const auto named = [&](std::string_view prefix) {
        return fmt::format("{}{}", prefix, std::to_underlying(id));
    };
    const float side = form_.row() * (form_.is_roomy() ? 0.9f : 0.8f);
    const auto add_flag = [&](const char* prefix, bool Placement::* flag, Icon icon,
                              const char* hint) {
        form_.add({.kind = Kind::flat,
                   .rect = rect.cut_right(side),
                   .id = named(prefix),
                   .icon = icon,
                   .hint = hint,
                   .dim = !(placement.*flag),
                   .click = [this, id, flag] { flip(bench_, id, flag); }});
    };
    add_flag("lock:", &Placement::locked, placement.locked ? Icon::lock : Icon::unlocked,
             "What is locked can't be selected");
    add_flag("hide:", &Placement::hidden, placement.hidden ? Icon::eye_shut : Icon::eye,
             "Hides it while you build. It is still there in Play");

    rect.low.x += static_cast<float>(std::min(row.depth, deepest_indent)) * indent_dp * form_.dp();
    if (outline_.filter().empty() && !bench_.world().editor().children_of(id).empty()) {
        form_.add({.kind = Kind::flat,
                   .rect = rect.cut_left(side),
                   .id = named("fold:"),
                   .icon = outline_.is_unfolded(id) ? Icon::down : Icon::right,
                   .click = [this, id] { outline_.flip_fold(id); }});
    } else if (row.depth > 0) {
        rect.cut_left(side / 2);
    }
    const Icon icon = icon_of(bench_.world(), placement);
    form_.add({.kind = Kind::row,
               .rect = rect,
               .id = named(row_prefix),
               .text = name_of(bench_.world(), placement),
               .icon = icon,
               .hint = dragging_ ? "Let go on their new parent, or below the rows for none"
                                 : "Again goes to it. Drag it onto another to make it its child",
               .lit = bench_.selection.has(id),
               .dim = placement.hidden,
               .ink = icon == Icon::warning ? theme::trouble : theme::quiet_text,
               .click = [this, id] { choose(id); },
               .pull =
                   [this, id] {
                       if (!bench_.selection.has(id)) {
                           choose(id);
                       }
                       dragging_ = bench_.selection.has(id);
                   }});
}

void Outliner::choose(ThingId id) {
    bench_.take_up(nullptr);
    if (bench_.level().things.at(id).locked) {
        bench_.refuse("It is locked. Its padlock frees it.");
    } else if (bench_.shift) {
        bench_.selection.toggle(id);
    } else if (bench_.selection.ids() == std::vector{id}) {
        frame(bench_);
    } else {
        bench_.selection.set({id});
    }
}

void Outliner::let_go(std::optional<Vec2> pixel) {
    if (!std::exchange(dragging_, false) || !pixel ||
        !form_.scroll("things").area.contains(*pixel)) {
        return;
    }
    std::uint32_t parent = 0;
    if (const ui::Control* under = form_.at(*pixel)) {
        const std::string_view number = std::string_view(under->id).substr(under->id.find(':') + 1);
        std::from_chars(number.begin(), number.end(), parent);
    }
    if (!bench_.selection.has(ThingId{parent})) {
        set_parent(bench_, ThingId{parent});
        followed_ = ThingId::none;
    }
}

} // namespace romp::build
