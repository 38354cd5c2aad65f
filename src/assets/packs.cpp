#include "assets/packs.hpp"

#include "assets/import/model_formats.hpp"
#include "assets/packs/listing.hpp"
#include "assets/packs/names.hpp"

#include <set>

namespace romp {
namespace {

namespace fs = std::filesystem;

/// A file's pack, and those of its folders that say something about it.
struct Shelving {
    std::string pack;
    std::vector<std::string> folders;
};

/// Tells which pack each file of a listing is in.
class Shelver {
public:
    explicit Shelver(const Listing& listing) : listing_(listing) {
        for (const Listing::File& model : listing.models) {
            for (const fs::path& pack : {licensed_above(model.unpacked), *model.unpacked.begin()}) {
                claims_[pack.filename()].insert(pack);
            }
        }
    }

    Shelving of(const fs::path& file) const {
        const fs::path pack = pack_above(file);
        Shelving shelving{(pack.empty() ? listing_.name : pack.filename()).string()};
        for (const fs::path& folder :
             (pack.empty() ? file : file.lexically_relative(pack)).parent_path()) {
            if (!meaning_of_folder(folder.string()).empty()) {
                shelving.folders.push_back(folder.string());
            }
        }
        return shelving;
    }

private:
    /// The outermost, below the top. Empty if there is none.
    fs::path licensed_above(const fs::path& file) const {
        fs::path reached;
        for (const fs::path& folder : file.parent_path()) {
            reached /= folder;
            if (listing_.licensed.contains(reached)) {
                return meaning_of_folder(folder.string()).empty() ? fs::path() : reached;
            }
        }
        return {};
    }

    /// Empty for the top.
    fs::path pack_above(const fs::path& file) const {
        if (listing_.licensed.contains({}) || !file.has_parent_path()) {
            return {};
        }
        // Two makers may each have a "Nature", and those stay under their makers' names.
        fs::path licensed = licensed_above(file);
        const auto claim = claims_.find(licensed.filename());
        if (!licensed.empty() && claim != claims_.end() && claim->second.size() == 1) {
            return licensed;
        }
        return meaning_of_folder(file.begin()->string()).empty() ? fs::path() : *file.begin();
    }

    const Listing& listing_;
    std::map<fs::path, std::set<fs::path>> claims_; ///< What could be a pack of each name.
};

/// Some packs have "chair.gltf.glb" beside "chair.fbx".
std::string stem_of(const fs::path& model) {
    const fs::path stem = model.stem();
    return (model_format_of(stem) ? stem.stem() : stem).string();
}

/// With no id yet, and its folder's name for a category.
Asset asset_of(const Listing::File& file, const Shelving& shelving) {
    const std::string stem = stem_of(file.path);
    Asset asset{.pack = shelving.pack,
                .name = stem,
                .path = file.path,
                .full_id = shelving.pack + '/',
                .bytes = file.bytes};
    // Model sites call every download the same.
    if (lower_case(stem) == "scene" || lower_case(stem) == "model") {
        asset.name = shelving.folders.empty() ? shelving.pack : shelving.folders.back();
    }
    for (const std::string& folder : shelving.folders) {
        asset.full_id += folder + '/';
        if (!lower_case(folder).starts_with(lower_case(asset.name))) {
            asset.category = meaning_of_folder(folder);
        }
    }
    asset.full_id += stem;
    return asset;
}

std::vector<Asset> assets_in(const Listing& listing, const Shelver& shelver) {
    // The best file for each short id, and within that for each place that has one of that name.
    std::map<std::string, std::map<std::string, Asset>> best;
    for (const Listing::File& file : listing.models) {
        const Shelving shelving = shelver.of(file.unpacked);
        std::string place;
        for (const std::string& folder : shelving.folders) {
            place += meaning_of_folder(folder) + '/';
        }
        // Exporters change the case of names.
        Asset& asset =
            best[shelving.pack + '/' + lower_case(stem_of(file.path))][lower_case(place)];
        if (asset.path.empty() || std::pair(model_format_of(file.path), file.path) <
                                      std::pair(model_format_of(asset.path), asset.path)) {
            asset = asset_of(file, shelving);
        }
    }
    std::vector<Asset> assets;
    for (const auto& [short_id, namesakes] : best) {
        for (Asset asset : std::views::values(namesakes)) {
            asset.id =
                namesakes.size() == 1 ? asset.pack + '/' + stem_of(asset.path) : asset.full_id;
            assets.push_back(std::move(asset));
        }
    }
    std::ranges::sort(assets, {}, &Asset::id);
    return assets;
}

/// Where a pack's folders don't sort its models, the first words that they share do.
void sort_into_categories(std::vector<Asset>& assets) {
    std::map<std::string, std::set<std::string>> folders;
    std::map<std::pair<std::string, std::string>, int> sharing;
    for (const Asset& asset : assets) {
        folders[asset.pack].insert(asset.category);
        ++sharing[{asset.pack, category_in_name(asset.name)}];
    }
    for (Asset& asset : assets) {
        const std::string named = category_in_name(asset.name);
        if ((asset.category.empty() || folders[asset.pack].size() == 1) && !named.empty() &&
            sharing[{asset.pack, named}] > 1) {
            asset.category = named;
        } else if (asset.category.empty()) {
            asset.category = "Other";
        }
    }
}

/// Those that lie beside models, or in a folder of textures.
std::map<std::string, TextureVariants> variants_in(const Listing& listing, const Shelver& shelver) {
    std::set<fs::path> with_models;
    for (const Listing::File& model : listing.models) {
        with_models.insert(model.unpacked.parent_path());
    }
    std::map<std::string, TextureVariants> variants;
    for (const auto& [path, unpacked, bytes] : listing.pictures) {
        const fs::path folder = unpacked.parent_path();
        if (!names_colours(path.stem().string()) ||
            !(with_models.contains(folder) || lower_case(folder.string()).contains("texture"))) {
            continue;
        }
        // A folder of textures at the top is no pack of its own.
        const bool at_top = lower_case(unpacked.begin()->string()).starts_with("texture");
        variants[at_top ? listing.name.string() : shelver.of(unpacked).pack].emplace(
            path.filename().string(), path);
    }
    return variants;
}

} // namespace

Result<Findings> scan_packs(const fs::path& source, std::size_t most_files,
                            const std::stop_token& stop) {
    const Result<Listing> listing = list_pack_files(source, most_files, stop);
    if (!listing) {
        return fail(listing.error());
    }
    const Shelver shelver(*listing);
    Findings findings{.assets = assets_in(*listing, shelver),
                      .variants = variants_in(*listing, shelver),
                      .problems = listing->problems};
    sort_into_categories(findings.assets);
    for (const Listing::File& model : listing->models) {
        findings.files.push_back(model.path);
    }
    std::ranges::sort(findings.files);
    return findings;
}

} // namespace romp
