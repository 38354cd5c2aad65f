#include "assets/catalog.hpp"

#include "assets/packs/names.hpp"

namespace romp {
namespace {

std::string searchable(std::string_view text) {
    std::string plain = folded(text);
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
            namesakes_[folded(last_part(entry->first))].push_back(&entry->second.asset);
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
    const auto named = namesakes_.find(folded(last_part(id)));
    if (named == namesakes_.end()) {
        return nullptr;
    }
    const std::string_view pack = id.contains('/') ? id.substr(0, id.find('/')) : "";
    const bool has_folders = std::ranges::count(id, '/') > 1;
    // An id gains or loses its folders as a namesake comes or goes.
    const auto is_stranger = [&](const Asset* asset) {
        return has_folders ? folded(asset->full_id) != folded(id)
                           : folded(asset->pack) != folded(pack);
    };
    const auto turn_of = [&](std::string_view name) {
        return std::ranges::find(preferred, folded(name), folded) - preferred.begin();
    };
    const Asset* best = std::ranges::min(named->second, {}, [&](const Asset* asset) {
        return std::tuple(is_stranger(asset), turn_of(asset->pack),
                          last_part(asset->id) != last_part(id), std::string_view(asset->id));
    });
    const bool is_bound = categories_.contains(pack) && turn_of(pack) == std::ssize(preferred);
    return is_bound && is_stranger(best) ? nullptr : best;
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
    if (!text.empty()) {
        std::ranges::stable_partition(
            found, [&](const Asset* asset) { return searchable(asset->name) == text; });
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
