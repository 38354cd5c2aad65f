#include "assets/import/find_texture.hpp"

#include "assets/image.hpp"
#include "assets/packs/names.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <charconv>

namespace romp {
namespace {

namespace fs = std::filesystem;

constexpr int folders_above = 3;
constexpr int folders_below = 3;
/// The search of a whole pack gives up after this many files.
constexpr std::size_t most_searched = 5000;

/// Best first.
enum class Likeness : std::uint8_t { same_file, same_stem, same_start, working_file, none };

std::string without_uri_escapes(std::string_view uri) {
    std::string text;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char byte = uri[at];
        if (byte == '%' && at + 2 < uri.size()) {
            const char* const digits = &uri[at + 1];
            unsigned char escaped = 0;
            if (std::from_chars(digits, digits + 2, escaped, 16).ptr == digits + 2) {
                byte = escaped;
                at += 2;
            }
        }
        text += static_cast<char>(byte);
    }
    return text;
}

std::string plain_stem(const fs::path& file) {
    std::string stem = folded(file.stem().string());
    std::ranges::replace(stem, ' ', '_');
    return stem;
}

Likeness likeness_of(const fs::path& file, const fs::path& named) {
    if (folded(file.string()) == folded(named.filename().string())) {
        return is_picture_name(file) ? Likeness::same_file : Likeness::working_file;
    }
    if (!is_picture_name(file)) {
        return Likeness::none;
    }
    const std::string stem = plain_stem(file);
    const std::string wanted = plain_stem(named);
    // Model sites turn "wood.tga" into "wood.tga.png".
    if (stem == wanted || stem == wanted + lower_case(named.extension().string())) {
        return Likeness::same_stem;
    }
    return !is_picture_name(named) && stem.starts_with(wanted + '_') && names_colours(stem)
               ? Likeness::same_start
               : Likeness::none;
}

bool holds_textures(const std::string& folder) {
    const std::string name = lower_case(folder);
    return name.contains("texture") || name.ends_with(".fbm") || name == "tex" || name == "maps" ||
           name == "images" || name == "materials";
}

/// The nearest folder with a licence file, or else the nearest whose name isn't only of layout.
fs::path pack_around(fs::path folder, PackFiles& files) {
    fs::path telling;
    for (int above = 0; above <= folders_above && folder.has_filename(); ++above) {
        if (std::ranges::any_of(files.list(folder).value_or(std::vector<FolderEntry>{}),
                                names_licence, &FolderEntry::name)) {
            return folder;
        }
        if (telling.empty() && !meaning_of_folder(folder.filename().string()).empty()) {
            telling = folder;
        }
        folder = folder.parent_path();
    }
    return telling;
}

struct Search {
    /// It goes into folders of textures, or with `anywhere` into all.
    void look_in(const fs::path& folder, int depth, bool anywhere = false) {
        const auto entries = files.list(folder).value_or(std::vector<FolderEntry>{});
        searched += anywhere ? entries.size() : 0;
        for (const FolderEntry& entry : entries) {
            for (const fs::path& named : spellings) {
                if (const Likeness like = likeness_of(entry.name, named);
                    like < likeness && !entry.is_folder) {
                    likeness = like;
                    best = folder / entry.name;
                }
            }
        }
        for (const FolderEntry& entry : entries) {
            if (entry.is_folder && likeness != Likeness::same_file && depth < folders_below &&
                searched < most_searched && (anywhere || depth > 0 || holds_textures(entry.name))) {
                look_in(folder / entry.name, depth + 1, anywhere);
            }
        }
    }

    PackFiles& files;
    std::array<fs::path, 2> spellings;
    Likeness likeness = Likeness::none;
    std::optional<fs::path> best;
    std::size_t searched = 0;
};

} // namespace

std::array<fs::path, 2> spellings_of(std::string_view name) {
    const bool is_quoted = name.size() > 2 && name.starts_with('"') && name.ends_with('"');
    std::string slashed(is_quoted ? name.substr(1, name.size() - 2) : name);
    std::ranges::replace(slashed, '\\', '/');
    return {slashed, without_uri_escapes(slashed)};
}

std::optional<fs::path> find_texture(std::string_view name, const fs::path& model,
                                     PackFiles& files) {
    std::error_code ignored;
    const fs::path folder = fs::absolute(model, ignored).lexically_normal().parent_path();
    Search search{files, spellings_of(name)};
    std::optional<fs::path> working_file;
    for (const fs::path& named : search.spellings) {
        // An artist's full path is of no use here, but its last part usually is.
        for (const fs::path& way : {named, named.filename()}) {
            const std::optional<fs::path> found = files.is_file(folder / way) ? folder / way
                                                  : way.is_absolute()
                                                      ? std::nullopt
                                                      : files.in_any_case(folder, way);
            if (found && is_picture_name(*found)) {
                return found;
            }
            working_file = working_file ? working_file : found;
        }
        for (const char* extension : {".png", ".jpg"}) {
            if (fs::path beside = folder / named;
                !is_picture_name(named) && files.is_file(beside.replace_extension(extension))) {
                return beside;
            }
        }
    }
    fs::path reached = folder;
    for (int above = 0; above <= folders_above && search.likeness > Likeness::same_stem; ++above) {
        search.look_in(reached, 0);
        reached = reached.parent_path();
    }
    if (search.likeness == Likeness::none && !working_file) {
        search.look_in(pack_around(folder, files), 0, true);
    }
    return search.likeness < Likeness::working_file || !working_file ? search.best : working_file;
}

} // namespace romp
