#include "screens/shell/home/deeds.hpp"

#include "app/modules/open_game.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/shell/games/games_page.hpp"
#include "screens/shell/settings/settings_page.hpp"
#include "screens/sofa/sofa.hpp"

namespace romp::menu {

Seat* seat_at_the_menu(const Host& host) {
    const auto* sofa = host.modules().find<Sofa>();
    return sofa != nullptr ? sofa->opener() : nullptr;
}

void send_for_opener(const Host& host, Command command) {
    auto& simulation = host.modules().get<Simulation>();
    const Seat* seat = seat_at_the_menu(host);
    simulation.send(std::move(command), seat != nullptr ? seat->player() : simulation.me());
}

void go_to_mode(Host& host, Mode mode) {
    Modules& modules = host.modules();
    host.close();
    if (auto& simulation = modules.get<Simulation>(); simulation.world().systems().rules.is_on()) {
        simulation.send(command::BeginRound{.on = false});
    }
    modules.each<Modes>(
        [=](Modes& modes) { modes.switch_to(mode == Mode::build ? Mode::build : Mode::play); });
    if (mode != Mode::build) {
        const auto go = [=](PlayScreen& play) { play.set_walking(mode == Mode::walk); };
        Seat* opener = seat_at_the_menu(host);
        opener != nullptr ? opener->each<PlayScreen>(go) : modules.each<PlayScreen>(go);
    }
}

std::vector<Widget> mode_cards(Host& host) {
    const auto card = [&](const char* id, const char* label, theme::CardColours tint, Mode mode) {
        return Widget{.id = id, .text = label, .art = id, .colours = tint, .click = [&host, mode] {
                          go_to_mode(host, mode);
                      }};
    };
    return {card("fly", "Fly around", tints::sky, Mode::play),
            card("walk", "Walk around", tints::leaf, Mode::walk),
            card("build", "Build", tints::sand, Mode::build)};
}

Widget shelf_card(Host& host) {
    return {.id = "shelf",
            .text = is_previewing(host) ? "Templates" : "Games",
            .art = is_previewing(host) ? "build" : "shelf",
            .colours = tints::rose,
            .click = [&host] { host.open<GamesPage>(); }};
}

Widget settings_card(Host& host) {
    return {.id = "settings",
            .text = "Settings",
            .art = "gears",
            .colours = tints::lilac,
            .click = [&host] { host.open<SettingsPage>(); }};
}

Widget toy_box_card(Host& host) {
    return {.id = "toy_box",
            .text = "Toy box",
            .art = "letter",
            .colours = tints::sky,
            .click = [&host] { host.modules().get<OpenGame>().go_to(std::nullopt, Mode::play); }};
}

Widget quit_card(Host& host) {
    return {.id = "quit",
            .text = "Quit",
            .art = host.preferences().locks.quit ? "padlock" : "door",
            .colours = tints::peach,
            .click = [&host] { host.quit(); }};
}

} // namespace romp::menu
