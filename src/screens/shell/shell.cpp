// `Shell`: when it opens and closes, and what that does to the rest of the program.
#include "screens/shell/shell.hpp"

#include "app/modules/open_game.hpp"
#include "app/modules/speakers.hpp"
#include "app/settings/preference_keeper.hpp"
#include "screens/look/play_area.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/shell/games/share_page.hpp"
#include "screens/shell/home/pause_page.hpp"
#include "screens/shell/home/title_page.hpp"
#include "screens/shell/playstation/cooking_page.hpp"
#include "screens/shell/settings/gate_page.hpp"
#include "screens/shell/together/join_pages.hpp"
#include "screens/sofa/sofa.hpp"
#include "screens/together/network.hpp"

#include <SDL3/SDL_events.h>

namespace romp {
namespace {

constexpr float pause_button_margin_dp = 14;

bool has_its_own_title(const OpenGame& open) {
    return open.role() == OpenGame::Role::playing && open.game() != nullptr &&
           !open.game()->manifest.title_screen;
}

/// It changes when pads come and go, which the menu's own controls don't hear of.
std::uint64_t who_is_on_the_sofa(const Modules& modules) {
    const auto* sofa = modules.find<Sofa>();
    if (sofa == nullptr) {
        return 0;
    }
    std::uint64_t all = sofa->first_pad() != 0 ? 2 : 1;
    for (const auto& seat : sofa->seats()) {
        all = all << 8 | std::to_underlying(seat->player()) << 1 | (seat->is_unplugged ? 1 : 0);
    }
    return all;
}

} // namespace

void Shell::start(Modules& modules) {
    modules_ = &modules;
    controls_ = &modules.get<Controls>();
    if (options_.opening == Opening::nothing) {
        controls_->recorder().note_no_menus();
    }
}

// It reacts before the other screens, and so it starts before there is a game to ask about.
void Shell::open_first() {
    if (options_.opening == Opening::nothing) {
        return;
    }
    const auto& open = modules_->get<OpenGame>();
    if (has_its_own_title(open)) {
        options_.opening = Opening::nothing;
        return;
    }
    open_title();
    if (std::exchange(options_.opening, Opening::nothing) == Opening::intro &&
        (open.game() == nullptr || open.game()->manifest.intro)) {
        stage_.begin_intro();
    }
}

void Shell::react(float seconds) {
    gone_.clear();
    open_first();
    if (modules_->get<OpenGame>().needs_its_title()) {
        open_title();
    }
    explain_parting();
    const InputFrame& input = controls_->frame();
    const bool was_open = is_open();
    was_open ? run_page(input, seconds) : watch_for_pause(input);
    for (const Sound& each : stage_.advance(seconds, preferences().reduced_motion)) {
        modules_->each<Speakers>([&](Speakers& speakers) { speakers.play(each); });
    }
    hold_world(is_open() && !is_on_title_);
    modules_->get<OpenGame>().set_on_show(is_open() && is_on_title_);
    if (is_open()) {
        if (!page()->is_still() || is_on_a_network(*modules_)) {
            repose_.disturb();
        }
        const auto& display = modules_->get<Display>();
        if (repose_.must_list(page()->sheet().form(), controls_->unhushed_frame(), display.size(),
                              display.scale(), {who_is_on_the_sofa(*modules_)})) {
            lay_out();
        }
        controls_->ask_for(page()->context());
        page()->sheet().form().is_typing() ? controls_->ask_to_type() : void();
        if (const std::optional<Vec2> to = pages_.back()->sheet().form().take_ring_wish()) {
            controls_->guide_ring(*to);
        }
    }
    if (was_open || is_open()) {
        controls_->hush();
    }
}

void Shell::explain_parting() {
    if (network_status(*modules_).stage == Together::Status::Stage::over &&
        (!is_open() || dynamic_cast<menu::PartedPage*>(pages_.front().get()) == nullptr)) {
        close();
        open<menu::PartedPage>();
    }
}

void Shell::present() {
    if (is_open()) {
        pages_.back()->after_composing();
    }
}

void Shell::watch_for_pause(const InputFrame& input) {
    bool is_first = true;
    for (const Happening& happening : input.happenings) {
        const bool escapes = happening.is(Action::put_back) && input.device != Device::pad &&
                             is_first && is_escape_spare();
        const bool clicks = pause_click_.follow(happening, claims(happening.position));
        if (happening.is(Action::pause) || escapes || clicks) {
            return open_pause();
        }
        is_first = is_first && happening.kind == Happening::Kind::moved;
    }
}

bool Shell::is_escape_spare() const {
    const auto* play = modules_->find<PlayScreen>();
    const auto* looker = modules_->find<Looker>();
    // In a round with no palette, what is in hand is part of the game.
    const Round& round = modules_->get<Simulation>().world().systems().rules.now();
    return play != nullptr && play->is_open() &&
           (play->has_empty_hands() || (round.on && round.style != RoundStyle::toys)) &&
           (looker == nullptr || looker->opened() == nullptr);
}

void Shell::hold_world(bool held) {
    auto& simulation = modules_->get<Simulation>();
    if (held) {
        was_paused_ = was_paused_.value_or(simulation.is_paused());
        simulation.set_paused(*was_paused_ || !simulation.is_shared());
    } else if (const std::optional<bool> before = std::exchange(was_paused_, std::nullopt)) {
        simulation.set_paused(*before && simulation.is_paused());
    }
}

void Shell::on_device_event(const SDL_Event& event) {
    if (event.type == SDL_EVENT_QUIT && preferences().locks.quit &&
        dynamic_cast<const menu::GatePage*>(page()) == nullptr) {
        quit();
    }
}

void Shell::open_pause() {
    if (!is_open()) {
        sound(Cue::lift);
        open<menu::PausePage>();
    }
}

void Shell::open_title() {
    close();
    if (auto& game = modules_->get<OpenGame>(); has_its_own_title(game)) {
        return game.restart();
    }
    is_on_title_ = true;
    stage_.show(modules_->get<OpenGame>().role() != OpenGame::Role::playing);
    open<menu::TitlePage>(stage_);
}

void Shell::open_share() {
    open<menu::SharePage>();
}

void Shell::open_console() {
    open<menu::CookingPage>(false);
}

void Shell::open_disc() {
    open<menu::CookingPage>(true);
}

void Shell::push(std::unique_ptr<menu::Page> page) {
    if (const ui::Control* opener = hovered()) {
        pages_.back()->set_focus(opener->id);
    }
    pages_.push_back(std::move(page));
    begin_page();
}

void Shell::pop() {
    gone_.push_back(std::move(pages_.back()));
    pages_.pop_back();
    is_open() ? begin_page() : close();
}

void Shell::close() {
    std::ranges::move(pages_, std::back_inserter(gone_));
    pages_.clear();
    is_on_title_ = false;
    modules_->get<OpenGame>().set_on_show(false);
    stage_.leave();
    hold_world(false);
    controls_->guide_ring(modules_->get<Display>().size() / 2.0f);
}

void Shell::quit() {
    if (preferences().locks.quit) {
        open<menu::GatePage>([this] { quitting_ = true; });
    } else {
        quitting_ = true;
    }
}

void Shell::stand_aside() {
    options_.opening = Opening::nothing;
    if (is_open()) {
        auto* title = dynamic_cast<menu::TitlePage*>(pages_.front().get());
        const bool has_run = modules_->get<Simulation>().world().now() > 0;
        title != nullptr&& has_run ? title->begin_playing() : close();
        controls_->leave_menu();
    }
    stage_.vanish();
}

bool Shell::may_continue() const {
    const auto* title = is_open() ? dynamic_cast<menu::TitlePage*>(pages_.front().get()) : nullptr;
    return title != nullptr && title->can_continue();
}

void Shell::continue_game() {
    close();
    modules_->get<OpenGame>().continue_saved();
}

Camera Shell::camera() const {
    const auto* modes = modules_->find<Modes>();
    return stage_.camera(modes != nullptr ? modes->camera() : Camera{},
                         modules_->get<Display>().size());
}

const Markers& Shell::markers() const {
    const auto* modes = modules_->find<Modes>();
    return modes == nullptr || is_on_title_ ? no_markers_ : modes->markers();
}

std::optional<Rect> Shell::pause_button() const {
    const auto* play = modules_->find<PlayScreen>();
    if (is_open() || play == nullptr || !play->is_open()) {
        return std::nullopt;
    }
    const auto& display = modules_->get<Display>();
    const Rect area = play_area(*modules_, display);
    const float dp = play_scale(area, display);
    const float inset = (pause_button_margin_dp + pause_button_dp / 2) * dp;
    const Rect button =
        Rect::around({area.high.x - inset, inset + 4 * dp}, Vec2(pause_button_dp * dp));
    const auto* looker = modules_->find<Looker>();
    return looker != nullptr && looker->covers(button.centre()) ? std::nullopt
                                                                : std::optional(button);
}

bool Shell::claims(Vec2 pixel) const {
    const std::optional<Rect> button = pause_button();
    return button && button->contains(pixel) && !modules_->get<PlayScreen>().aims_ahead();
}

Preferences& Shell::preferences() const {
    return modules_->get<PreferenceKeeper>().now();
}

void Shell::sound(Cue cue) const {
    modules_->each<Speakers>([=](Speakers& speakers) { speakers.play({.cue = cue}); });
}

} // namespace romp
