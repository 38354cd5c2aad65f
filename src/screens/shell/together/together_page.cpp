#include "screens/shell/together/together_page.hpp"

#include "screens/shell/together/chat_page.hpp"
#include "screens/shell/together/join_pages.hpp"
#include "screens/shell/together/name_page.hpp"
#include "screens/shell/together/players_page.hpp"
#include "screens/shell/together/sofa_page.hpp"
#include "screens/together/names.hpp"
#include "screens/together/network.hpp"

#include <random>

namespace romp::menu {

Widget together_card(Host& host) {
    return {.id = "together",
            .text = "Together",
            .art = "pads",
            .colours = tints::mint,
            .click = [&host] {
                const bool has_network =
                    host.modules().find<Together>() != nullptr &&
                    (!host.preferences().locks.network || is_on_a_network(host.modules()));
                has_network ? host.open<TogetherPage>() : host.open<SofaPage>();
            }};
}

Widget chat_card(Host& host) {
    return {.id = "chat", .text = "Chat", .art = "bubble", .colours = tints::sky, .click = [&host] {
                host.close();
                host.open<ChatPage>();
            }};
}

Widget leave_card(Host& host) {
    return {.id = "leave",
            .text = is_a_guest(host.modules()) ? "Leave" : "Stop hosting",
            .art = "house",
            .colours = tints::peach,
            .click = [&host] { host.modules().get<Together>().leave(); }};
}

TogetherPage::TogetherPage(Host& host) : Page(host) {
    focus_ = is_on_a_network(host.modules()) ? "players" : "sofa";
    // Two families who have never chosen shouldn't both be Woolly. A replay must be, though.
    if (std::string& name = host.preferences().name;
        name.empty() && !host.waits() && !is_on_a_network(host.modules())) {
        name = pictured_names.at(std::random_device()() % pictured_names.size()).name;
    }
}

void TogetherPage::begin_hosting() {
    auto& together = host_.modules().get<Together>();
    Together::Hosting hosting{.name = chosen_name(host_.preferences()), .guests_may = Right::build};
    Result<> hosted = together.host(hosting);
    if (!hosted) {
        // Another program has the usual port. A search finds any.
        hosting.address.port = 0;
        hosted = together.host(hosting);
    }
    trouble_ = hosted ? "" : hosted.error().sentence;
    if (hosted) {
        host_.sound(Cue::fanfare);
        host_.open<PlayersPage>();
    }
}

std::vector<Widget> TogetherPage::cards() {
    const Widget sofa{.id = "sofa",
                      .text = "On the sofa",
                      .art = "pads",
                      .colours = tints::mint,
                      .click = [this] { host_.open<SofaPage>(); }};
    const Widget players{.id = "players",
                         .text = "Players",
                         .art = "person",
                         .colours = tints::sand,
                         .click = [this] { host_.open<PlayersPage>(); }};
    if (is_a_guest(host_.modules())) {
        return {players, chat_card(host_), leave_card(host_)};
    }
    if (is_on_a_network(host_.modules())) {
        return {players, chat_card(host_), sofa, leave_card(host_)};
    }
    return {sofa,
            {.id = "host",
             .text = "Host",
             .art = "house",
             .colours = tints::sand,
             .click = [this] { begin_hosting(); }},
            {.id = "search",
             .text = "Search LAN",
             .art = "look",
             .colours = tints::sky,
             .click = [this] { host_.open<SearchPage>(); }}};
}

void TogetherPage::list() {
    Rect paper = sheet_
                     .add_board(sheet_.is_upright() ? Vec2(640, 860) : Vec2(900, 540), going_back(),
                                "Play together", "pads")
                     .paper;
    const bool is_alone = !is_on_a_network(host_.modules());
    if (is_alone) {
        sheet_.add_row(paper.cut_bottom(1.1f * sheet_.target(), 1.5f * sheet_.gap()),
                       {{.id = "name",
                         .text = "I'm " + chosen_name(host_.preferences()),
                         .icon = ui::Icon::person,
                         .colours = tints::rose,
                         .click =
                             [this] {
                                 host_.open<NamePage>("Who are you?",
                                                      chosen_name(host_.preferences()),
                                                      [this](const std::string& name) {
                                                          host_.preferences().name = name;
                                                      });
                             }},
                        {.id = "address", .text = "Type an address", .click = [this] {
                             host_.open<AddressPage>();
                         }}});
    }
    const std::string news = network_status(host_.modules()).sentence;
    Rect words = paper.cut_bottom(1.1f * sheet_.target());
    words.cut_top(2 * sheet_.gap());
    sheet_.add_note(words,
                    !trouble_.empty()             ? trouble_
                    : !news.empty()               ? news
                    : is_alone                    ? "One computer hosts, and the others search."
                    : is_a_guest(host_.modules()) ? "You are a guest on this lawn."
                                                  : "You are hosting. Players says how to join.",
                    trouble_.empty() ? aside_ink : theme::trouble, true);
    sheet_.add_cards(paper, cards(), 240);
}

} // namespace romp::menu
