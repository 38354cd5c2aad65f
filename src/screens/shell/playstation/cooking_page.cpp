#include "screens/shell/playstation/cooking_page.hpp"

#include "app/desktop.hpp"
#include "app/modules.hpp"
#include "app/modules/display.hpp"
#include "app/playstation/console_target.hpp"
#include "base/os.hpp"
#include "cook/tools/mednafen.hpp"
#include "screens/shell/draw/painter.hpp"
#include "screens/shell/playstation/console_page.hpp"
#include "ship/folders.hpp"

namespace romp::menu {
namespace {

constexpr Ink meter_ink{0x5fc25a};

} // namespace

CookingPage::CookingPage(Host& host, bool exports) : Page(host), purpose_(Purpose::disc) {
    const auto& target = host.modules().get<ConsoleTarget>();
    if (!exports) {
        purpose_ = target.choice() == PlayOn::emulator ? Purpose::emulator : Purpose::runtime;
    }
    focus_ = "done";
    errands_.send([this, gather = target.gatherer(exports)](const std::stop_token& stop) {
        const auto progress = [this](const std::string& doing, float share) {
            const std::scoped_lock lock(mutex_);
            doing_ = doing;
            share_ = share;
        };
        Served served;
        const Result<> outcome = attempt([&] {
            const cook::Machine machine =
                purpose_ == Purpose::runtime ? cook::Machine::host : cook::Machine::console;
            served.game =
                cook::cook_game(gather(), {.machine = machine, .progress = progress, .stop = stop});
            if (purpose_ != Purpose::runtime && served.game.is_fit()) {
                const std::string name = file_name_for(served.game.title);
                served.folder = purpose_ == Purpose::disc
                                    ? tidy_path(os::home_folder().value_or(".") / "Romp games" /
                                                name / (name + "-playstation"))
                                    : cook::Larder::of_user().folder() / "tried";
                served.cue = or_throw(cook::write_disc(served.game, served.folder)).cue;
            }
        });
        served.trouble = outcome ? std::nullopt : std::optional(outcome.error());
        return [this, made = std::move(served)] { serve(made); };
    });
}

CookingPage::~CookingPage() = default;

void CookingPage::serve(const Served& served) {
    Served& kept = served_.emplace(served);
    if (kept.trouble || !kept.game.is_fit()) {
        host_.sound(Cue::bonk);
    } else if (purpose_ == Purpose::runtime) {
        host_.pop();
        host_.open<ConsolePage>(cook::Console::on_host(kept.game.program, kept.game.disc()));
    } else if (purpose_ == Purpose::disc) {
        host_.sound(Cue::fanfare);
    } else if (auto started = cook::launch_mednafen(kept.cue, cook::Larder::of_user())) {
        emulator_ = *std::move(started);
    } else {
        kept.trouble = started.error();
    }
}

bool CookingPage::react(const InputFrame& /*input*/, float /*seconds*/) {
    host_.waits() ? errands_.finish() : errands_.deliver();
    if (const std::optional<int> status = emulator_ ? emulator_->status() : std::nullopt) {
        const std::string output = std::exchange(emulator_, nullptr)->output();
        if (*status == 0) {
            back();
        } else {
            served_.value().trouble =
                Error{"The emulator stopped. F1 shows what it said.", "mednafen", {}, output};
            host_.modules().log().note(output);
        }
    }
    return false;
}

void CookingPage::list() {
    const bool has_failed = served_ && (served_->trouble || !served_->game.is_fit());
    const bool has_disc = served_ && !has_failed && purpose_ == Purpose::disc;
    Rect paper =
        sheet_
            .add_board(sheet_.is_upright() ? Vec2(680, 800) : Vec2(900, served_ ? 520 : 340),
                       going_back(),
                       !served_     ? "Cooking for the PlayStation…"
                       : has_failed ? "It won't go yet"
                       : has_disc   ? "Your disc is ready!"
                                    : "It is in the emulator's window",
                       "gift")
            .paper;
    std::vector<Widget> buttons;
    if (has_disc) {
        buttons.push_back({.id = "folder",
                           .text = "Open the folder",
                           .icon = ui::Icon::folder,
                           .colours = tints::sand,
                           .click = [this] {
                               if (host_.modules().get<Display>().window() != nullptr) {
                                   show_folder(served_.value().folder);
                               }
                           }});
    }
    const bool is_busy = !served_ || emulator_;
    buttons.push_back({.id = "done",
                       .text = is_busy ? "Stop" : "Done",
                       .icon = is_busy ? ui::Icon::cross : ui::Icon::tick,
                       .colours = is_busy ? tints::peach : tints::go,
                       .click = going_back()});
    sheet_.add_row(paper.cut_bottom(sheet_.target(), 1.5f * sheet_.gap()), std::move(buttons));
    sheet_.add_list("outcome", paper, [&](Rect& rest) {
        if (served_) {
            return list_outcome(rest, *served_);
        }
        const std::scoped_lock lock(mutex_);
        sheet_.add_note(rest, doing_);
        sheet_.add({.rect = rest.cut_top(sheet_.target() / 2),
                    .draw = [share = share_](Painter& painter, const Rect& rect) {
                        painter.meter(rect, share, meter_ink);
                    }});
    });
}

void CookingPage::list_outcome(Rect& rest, const Served& served) {
    constexpr std::size_t most_snags = 12;
    if (served.trouble) {
        return sheet_.add_note(rest, served.trouble->headline(), theme::trouble);
    }
    if (served.game.is_fit() && purpose_ == Purpose::disc) {
        sheet_.add_note(rest, "It is in " + served.folder.string());
        sheet_.add_note(rest,
                        "Open " + served.cue.filename().string() +
                            " in an emulator. If that asks for a BIOS, romp-boot-rom will do.",
                        aside_ink);
    }
    std::set<std::string> told;
    for (const cook::Snag& snag : served.game.snags) {
        if (snag.is_fatal != served.game.is_fit() && told.size() < most_snags &&
            told.insert(snag.error.headline()).second) {
            sheet_.add_note(rest, snag.error.headline(),
                            snag.is_fatal ? theme::trouble : aside_ink);
            if (snag.thing != ThingId::none && !snag.error.detail.empty() &&
                told.insert(snag.error.detail).second) {
                sheet_.add_note(rest, snag.error.detail, aside_ink);
            }
        }
    }
    for (const cook::Budget& budget :
         served.game.budgets | std::views::take(1) | std::views::join) {
        sheet_.add({.rect = sheet_.add_label(rest, budget.name),
                    .draw = [budget](Painter& painter, const Rect& place) {
                        Rect rect = place;
                        painter.words(budget.figures(), rect.cut_right(rect.size().x * 0.42f), 19,
                                      aside_ink);
                        painter.meter(Rect::around(rect.centre(), {rect.size().x, 20 * painter.dp}),
                                      std::min(static_cast<float>(budget.used) /
                                                   static_cast<float>(budget.most),
                                               1.0f),
                                      budget.is_over() ? theme::trouble : meter_ink);
                    }});
    }
}

} // namespace romp::menu
