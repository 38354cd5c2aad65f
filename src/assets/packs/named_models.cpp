#include "assets/packs/named_models.hpp"

#include "assets/packs/names.hpp"

#include <ranges>
#include <set>

namespace romp {

namespace {

bool looks_like_an_id(std::string_view text) {
    constexpr std::array other_files{".wav", ".ogg", ".flac", ".png",
                                     ".jpg", ".ttf", ".otf",  ".lua"};
    return text.contains('/') && !text.contains('\n') && !text.contains(" / ") &&
           !text.starts_with('/') && !text.starts_with(',') && !text.ends_with('/') &&
           std::ranges::none_of(other_files, [&](const char* end) { return text.ends_with(end); });
}

} // namespace

std::vector<std::string> ids_quoted_in(std::string_view script) {
    std::set<std::string> ids;
    // The code between two texts is tried as well, since an apostrophe may be in a comment.
    for (const char quote : {'"', '\''}) {
        for (const auto piece : std::views::split(script, quote)) {
            const std::string_view text(piece);
            if (looks_like_an_id(text) && text.size() < script.size()) {
                ids.emplace(text);
            }
        }
    }
    return {std::from_range, ids};
}

const Asset* find_in_its_pack(const Catalog& catalog, std::string_view id) {
    const Asset* asset = catalog.find(id);
    return asset != nullptr && folded(asset->pack) == folded(id.substr(0, id.find('/'))) ? asset
                                                                                         : nullptr;
}

} // namespace romp
