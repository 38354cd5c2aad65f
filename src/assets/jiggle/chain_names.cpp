#include "assets/jiggle/chain_names.hpp"

#include "assets/packs/names.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace romp {
namespace {

struct TellingWords {
    std::string_view words; ///< With a space on each side of each.
    ChainKind kind;
};

/// A board that swung as far as cloth does would look like a door.
constexpr JiggleFeel stiff_cloth{1.7f, 0.25f, 55, 0.9f, 0.9f, 0.13f};

constexpr auto telling_words = std::to_array<TellingWords>(
    {{" cape cloak scarf ponytail pigtail twintail braid plait tassel earring dangle ",
      {jiggle_feels::hanging, stiff_cloth, true}},
     {" tail jiggle wobble ", {}},
     {" ear ears antenna antennae feeler plume wattle ", {jiggle_feels::floppy}},
     {" hair mane beard hat skirt ", {jiggle_feels::springy, jiggle_feels::firm}},
     {" belly tummy udder ", {jiggle_feels::flesh, jiggle_feels::flesh}}});

std::vector<std::string> names_in_list(std::string_view list) {
    std::vector<std::string> names;
    for (const auto piece : std::views::split(list, ',')) {
        const std::string_view name(piece);
        if (const std::size_t first = name.find_first_not_of(' '); first < name.size()) {
            names.emplace_back(name.substr(first, name.find_last_not_of(' ') + 1 - first));
        }
    }
    return names;
}

} // namespace

std::optional<ChainKind> chain_kind_named(std::string_view name) {
    const std::vector<std::string> words = words_in_name(name);
    for (const TellingWords& telling : telling_words) {
        for (const std::string& word : words) {
            if (telling.words.contains(" " + word + " ")) {
                return telling.kind;
            }
        }
    }
    return std::nullopt;
}

bool is_in_list(std::string_view list, std::string_view name) {
    return std::ranges::contains(names_in_list(lower_case(list)), lower_case(name));
}

std::string list_with(std::string_view list, std::string_view name, bool wanted) {
    std::vector<std::string> names = names_in_list(list);
    std::erase_if(names,
                  [&](const std::string& each) { return lower_case(each) == lower_case(name); });
    if (wanted) {
        names.emplace_back(name);
    }
    std::string joined;
    for (const std::string& each : names) {
        joined += (joined.empty() ? "" : ", ") + each;
    }
    return joined;
}

} // namespace romp
