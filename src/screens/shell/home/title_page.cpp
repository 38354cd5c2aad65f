#include "screens/shell/home/title_page.hpp"

#include "app/modules/open_game.hpp"
#include "screens/shell/games/games_page.hpp"
#include "screens/shell/home/deeds.hpp"
#include "screens/shell/shell.hpp"
#include "screens/shell/together/together_page.hpp"

namespace romp::menu {
namespace {

constexpr float title_margin_dp = 26;

} // namespace

TitlePage::TitlePage(Host& host, TitleStage& stage)
    : Page(host), stage_(stage),
      is_games_(host.modules().get<OpenGame>().role() == OpenGame::Role::playing),
      can_continue_(is_games_ && host.modules().get<OpenGame>().can_continue()),
      is_first_start_(!is_games_ && !std::exchange(host.preferences().has_started_before, true)) {
    focus_ = can_continue_ ? "continue" : is_games_ ? "play" : "fly";
}

void TitlePage::begin_playing() {
    host_.close();
    if (is_games_) {
        host_.modules().get<OpenGame>().restart();
    }
}

bool TitlePage::react(const InputFrame& input, float /*seconds*/) {
    const auto press =
        std::ranges::find(input.happenings, Happening::Kind::pressed, &Happening::kind);
    const bool points = press != input.happenings.end();
    const bool any_press =
        points || std::ranges::any_of(controls().input().flips(),
                                      [](auto& flip) { return flip.down && !flip.source.tilts(); });
    const bool chooses =
        (points && sheet_.form().at(press->position) != nullptr) ||
        std::ranges::any_of(input.happenings, [](auto& each) { return moves_focus(each.action); });
    if (any_press && is_first_start_ && (stage_.is_in_intro() || !chooses)) {
        stage_.skip_intro();
        host_.sound(Cue::whoosh);
        begin_playing();
        return true;
    }
    if (stage_.is_in_intro()) {
        any_press ? stage_.skip_intro() : void();
        return true;
    }
    if (points && !chooses && stage_.poke(press->position, sheet_.view().size())) {
        host_.sound(Cue::boing);
    }
    return false;
}

void TitlePage::list() {
    if (stage_.is_in_intro()) {
        return;
    }
    Rect rest = sheet_.view().grown(-title_margin_dp * sheet_.dp());
    if (is_games_) {
        return list_for_game(rest);
    }
    std::vector<Widget> big = mode_cards(host_);
    big.push_back(shelf_card(host_));
    big.push_back(together_card(host_));
    std::vector<Widget> small{settings_card(host_), quit_card(host_)};
    if (sheet_.is_upright()) {
        const float height = rest.size().y;
        sheet_.add_cards(rest.cut_bottom(0.12f * height, 2 * sheet_.gap()), std::move(small), 124);
        return sheet_.add_cards(rest.cut_bottom(0.39f * height), std::move(big), 220);
    }
    Rect band = rest.cut_bottom(std::min(0.35f * rest.size().y, 0.19f * rest.size().x));
    const float side = 0.13f * band.size().x;
    for (const bool is_left : {true, false}) {
        Rect corner = is_left ? band.cut_left(side) : band.cut_right(side);
        sheet_.add_cards(corner.cut_bottom(0.58f * band.size().y), {small[is_left ? 0 : 1]}, 124);
    }
    sheet_.add_cards(band, std::move(big), 210);
}

void TitlePage::list_for_game(Rect rest) {
    const auto& open = host_.modules().get<OpenGame>();
    const float height = rest.size().y;
    if (const Rect above = rest.cut_top(0.1f * height); is_previewing(host_)) {
        sheet_.add({.kind = Widget::Kind::sign,
                    .rect = above,
                    .text = "Preview",
                    .lit = true,
                    .text_dp = 32,
                    .centred = true});
    }
    sheet_.add({.kind = Widget::Kind::sign,
                .rect = rest.cut_top(0.25f * height),
                .text = open.game()->manifest.title,
                .lit = true,
                .text_dp = 104,
                .centred = true});
    std::vector<Widget> cards{{.id = "play",
                               .text = can_continue_ ? "New game" : "Play",
                               .art = "play",
                               .colours = tints::leaf,
                               .click = [this] { begin_playing(); }}};
    if (can_continue_) {
        cards.push_back({.id = "continue",
                         .text = "Continue",
                         .art = "goal",
                         .colours = tints::sand,
                         .click = [this] { host_.modules().get<Shell>().continue_game(); }});
    }
    cards.push_back(is_previewing(host_) ? shelf_card(host_) : together_card(host_));
    cards.push_back(settings_card(host_));
    if (open.may_leave()) {
        cards.push_back(toy_box_card(host_));
    }
    cards.push_back(quit_card(host_));
    sheet_.add_cards(rest.cut_bottom((sheet_.is_upright() ? 0.38f : 0.3f) * height),
                     std::move(cards), 190);
}

} // namespace romp::menu
