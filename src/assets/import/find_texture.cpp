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

/// Best first.
enum class Likeness : std::uint8_t { same_file, same_stem, same_start, none };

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
    std::string stem = lower_case(file.stem().string());
    std::ranges::replace(stem, ' ', '_');
    return stem;
}

Likeness likeness_of(const fs::path& file, const fs::path& named) {
    if (!is_picture_name(file)) {
        return Likeness::none;
    }
    if (lower_case(file.string()) == lower_case(named.filename().string())) {
        return Likeness::same_file;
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

struct Search {
    void look_in(const fs::path& folder, int depth) {
        const auto entries = files.list(folder).value_or(std::vector<FolderEntry>{});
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
                (depth > 0 || holds_textures(entry.name))) {
                look_in(folder / entry.name, depth + 1);
            }
        }
    }

    PackFiles& files;
    std::array<fs::path, 2> spellings;
    Likeness likeness = Likeness::none;
    std::optional<fs::path> best;
};

} // namespace

std::array<fs::path, 2> spellings_of(std::string_view name) {
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    return {slashed, without_uri_escapes(slashed)};
}

std::optional<fs::path> find_texture(std::string_view name, const fs::path& model,
                                     PackFiles& files) {
    std::error_code ignored;
    fs::path folder = fs::absolute(model, ignored).lexically_normal().parent_path();
    Search search{files, spellings_of(name)};
    std::optional<fs::path> unreadable;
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
            unreadable = unreadable ? unreadable : found;
        }
        for (const char* extension : {".png", ".jpg"}) {
            if (fs::path beside = folder / named;
                !is_picture_name(named) && files.is_file(beside.replace_extension(extension))) {
                return beside;
            }
        }
    }
    for (int above = 0; above <= folders_above && search.likeness > Likeness::same_stem; ++above) {
        search.look_in(folder, 0);
        folder = folder.parent_path();
    }
    return search.best ? search.best : unreadable;
}

} // namespace romp
