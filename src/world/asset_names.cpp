#include "world/asset_names.hpp"

#include "base/text.hpp"

namespace romp {
namespace {

/// In small letters. A word ends at anything but a letter, and where a capital follows a small one.
std::vector<std::string> words_of(std::string_view name) {
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::vector<std::string> words(1);
    char previous = 0;
    for (const char letter : name) {
        if (!is_small(letter) && (!is_capital(letter) || is_small(previous))) {
            words.emplace_back();
        }
        if (is_small(letter) || is_capital(letter)) {
            words.back() += lower_case({&letter, 1});
        }
        previous = letter;
    }
    return words;
}

/// Plurals count, and a long keyword need only begin the word. `keywords` has spaces between.
bool has_any(const std::vector<std::string>& words, std::string_view keywords) {
    constexpr std::size_t long_enough = 5;
    for (const auto each : std::views::split(keywords, ' ')) {
        const std::string_view keyword(each);
        for (const std::string_view word : words) {
            if (!word.starts_with(keyword)) {
                continue;
            }
            const std::string_view rest = word.substr(keyword.size());
            if (rest.empty() || rest == "s" || rest == "es" || keyword.size() >= long_enough) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool names_scenery(std::string_view name) {
    return has_any(words_of(name),
                   "floor ground road terrain tile path pavement sidewalk street platform bridge "
                   "bld building house tower roof ceiling wall pillar column arch beam stair step "
                   "ramp slope door doorway window gate fence railing shelf shelves sign pipe "
                   "grass bush plant flower tree cliff water character");
}

bool names_fixture(std::string_view name) {
    // A flower pot is a pot.
    return !names_vessel(name) &&
           has_any(words_of(name),
                   "floor ground road terrain tile path pavement sidewalk street platform bridge "
                   "bld building house roof ceiling stair step ramp slope grass bush plant flower "
                   "cactus fern shrub hedge cliff water character");
}

bool names_vessel(std::string_view name) {
    return has_any(words_of(name),
                   "box crate barrel keg chest trunk can bin pot vase jar bottle bowl cup bucket");
}

std::optional<Substance> guess_substance(std::string_view name) {
    using enum Substance;
    // What it is made of comes before what it is.
    constexpr auto guesses = std::to_array<std::pair<Substance, std::string_view>>({
        {glass, "glass"},
        {wood, "wood plank log timber"},
        {metal, "metal iron steel tin"},
        {ice, "ice"},
        {straw, "hay straw"},
        {rubber, "rubber tyre tire"},
        {stone, "stone rock brick concrete"},
        {ceramic, "ceramic clay porcelain"},
        {stone, "wall pillar column statue"},
        {glass, "bottle window jar mirror"},
        {metal, "can car bin pipe sign lamp cart barrier coin"},
        {ceramic, "vase pot plate cup bowl"},
        {cloth, "pillow cushion rug carpet"},
        {straw, "couch sofa armchair bed dummy"}, // They are stuffed.
        {wood, "box barrel crate fence door table chair pallet tree cabinet cupboard wardrobe "
               "drawer shelf shelves desk bench stool book pictureframe frame target chest keg"},
        {stone, "block"},
    });
    const std::vector<std::string> words = words_of(name);
    for (const auto& [substance, keywords] : guesses) {
        if (has_any(words, keywords)) {
            return substance;
        }
    }
    return std::nullopt;
}

} // namespace romp
