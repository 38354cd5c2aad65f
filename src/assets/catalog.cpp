#include "assets/catalog.hpp"

#include "base/text.hpp"

namespace romp {
namespace {

std::string searchable(std::string_view text) {
    std::string plain = lower_case(text);
    std::ranges::replace(plain, '_', ' ');
    return plain;
}

std::string_view last_part(std::string_view id) {
    return id.substr(id.rfind('/') + 1);
}

} // namespace

void Catalog::add(std::vector<Asset> assets) {
    for (Asset& asset : assets) {
        const auto [entry, is_new] = entries_.try_emplace(asset.id);
        if (is_new) {
            categories_[asset.pack].insert(asset.category);
            entry->second.searched =
                searchable(asset.name + ' ' + asset.category + ' ' + asset.pack);
            entry->second.asset = std::move(asset);
            namesakes_[lower_case(last_part(entry->first))].push_back(&entry->second.asset);
        }
    }
    sorted_.clear();
    for (const auto& [id, entry] : entries_) {
        sorted_.push_back(&entry.asset);
    }
}

const Asset* Catalog::find(std::string_view id, std::span<const std::string> preferred) const {
    if (const auto found = entries_.find(id); found != entries_.end()) {
        return &found->second.asset;
    }
    // A file called "chair.gltf.glb" may be named with either stem.
    if (constexpr std::string_view format = ".gltf"; id.ends_with(format)) {
        return find(id.substr(0, id.size() - format.size()), preferred);
    }
    const auto named = namesakes_.find(lower_case(last_part(id)));
    const std::string_view pack = id.substr(0, id.find('/'));
    if (named == namesakes_.end() || (pack != id && categories_.contains(pack))) {
        return nullptr;
    }
    const auto rank = [&](const Asset* asset) {
        const auto turn = std::ranges::find(preferred, lower_case(asset->pack), lower_case);
        return std::tuple(turn - preferred.begin(), last_part(asset->id) != last_part(id),
                          std::string_view(asset->id));
    };
    return std::ranges::min(named->second, {}, rank);
}

std::vector<const Asset*> Catalog::search(const Query& query) const {
    const std::string text = searchable(query.words);
    std::vector<std::string_view> words;
    for (const auto word : std::views::split(text, ' ')) {
        words.emplace_back(word);
    }
    std::vector<const Asset*> found;
    for (const auto& [id, entry] : entries_) {
        if ((query.pack.empty() || entry.asset.pack == query.pack) &&
            (query.category.empty() || entry.asset.category == query.category) &&
            std::ranges::all_of(
                words, [&](std::string_view word) { return entry.searched.contains(word); })) {
            found.push_back(&entry.asset);
        }
    }
    return found;
}

std::vector<std::string> Catalog::packs() const {
    return {std::from_range, std::views::keys(categories_)};
}

std::vector<std::string> Catalog::categories(std::string_view pack) const {
    std::set<std::string> all;
    for (const auto& [name, inside] : categories_) {
        if (pack.empty() || name == pack) {
            all.insert(inside.begin(), inside.end());
        }
    }
    return {all.begin(), all.end()};
}

} // namespace romp
