// How dense the built-in materials are, which decides how they float. Toys are far lighter than
// this, so that they are fun to throw.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace romp {

/// Kilograms a cubic metre. `id` must be of a built-in material.
constexpr float usual_density(std::string_view id) {
    using Entry = std::pair<std::string_view, float>;
    constexpr auto densities = std::to_array<Entry>({{"wood", 600},
                                                     {"stone", 2600},
                                                     {"metal", 7870},
                                                     {"glass", 2500},
                                                     {"rubber", 1100},
                                                     {"dirt", 1600},
                                                     {"plastic", 900},
                                                     {"ceramic", 2300},
                                                     {"ice", 917},
                                                     {"straw", 150},
                                                     {"cloth", 400},
                                                     {"wax", 900},
                                                     {"chocolate", 1300},
                                                     {"aluminium", 2700}});
    const auto* found = std::ranges::find(densities, id, &Entry::first);
    return found != densities.end() ? found->second : densities.front().second;
}

} // namespace romp
