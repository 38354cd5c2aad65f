#include "screens/shell/home/pause_page.hpp"

#include "app/modules/open_game.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/shell/games/share_page.hpp"
#include "screens/shell/home/deeds.hpp"
#include "screens/shell/together/together_page.hpp"
#include "screens/sofa/sofa.hpp"
#include "screens/together/names.hpp"
#include "screens/together/network.hpp"

namespace romp::menu {

void PausePage::list() {
    const bool is_played = host_.modules().get<OpenGame>().role() == OpenGame::Role::playing;
    // A guest may have come with no copy of the host's game.
    const Round& round = host_.modules().get<Simulation>().world().systems().rules.now();
    const bool is_the_hosts = is_a_guest(host_.modules()) && round.on && !round.game.levels.empty();
    is_played || is_the_hosts ? list_for_game() : list_for_lawn();
}

bool PausePage::is_still() const {
    return host_.modules().get<Simulation>().is_paused();
}

std::function<void()> PausePage::sending(Command command) {
    return [this, sent = std::move(command)] {
        host_.close();
        send_for_opener(host_, sent);
    };
}

bool PausePage::may(Right right) const {
    return host_.modules().get<Simulation>().player().may(right);
}

std::vector<Widget> PausePage::company_cards() {
    std::vector<Widget> cards{together_card(host_)};
    if (is_on_a_network(host_.modules())) {
        cards.push_back(chat_card(host_));
    }
    if (is_a_guest(host_.modules())) {
        cards.push_back(leave_card(host_));
    } else if (const Seat* seat = seat_at_the_menu(host_)) {
        cards.push_back({.id = "leave",
                         .text = "Leave",
                         .art = picture_of(seat->name),
                         .colours = tints::peach,
                         .click = [this, id = seat->player()] {
                             host_.modules().get<Sofa>().unseat(id);
                             host_.close();
                         }});
    }
    return cards;
}

void PausePage::list_for_game() {
    auto& open = host_.modules().get<OpenGame>();
    const Vec2 size = sheet_.is_upright() ? Vec2(640, 640) : Vec2(820, 560);
    Rect paper =
        sheet_
            .add_board(size, going_back(),
                       open.game() != nullptr ? open.game()->manifest.title : "Menu", "letter")
            .paper;
    std::vector<Widget> big{{.id = "resume",
                             .text = "Resume",
                             .art = "play",
                             .colours = tints::leaf,
                             .click = going_back()},
                            {.id = "restart",
                             .text = "Start again",
                             .art = "undo",
                             .colours = tints::sand,
                             .dim = is_a_guest(host_.modules()),
                             .click = [this, &open] {
                                 host_.close();
                                 open.restart();
                             }}};
    if (host_.modules().get<Simulation>().world().systems().theatre.is_showing()) {
        big.push_back({.id = "skip",
                       .text = "Skip",
                       .art = "skip",
                       .colours = tints::mint,
                       .click = sending(command::Skip{})});
    }
    std::vector<Widget> small = company_cards();
    small.push_back(settings_card(host_));
    if (open.may_leave() && !is_a_guest(host_.modules())) {
        small.append_range(std::array{shelf_card(host_), toy_box_card(host_)});
    }
    small.push_back(quit_card(host_));
    sheet_.add_cards(paper.cut_top(0.58f * paper.size().y, 2 * sheet_.gap()), std::move(big), 220);
    sheet_.add_cards(paper, std::move(small), 140);
}

void PausePage::list_for_lawn() {
    Modules& modules = host_.modules();
    const bool is_upright = sheet_.is_upright();
    const Seat* seat = seat_at_the_menu(host_);
    Rect paper = sheet_
                     .add_board(is_upright ? Vec2(640, 1120) : Vec2(1040, 610), going_back(),
                                seat != nullptr                         ? seat->name + "'s menu"
                                : modules.get<Simulation>().is_shared() ? "Menu"
                                                                        : "Paused",
                                seat != nullptr ? picture_of(seat->name) : "letter")
                     .paper;
    const World& world = modules.get<Simulation>().world();
    const auto* play = (seat != nullptr ? seat->modules() : modules).find<PlayScreen>();
    const std::size_t present = play == nullptr || !play->is_open() ? 2
                                : play->walk().is_on()              ? 1
                                                                    : 0;
    const bool is_round = world.systems().rules.is_on();
    std::vector<Widget> big = mode_cards(host_);
    big.push_back({.id = "play",
                   .text = is_round ? "Start again" : "Play my level",
                   .art = "goal",
                   .colours = tints::mint,
                   .dim = is_a_guest(modules),
                   .click = [this] {
                       go_to_mode(host_, Mode::play);
                       auto& open = host_.modules().get<OpenGame>();
                       // A game with C++ in it is by now on its way, in another process.
                       if (open.game() == nullptr || !open.game()->has_code()) {
                           open.restart();
                       }
                   }});
    // Flying or walking about ends a round for everyone.
    big.at(0).dim = is_round && !may(Right::build);
    big.at(1).dim = !may(is_round ? Right::build : Right::play);
    big.at(2).dim = !may(Right::build);
    big.at(present).lit = !is_round;

    const Rect foot = paper.cut_bottom(1.2f * sheet_.target(), 1.5f * sheet_.gap());
    std::vector<Widget> buttons{{.id = "resume",
                                 .text = "Keep playing",
                                 .icon = ui::Icon::play,
                                 .colours = tints::go,
                                 .text_dp = 26,
                                 .click = going_back()}};
    if (world.systems().theatre.is_showing()) {
        buttons.push_back({.id = "skip", .text = "Skip", .click = sending(command::Skip{})});
    }
    sheet_.add_cards(paper.cut_top(0.585f * paper.size().y, 1.5f * sheet_.gap()), std::move(big),
                     240);
    sheet_.add_cards(paper, small_cards(), is_upright ? 160 : 136);
    sheet_.add_row(
        Rect::around(foot.centre(), {std::min(foot.size().x, 420 * sheet_.dp()), foot.size().y}),
        std::move(buttons));
}

std::vector<Widget> PausePage::small_cards() {
    Modules& modules = host_.modules();
    const World& world = modules.get<Simulation>().world();
    const auto* play = modules.find<PlayScreen>();
    const bool is_playing = play != nullptr && play->is_open();
    std::vector<Widget> cards{
        {.id = "getup",
         .text = "Everyone up",
         .art = "getup",
         .dim = !is_playing || !may(Right::play) || world.creatures().count_down() == 0,
         .click = sending(command::GetUp{})},
        {.id = "clear",
         .text = "Clear",
         .art = "clear",
         .dim = !is_playing || !may(Right::build) || world.things().all().empty(),
         .click = sending(command::Clear{})}};
    cards.append_range(company_cards());
    const bool is_at_home = !is_a_guest(modules);
    if (is_at_home) {
        cards.push_back({.id = "share",
                         .text = "Share",
                         .art = "gift",
                         .colours = tints::sand,
                         .click = [this] { host_.open<SharePage>(); }});
        cards.push_back(shelf_card(host_));
    }
    cards.push_back(settings_card(host_));
    if (is_at_home && modules.get<OpenGame>().game() != nullptr) {
        cards.push_back(toy_box_card(host_));
    }
    cards.push_back(quit_card(host_));
    return cards;
}

} // namespace romp::menu
