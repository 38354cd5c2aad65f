#include "assets/packs.hpp"

#include "assets/import/model_formats.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace romp {
namespace {

namespace fs = std::filesystem;

/// Paths are relative to the folder scanned.
struct Listing {
    std::set<fs::path> models;
    bool has_licence = false; ///< At its top.
};

bool is_licence(const fs::path& file) {
    const std::string name = lower_case(file.filename().string());
    return name.starts_with("license") || name.starts_with("licence");
}

/// Whether a folder's name tells only of format or layout: "Assets", "glTF-Binary", "OBJ format".
bool is_layout(const fs::path& folder) {
    constexpr auto layout_words = std::to_array<std::string_view>(
        {"addons", "assets", "binary", "embedded", "exports", "fbx", "files", "format", "glb",
         "gltf", "godot", "meshes", "models", "obj", "source", "unity", "unreal"});
    std::string word;
    bool has_words = false;
    for (const char letter : lower_case(folder.string()) + ' ') {
        if (!std::string_view(" -_()").contains(letter)) {
            word += letter;
        } else if (!word.empty()) {
            if (!std::ranges::contains(layout_words, word)) {
                return false;
            }
            has_words = true;
            word.clear();
        }
    }
    return has_words;
}

Result<Listing> list(const fs::path& folder, std::size_t most_files) {
    Listing listing;
    std::size_t count = 0;
    std::error_code error;
    std::set<fs::path> entered{fs::canonical(folder, error)};
    constexpr auto options = fs::directory_options::skip_permission_denied |
                             fs::directory_options::follow_directory_symlink;
    for (fs::recursive_directory_iterator entry(folder, options, error), end; entry != end;
         entry.increment(error)) {
        if (++count > most_files) {
            return fail({.sentence = fmt::format(
                             "This folder is too big to search for packs: the limit is {} files.",
                             most_files),
                         .source = folder.string()});
        }
        const fs::path& path = entry->path();
        const std::string name = path.filename().string();
        std::error_code ignored;
        if (name.starts_with('.') || name == "__MACOSX") {
            entry.disable_recursion_pending();
        } else if (entry->is_directory(ignored)) {
            // A link may lead back up, or to somewhere that has been searched already.
            if (entry->is_symlink(ignored) &&
                !entered.insert(fs::canonical(path, ignored)).second) {
                entry.disable_recursion_pending();
            }
        } else if (model_format_of(path)) {
            listing.models.insert(path.lexically_relative(folder));
        } else if (entry.depth() == 0 && is_licence(path)) {
            listing.has_licence = true;
        }
    }
    if (error) {
        return fail({.sentence = fmt::format("This folder can't be searched for packs: {}.",
                                             lower_case(error.message())),
                     .source = folder.string()});
    }
    return listing;
}

/// As its parent lists it, so a link keeps its own name.
fs::path name_of(const fs::path& folder) {
    std::error_code ignored;
    return (fs::absolute(folder, ignored) / "").lexically_normal().parent_path().filename();
}

/// The model's pack, then those of its folders that say something about it.
std::vector<fs::path> folders_of(const fs::path& model, const Listing& listing,
                                 const fs::path& scanned_name) {
    const bool first_is_pack =
        model.has_parent_path() && !listing.has_licence && !is_layout(*model.begin());
    std::vector<fs::path> folders;
    for (const fs::path& folder : (first_is_pack ? model : scanned_name / model).parent_path()) {
        if (folders.empty() || !is_layout(folder)) {
            folders.push_back(folder);
        }
    }
    return folders;
}

} // namespace

Result<std::vector<PackModel>> scan_packs(const fs::path& folder, std::size_t most_files) {
    const Result<Listing> listing = list(folder, most_files);
    if (!listing) {
        return fail(listing.error());
    }
    const fs::path scanned_name = name_of(folder);
    // The best file for each short id, and within that for each long one.
    std::map<std::string, std::map<std::string, fs::path>> best;
    for (const fs::path& model : listing->models) {
        const std::vector<fs::path> folders = folders_of(model, *listing, scanned_name);
        const fs::path pack = folders.empty() ? fs::path() : folders.front();
        const fs::path long_id =
            std::ranges::fold_left(folders, fs::path(), std::divides()) / model.stem();
        fs::path& file = best[(pack / model.stem()).generic_string()][long_id.generic_string()];
        if (file.empty() || model_format_of(model) < model_format_of(file)) {
            file = model;
        }
    }
    std::vector<PackModel> models;
    for (const auto& [short_id, namesakes] : best) {
        for (const auto& [long_id, file] : namesakes) {
            models.push_back({namesakes.size() == 1 ? short_id : long_id, folder / file});
        }
    }
    std::ranges::sort(models, {}, &PackModel::id);
    return models;
}

} // namespace romp
