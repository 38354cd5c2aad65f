#include "screens/build/console/console_card.hpp"

#include "app/modules.hpp"
#include "app/playstation/console_target.hpp"
#include "screens/build/panels/layout.hpp"
#include "screens/look/looker.hpp"
#include "screens/menus.hpp"
#include "ui/form/pop_ups.hpp"
#include "ui/theme.hpp"

namespace romp::build {
namespace {

using ui::Control;

/// Lengths are in dp.
constexpr struct {
    float width = 268;
    float top = 40;
    float margin = 8;
    float label = 84;
    float line = 19;
    float bar = 7;
    std::size_t most_snags = 4;
    float nearly_full = 0.85f;
} console_card_tuning;

void show_cause(Workbench& bench, const cook::Snag& snag) {
    if (bench.level().things.contains(snag.thing)) {
        bench.selection.set({snag.thing});
    }
    if (auto* looker = bench.modules.find<Looker>(); looker != nullptr && snag.script) {
        looker->open(*snag.script);
    } else {
        bench.remark = {snag.error.sentence, snag.is_fatal};
    }
}

void add_budget(ui::Form& form, Rect& rest, const cook::Budget& budget) {
    const float dp = form.dp();
    const float share = static_cast<float>(budget.used) / static_cast<float>(budget.most);
    Rect line = rest.cut_top(console_card_tuning.line * dp);
    form.add({.rect = line.cut_left(console_card_tuning.label * dp), .text = budget.name});
    form.add({.rect = line,
              .id = "budget:" + ui::id_from(budget.name),
              .text = budget.figures(),
              .hint = budget.detail,
              .dim = true});
    Rect bar = rest.cut_top(console_card_tuning.bar * dp, 4 * dp);
    form.add({.kind = Control::Kind::block, .rect = bar, .ink = Ink{0xe6dcc6}});
    form.add({.kind = Control::Kind::block,
              .rect = bar.cut_left(std::clamp(share, 0.03f, 1.0f) * bar.size().x),
              .ink = budget.is_over() && budget.is_memory      ? theme::trouble
                     : share > console_card_tuning.nearly_full ? Ink{0xffb829}
                                                               : Ink{0x5fc25a}});
}

} // namespace

ui::Control play_on_button(Workbench& bench, ui::Form& form) {
    auto* target = bench.modules.find<ConsoleTarget>();
    const auto open_menu = [&bench, &form, target] {
        const auto item = [target](const char* label, PlayOn where, const char* hint) {
            return ui::MenuItem{label, [=] { target->choose(where); }, ui::Icon::play,
                                target->choice() == where, hint};
        };
        ui::open_menu(
            form,
            {item("This PC", PlayOn::pc, "With everything that Romp can do"),
             item("Console runtime", PlayOn::runtime,
                  "As a PlayStation would play it, in this window"),
             item("Emulator", PlayOn::emulator, "From a PlayStation disc, in mednafen"),
             {"Export a disc",
              [&bench] { bench.modules.each<Menus>([](Menus& menus) { menus.open_disc(); }); },
              ui::Icon::save, false, "For the original PlayStation"}});
    };
    const bool is_on = target != nullptr && target->is_on();
    return {.kind = Control::Kind::button,
            .id = "play_on",
            .text = is_on ? "Console" : "On PC",
            .icon = ui::Icon::down,
            .hint = "Where Play plays: on this PC, or as on a PlayStation",
            .lit = is_on,
            .dim = target == nullptr,
            .click = target != nullptr ? std::function<void()>(open_menu) : nullptr};
}

void add_console_card(Workbench& bench, ui::Form& form, const Rect& world) {
    const auto* target = bench.modules.find<ConsoleTarget>();
    if (target == nullptr || !target->is_on()) {
        return;
    }
    // A script has one row, however many mistakes and things it has.
    std::vector<cook::Snag> snags;
    for (const cook::Snag& snag : target->snags()) {
        if (!snag.script || !std::ranges::contains(snags, snag.script, &cook::Snag::script)) {
            snags.push_back(snag);
        }
    }
    const auto fatal =
        std::ranges::stable_partition(snags, &cook::Snag::is_fatal).begin() - snags.begin();
    const std::size_t unlisted =
        snags.size() - std::min(snags.size(), console_card_tuning.most_snags);
    snags.resize(snags.size() - unlisted);

    const float dp = form.dp();
    const float each_budget = (console_card_tuning.line + console_card_tuning.bar + 4) * dp;
    const Vec2 corner = world.low + Vec2(console_card_tuning.margin, console_card_tuning.top) * dp;
    const Vec2 size{std::min(console_card_tuning.width * dp,
                             world.size().x - 2 * console_card_tuning.margin * dp),
                    static_cast<float>((unlisted > 0 ? 2 : 1) + snags.size()) * form.row() +
                        static_cast<float>(target->budgets().size()) * each_budget +
                        2 * console_card_tuning.margin * dp};
    Rect rest = add_panel(form, {corner, corner + size});
    form.add({.kind = Control::Kind::title,
              .rect = rest.cut_top(form.row()),
              .id = "console_verdict",
              .text = fatal > 0                  ? fmt::format("PlayStation: {} won't go", fatal)
                      : target->is_out_of_date() ? "PlayStation: measuring…"
                                                 : "PlayStation: it fits"});
    for (const cook::Budget& budget : target->budgets()) {
        add_budget(form, rest, budget);
    }
    for (const auto& [index, snag] : std::views::enumerate(snags)) {
        form.add({.kind = Control::Kind::row,
                  .rect = rest.cut_top(form.row()),
                  .id = fmt::format("snag:{}", index + 1),
                  .text = snag.script
                              ? fmt::format("{}, line {}", snag.error.source, snag.error.place.line)
                              : snag.error.sentence,
                  .icon = snag.is_fatal ? ui::Icon::cross : ui::Icon::warning,
                  .hint = snag.error.sentence,
                  .click = [&bench, cause = snag] { show_cause(bench, cause); }});
    }
    if (unlisted > 0) {
        form.add({.rect = rest.cut_top(form.row()),
                  .text = fmt::format("and {} more", unlisted),
                  .dim = true});
    }
}

} // namespace romp::build
