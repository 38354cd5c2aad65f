#include "app/modules/host_console.hpp"

#include "base/os_input.hpp"

#include <fmt/format.h>

#include <charconv>

namespace romp {
namespace {

constexpr std::size_t longest_order = 200;

/// 0 for anything but a plain number up to 255.
std::uint8_t small_number_in(std::string_view word) {
    std::uint8_t number = 0;
    const char* end = std::to_address(word.end());
    return std::from_chars(std::to_address(word.begin()), end, number).ptr == end ? number : 0;
}

} // namespace

void HostConsole::react(float /*seconds*/) {
    for (const char letter : os::read_standard_input()) {
        if (letter != '\n') {
            typed_ += typed_.size() < longest_order ? std::string(1, letter) : "";
        } else if (const std::string line = plain_line(std::exchange(typed_, {}), longest_order);
                   !line.empty()) {
            modules_->log().note(obey(line));
        }
    }
}

std::string HostConsole::obey(std::string_view line) {
    std::vector<std::string_view> words;
    for (const auto word : std::views::split(line, ' ')) {
        if (!word.empty()) {
            words.emplace_back(word);
        }
    }
    words.resize(std::max<std::size_t>(words.size(), 3));
    auto& together = modules_->get<Together>();
    auto& simulation = modules_->get<Simulation>();
    const std::uint8_t number = small_number_in(words[1]);
    const PlayerId player{number};
    const auto* right = std::ranges::find(right_names, words[2]);

    if (words[0] == "players") {
        return list_players();
    }
    if (words[0] == "rewind" && number > 0) {
        const Tick before = simulation.world().now();
        simulation.rewind(number);
        return fmt::format("Time has gone back {:.1f} seconds.",
                           seconds_in(before - simulation.world().now()));
    }
    if ((words[0] == "kick" || words[0] == "allow") && number > 0 && !together.is_remote(player)) {
        return fmt::format("No guest has the number {}.", number);
    }
    if (words[0] == "kick" && number > 0) {
        together.kick(player);
        return fmt::format("Seat {} is free.", number);
    }
    if (words[0] == "allow" && number > 0 && right != right_names.end()) {
        together.allow(player, static_cast<Right>(right - right_names.begin()));
        return fmt::format("{} may {}.", simulation.world().player(player).name(), *right);
    }
    return "Type one of: players, allow NUMBER watch|play|build|script, kick NUMBER, rewind "
           "SECONDS.";
}

std::string HostConsole::list_players() const {
    std::string list;
    for (const Player* player : modules_->get<Simulation>().world().players().all()) {
        list += fmt::format("{}{}: {} may {}{}.", list.empty() ? "" : " ", player->number(),
                            player->name(), right_names.at(std::to_underlying(player->badge.right)),
                            player->badge.away ? ", and is away" : "");
    }
    return list.empty() ? "Nobody is here." : list;
}

} // namespace romp
