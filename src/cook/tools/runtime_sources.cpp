#include "cook/tools/runtime_sources.hpp"

#include <fstream>
#include <set>

namespace romp::embedded {
std::span<const std::pair<std::string_view, std::string_view>> console_files();
std::span<const std::pair<std::string_view, std::string_view>> public_headers();
} // namespace romp::embedded

namespace romp::cook {
namespace {

const std::map<std::string, std::string_view>& runtime_files() {
    static const auto files = [] {
        // The compiler's own headers ask for this, which Debian has only for hard floats.
        std::map<std::string, std::string_view> all{{"include/gnu/stubs-o32_soft.h", ""}};
        for (const auto& [name, text] : embedded::console_files()) {
            all[fmt::format("console/{}", name)] = text;
        }
        for (const auto& [name, text] : embedded::public_headers()) {
            all[fmt::format("include/{}", name)] = text;
        }
        return all;
    }();
    return files;
}

std::string folder_of(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

void find_includes(std::string_view text, const std::string& beside, std::set<std::string>& found) {
    constexpr std::string_view mark = "#include ";
    for (std::size_t at = text.find(mark); at != std::string_view::npos;
         at = text.find(mark, at + 1)) {
        const std::size_t start = std::min(at + mark.size() + 1, text.size());
        const std::string name(text.substr(start, text.find_first_of("\">\n", start) - start));
        for (const std::string& path : {beside + name, "console/" + name, "include/" + name}) {
            const auto file = runtime_files().find(path);
            if (file != runtime_files().end() && found.insert(path).second) {
                find_includes(file->second, folder_of(path), found);
            }
        }
    }
}

} // namespace

std::vector<RuntimeUnit> runtime_units(Machine machine) {
    const std::string_view other =
        machine == Machine::console ? "console/machine/host/" : "console/machine/psx/";
    std::map<std::string, std::string> texts;
    for (const auto& [path, text] : runtime_files()) {
        if (path.ends_with(".cpp") && !path.starts_with(other) &&
            !path.starts_with("console/boot/")) {
            texts[folder_of(path)] +=
                fmt::format("#include \"{}\"\n", path.substr(path.find('/') + 1));
        }
    }
    std::vector<RuntimeUnit> units;
    units.reserve(texts.size());
    for (auto& [name, text] : texts) {
        units.push_back({name, std::move(text)});
    }
    return units;
}

std::uint64_t hash_with_includes(std::string_view text, std::uint64_t seed) {
    std::set<std::string> paths;
    find_includes(text, "", paths);
    std::uint64_t hash = hash_of(std::as_bytes(std::span(text)), seed);
    for (const std::string& path : paths) {
        hash = hash_of(std::as_bytes(std::span(runtime_files().at(path))), hash);
    }
    return hash;
}

void unpack_runtime(const std::filesystem::path& folder) {
    for (const auto& [path, text] : runtime_files()) {
        std::error_code ignored;
        std::filesystem::create_directories((folder / path).parent_path(), ignored);
        if (!(std::ofstream(folder / path) << text << std::flush)) {
            throw Failure({"The runtime can't be unpacked here.", folder.string()});
        }
    }
}

} // namespace romp::cook
