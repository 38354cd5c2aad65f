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

Shelving shelving_of(const fs::path& file, const Listing& listing) {
    const bool first_is_pack = file.has_parent_path() && !listing.has_licence &&
                               !meaning_of_folder(file.begin()->string()).empty();
    Shelving shelving;
    for (const fs::path& folder : (first_is_pack ? file : listing.name / file).parent_path()) {
        if (shelving.pack.empty()) {
            shelving.pack = folder.string();
        } else if (!meaning_of_folder(folder.string()).empty()) {
            shelving.folders.push_back(folder.string());
        }
    }
    return shelving;
}

/// Some packs have "chair.gltf.glb" beside "chair.fbx".
std::string stem_of(const fs::path& model) {
    const fs::path stem = model.stem();
    return (model_format_of(stem) ? stem.stem() : stem).string();
}

/// Its category is its folder's name, for now.
Asset asset_of(const Listing::File& file, const Shelving& shelving) {
    const std::string stem = stem_of(file.path);
    Asset asset{.id = shelving.pack + '/', .pack = shelving.pack, .name = stem, .path = file.path};
    // Model sites call every download the same.
    if (lower_case(stem) == "scene" || lower_case(stem) == "model") {
        asset.name = shelving.folders.empty() ? shelving.pack : shelving.folders.back();
    }
    for (const std::string& folder : shelving.folders) {
        asset.id += folder + '/';
        if (!lower_case(folder).starts_with(lower_case(asset.name))) {
            asset.category = meaning_of_folder(folder);
        }
    }
    asset.id += stem;
    return asset;
}

std::vector<Asset> assets_in(const Listing& listing) {
    // The best file for each short id, and within that for each place that has one of that name.
    std::map<std::string, std::map<std::string, Asset>> best;
    for (const Listing::File& file : listing.models) {
        const Shelving shelving = shelving_of(file.unpacked, listing);
        std::string place;
        for (const std::string& folder : shelving.folders) {
            place += meaning_of_folder(folder) + '/';
        }
        Asset& asset = best[shelving.pack + '/' + stem_of(file.path)][place];
        if (asset.path.empty() || std::pair(model_format_of(file.path), file.path) <
                                      std::pair(model_format_of(asset.path), asset.path)) {
            asset = asset_of(file, shelving);
        }
    }
    std::vector<Asset> assets;
    for (const auto& [short_id, namesakes] : best) {
        for (const auto& [place, asset] : namesakes) {
            assets.push_back(asset);
            assets.back().id = namesakes.size() == 1 ? short_id : asset.id;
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
std::map<std::string, TextureVariants> variants_in(const Listing& listing) {
    std::set<fs::path> with_models;
    for (const Listing::File& model : listing.models) {
        with_models.insert(model.unpacked.parent_path());
    }
    std::map<std::string, TextureVariants> variants;
    for (const auto& [path, unpacked] : listing.pictures) {
        const fs::path folder = unpacked.parent_path();
        if (!names_colours(path.stem().string()) ||
            !(with_models.contains(folder) || lower_case(folder.string()).contains("texture"))) {
            continue;
        }
        // A folder of textures at the top is no pack of its own.
        const bool at_top = lower_case(unpacked.begin()->string()).starts_with("texture");
        variants[at_top ? listing.name.string() : shelving_of(unpacked, listing).pack].emplace(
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
    Findings findings{.assets = assets_in(*listing),
                      .variants = variants_in(*listing),
                      .problems = listing->problems};
    sort_into_categories(findings.assets);
    for (const Listing::File& model : listing->models) {
        findings.files.push_back(model.path);
    }
    std::ranges::sort(findings.files);
    return findings;
}

} // namespace romp
