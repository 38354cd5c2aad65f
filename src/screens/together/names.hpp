// Names that a player can choose by their pictures.
#pragma once

#include "app/settings/preferences.hpp"
#include "game/players/players.hpp"

namespace romp {

struct PicturedName {
    std::string_view name;
    std::string_view block;
};

inline constexpr auto pictured_names = std::to_array<PicturedName>({{"Woolly", "sheep"},
                                                                    {"Puddles", "duck"},
                                                                    {"Biscuit", "dog"},
                                                                    {"Truffle", "pig"},
                                                                    {"Daisy", "cow"},
                                                                    {"Peck", "chicken"},
                                                                    {"Clover", "horse"},
                                                                    {"Dotty", "beetle"},
                                                                    {"Wobble", "jelly"},
                                                                    {"Zoom", "car"},
                                                                    {"Skipper", "boat"},
                                                                    {"Bounce", "ball"}});

inline std::string_view what_one_may(Right right) {
    constexpr std::array words{"may watch", "may play", "may play and build",
                               "may play, build and script"};
    return words.at(std::to_underlying(right));
}

/// A person, for a name that was typed.
inline std::string picture_of(std::string_view name) {
    const auto* found = std::ranges::find(pictured_names, name, &PicturedName::name);
    return std::string(found != pictured_names.end() ? found->block : "person");
}

/// That of this machine's first player.
inline std::string chosen_name(const Preferences& preferences) {
    const std::string name = plain_line(preferences.name, Badge::longest_name);
    return name.empty() ? std::string(pictured_names.front().name) : name;
}

} // namespace romp
