#include "assets/import/find_texture.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <charconv>

namespace romp {
namespace {

namespace fs = std::filesystem;

constexpr int folders_above = 3;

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

std::optional<fs::path> child_in_any_case(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) {
        return folder / name;
    }
    const std::string wanted = lower_case(name.string());
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (lower_case(entry->path().filename().string()) == wanted) {
            return entry->path();
        }
    }
    return std::nullopt;
}

std::optional<fs::path> file_in_any_case(const fs::path& folder, const fs::path& way) {
    std::optional<fs::path> reached = folder;
    for (const fs::path& name : way) {
        reached = reached ? child_in_any_case(*reached, name) : std::nullopt;
    }
    std::error_code ignored;
    return reached && fs::is_regular_file(*reached, ignored) ? reached : std::nullopt;
}

std::optional<fs::path> search(const fs::path& named, fs::path folder) {
    if (auto found = file_in_any_case(folder, named)) {
        return found;
    }
    for (int above = 0; above <= folders_above; ++above) {
        for (const fs::path inside : {"", "textures", "texture"}) {
            if (auto found = file_in_any_case(folder, inside / named.filename())) {
                return found;
            }
        }
        folder = folder.parent_path();
    }
    return std::nullopt;
}

} // namespace

std::optional<fs::path> find_texture(std::string_view name, const fs::path& model) {
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    std::error_code ignored;
    const fs::path folder = fs::absolute(model, ignored).lexically_normal().parent_path();
    for (const fs::path named : {slashed, without_uri_escapes(slashed)}) {
        const std::string kind = lower_case(named.extension().string());
        const fs::path png = fs::path(named).replace_extension(".png");
        const bool readable = kind == ".png" || kind == ".jpg" || kind == ".jpeg";
        for (const fs::path& candidate : {readable ? named : png, readable ? png : named}) {
            if (auto found = search(candidate, folder)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace romp
