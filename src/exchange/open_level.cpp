#include "exchange/open_level.hpp"

#include "base/text.hpp"
#include "exchange/kke_scene.hpp"
#include "exchange/yaml_file.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view not_a_level = "This isn't a Romp level";
constexpr auto data_extensions = std::to_array<std::string_view>({".json", ".yml", ".yaml"});

/// YAML would take many a slip in JSON to mean something else, so a text gets only one of the two.
bool looks_like_json(std::string_view text) {
    constexpr std::string_view blanks = " \t\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos || text.contains('\0') || text[first] == '/' ||
        text[first] == '[') {
        return true;
    }
    const std::size_t second = text.find_first_not_of(blanks, first + 1);
    return text[first] == '{' &&
           (second == std::string_view::npos ||
            !(text[second] == '#' || (text[second] >= 'a' && text[second] <= 'z')));
}

OpenedLevel opened_from(const JsonFile& file, const Blocks& blocks) {
    const Json* format = member(file.root(), "format");
    if (format != nullptr && *format == level_format) {
        return {level_from_json(file, blocks)};
    }
    if (format != nullptr && *format == kke::scene_format) {
        return kke::read_scene(file, blocks);
    }
    if (format != nullptr && *format == kke::layout_format) {
        return kke::read_layout(file);
    }
    file.refuse(file.root(),
                fmt::format(R"({}, nor one of KKE's: it has no "format" of "{}", "{}" or "{}".)",
                            not_a_level, level_format, kke::scene_format, kke::layout_format));
}

} // namespace

Result<OpenedLevel> open_level_text(std::string text, const std::string& source,
                                    const Blocks& blocks) {
    try {
        if (looks_like_json(text)) {
            return opened_from(JsonFile(std::move(text), source), blocks);
        }
        const JsonFile yaml = read_yaml(text, source);
        OpenedLevel opened = opened_from(yaml, blocks);
        // It would be saved as JSON that couldn't be opened again.
        if (opened.is_romps && depth_of(yaml.root()) > JsonFile::deepest_nesting) {
            yaml.refuse(yaml.root(), fmt::format("A Romp level may go only {} deep.",
                                                 JsonFile::deepest_nesting));
        }
        return opened;
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

Result<OpenedLevel> open_level(const fs::path& path, const Blocks& blocks) {
    const fs::path newest = newest_twin(path).value_or(path);
    std::error_code unreadable;
    const fs::path chosen = fs::exists(path, unreadable) ? path : newest;
    Result<OpenedLevel> opened =
        read_text_file(chosen, largest_level_file).and_then([&](std::string text) {
            return open_level_text(std::move(text), chosen.string(), blocks);
        });
    if (opened && !opened->is_romps && chosen != newest) {
        opened->notes.push_back({fmt::format("KKE would open {} in its place, which is newer.",
                                             in_quotes(newest.filename().string())),
                                 chosen.string()});
    }
    return opened;
}

JsonFile read_data(std::string text, const std::string& source) {
    return looks_like_json(text) ? JsonFile(std::move(text), source) : read_yaml(text, source);
}

bool is_not_a_level(const Error& error) {
    return error.sentence.starts_with(not_a_level);
}

bool is_data_file(const fs::path& path) {
    return std::ranges::contains(data_extensions, lower_case(path.extension().string()));
}

std::optional<fs::path> newest_twin(fs::path path) {
    if (is_data_file(path)) {
        path.replace_extension();
    }
    std::optional<fs::path> newest;
    fs::file_time_type written;
    for (const std::string_view extension : data_extensions) {
        const fs::path twin = fs::path(path) += extension;
        std::error_code missing;
        const fs::file_time_type time = fs::last_write_time(twin, missing);
        if (!missing && (!newest || time > written)) {
            newest = twin;
            written = time;
        }
    }
    return newest;
}

} // namespace romp
