#include "ship/manifest.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "exchange/open_level.hpp"
#include "world/json_file.hpp"

#include <charconv>

namespace romp {
namespace {

constexpr std::size_t most_listed = 1000;
constexpr std::size_t longest_id = 200;
constexpr std::size_t longest_words = 10'000;

/// What Romp has, by each name that a game might know it by.
constexpr auto module_names = std::to_array<std::string_view>(
    {"ai",    "animation", "assets",   "audio",       "camera",    "character", "cloth",
     "core",  "cutscene",  "decal",    "destruction", "effects",   "fracture",  "fx",
     "game",  "graph",     "graphics", "input",       "jolt",      "light",     "lighting",
     "lua",   "material",  "model",    "music",       "nodegraph", "particle",  "physics",
     "play",  "player",    "ragdoll",  "render",      "renderer",  "rendering", "rigidbody",
     "save",  "scene",     "script",   "scripting",   "settings",  "softbody",  "sound",
     "store", "timer",     "tween",    "ui",          "vulkan",    "window"});

/// "kke.AudioModule" is "audio", and "Particles" is "particle".
bool has_module(std::string_view given) {
    std::string name = lower_case(given.substr(given.find_last_of(".:/") + 1));
    std::erase_if(name,
                  [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    if (constexpr std::string_view ending = "module"; name.ends_with(ending)) {
        name.resize(name.size() - ending.size());
    }
    return std::ranges::any_of(module_names, [&](std::string_view known) {
        return name == known || name == std::string(known) + 's';
    });
}

std::array<std::uint64_t, 4> numbers_in_version(std::string_view text) {
    std::array<std::uint64_t, 4> numbers{};
    text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
    for (std::uint64_t& number : numbers) {
        const char* end = std::to_address(text.end());
        const auto read = std::from_chars(std::to_address(text.begin()), end, number);
        if (read.ec == std::errc::result_out_of_range) {
            number = std::numeric_limits<std::uint64_t>::max();
        }
        text = std::string_view(read.ptr, end);
        text = text.starts_with('.') ? text.substr(1) : "";
    }
    return numbers;
}

class ManifestReader {
public:
    explicit ManifestReader(const JsonFile& file) : file_(file), root_(file.root()) {}

    Manifest read() const {
        file_.object(root_, "game");
        Manifest game{.file = file_.source(),
                      .id = required("id", longest_id),
                      .title = required("title", longest_id),
                      .obstacle = find_obstacle()};
        // A newer Romp may mean something else by the rest.
        if (game.obstacle) {
            return game;
        }
        game.version = version(root_, "version").value_or(game.version);
        game.description = words(root_, "description");
        game.icon = words(root_, "icon");
        game.banner = words(root_, "banner");
        game.tags = texts(root_, "tags");
        if (const Json* needs = member(root_, "requirements")) {
            file_.object(*needs, "requirements");
            game.minimum = hardware(*needs, "minimum");
            game.recommended = hardware(*needs, "recommended");
            game.hardware_notes = words(*needs, "notes");
        }
        game.levels = mentions("levels");
        game.keep = mentions("keep");
        if (const Json* intro = member(root_, "intro")) {
            game.intro = file_.truth(*intro, "intro");
        }
        if (const Json* title_screen = member(root_, "title_screen")) {
            game.title_screen = file_.truth(*title_screen, "title_screen");
        }
        if (const Json* mode = member(root_, "mode")) {
            constexpr auto styles = std::to_array<std::string_view>({"toys", "walk", "fly"});
            game.style = static_cast<Manifest::Style>(file_.choice(*mode, "mode", styles));
        }
        if (const Json* together = member(root_, "together")) {
            constexpr auto ways = std::to_array<std::string_view>({"server", "rollback"});
            game.rolls_back = file_.choice(*together, "together", ways) == 1;
        }
        return game;
    }

private:
    std::optional<Error> find_obstacle() const {
        const auto at = [&](const Json& value, std::string sentence) {
            return Error{std::move(sentence), file_.source(), file_.place_of(value)};
        };
        if (const auto wanted = version(root_, "engine_version");
            wanted && is_later_version(*wanted, engine_version())) {
            return at(root_["engine_version"],
                      fmt::format("This game needs a newer Romp: it asks for version {}, and this "
                                  "is {}.",
                                  in_quotes(*wanted), engine_version()));
        }
        if (const Json* modules = member(root_, "modules")) {
            for (const Json& name : file_.list(*modules, "modules", most_listed)) {
                if (name.is_string() && !has_module(file_.text(name, "module"))) {
                    Error error = at(
                        name, fmt::format("This game needs the module {}, which this Romp lacks.",
                                          in_quotes(file_.text(name, "module"))));
                    error.detail = "It has: " + listed(module_names) + ".";
                    return error;
                }
            }
        }
        return std::nullopt;
    }

    std::string required(const char* key, std::size_t longest) const {
        const Json& value = file_.needed(root_, key, "game");
        const std::string& text = file_.text(value, key);
        if (text.find_first_not_of(" \t\n") == std::string::npos || text.size() > longest) {
            file_.refuse(value,
                         fmt::format(R"("{}" must have from 1 to {} letters.)", key, longest));
        }
        return text;
    }

    std::string words(const Json& object, const char* key) const {
        const Json* value = member(object, key);
        return value != nullptr ? cut_text(file_.text(*value, key), longest_words) : "";
    }

    /// People leave the quotes off 1.2.
    std::optional<std::string> version(const Json& object, const char* key) const {
        const Json* value = member(object, key);
        if (value == nullptr) {
            return std::nullopt;
        }
        return value->is_number() ? value->dump() : words(object, key);
    }

    /// As in KKE, whatever isn't text is skipped.
    std::vector<std::string> texts(const Json& object, const char* key) const {
        std::vector<std::string> all;
        if (const Json* list = member(object, key)) {
            for (const Json& item : file_.list(*list, key, most_listed)) {
                if (item.is_string()) {
                    all.push_back(file_.text(item, key));
                }
            }
        }
        return all;
    }

    std::vector<Manifest::Mention> mentions(const char* key) const {
        std::vector<Manifest::Mention> all;
        if (const Json* list = member(root_, key)) {
            for (const Json& item : file_.list(*list, key, most_listed)) {
                std::string name = item.is_number_unsigned() ? item.dump() : file_.text(item, key);
                std::ranges::replace(name, '\\', '/');
                all.push_back({std::move(name), file_.place_of(item)});
            }
        }
        return all;
    }

    Manifest::Hardware hardware(const Json& needs, const char* key) const {
        const Json* tier = member(needs, key);
        if (tier == nullptr) {
            return {};
        }
        const Json* memory = member(file_.object(*tier, key), "vram_mb");
        return {memory != nullptr ? file_.whole_number(*memory, "vram_mb", 0, 1'000'000'000) : 0,
                version(*tier, "vulkan_api_version").value_or(""),
                texts(*tier, "required_device_features")};
    }

    const JsonFile& file_;
    const Json& root_;
};

} // namespace

Result<Manifest> manifest_from_text(std::string text, const std::filesystem::path& file) {
    try {
        return ManifestReader(read_data(std::move(text), file.string())).read();
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

Result<Manifest> read_manifest(const std::filesystem::path& file) {
    return read_text_file(file, megabyte).and_then([&](std::string text) {
        return manifest_from_text(std::move(text), file);
    });
}

std::string renamed_manifest(std::string text, const std::string& id, const std::string& title) {
    const JsonFile file = read_data(std::move(text), "game.json");
    std::string json =
        fmt::format("{{\n  \"id\": {},\n  \"title\": {}", to_json(id), to_json(title));
    for (const auto& [key, value] : file.root().items()) {
        if (key != "id" && key != "title") {
            json += fmt::format(",\n  {}: {}", to_json(key),
                                value.dump(-1, ' ', false, Json::error_handler_t::replace));
        }
    }
    return json + "\n}\n";
}

std::string_view engine_version() {
    return ROMP_VERSION;
}

bool is_later_version(std::string_view version, std::string_view than) {
    return numbers_in_version(version) > numbers_in_version(than);
}

} // namespace romp
