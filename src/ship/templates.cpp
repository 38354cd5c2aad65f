#include "ship/templates.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "game/api/gameplay_api.hpp"
#include "game/scripts/block_file.hpp"
#include "script/reference.hpp"
#include "ship/folders.hpp"
#include "ship/used_files.hpp"
#include "world/level_file.hpp"

#include <random>

namespace romp {
namespace embedded {
std::span<const std::pair<std::string_view, std::string_view>> template_files();
}

namespace {

namespace fs = std::filesystem;

constexpr std::string_view first_level = "levels/main.romp.json";
/// The tag of a game that is only a copy of a level.
constexpr std::string_view from_a_level = "from a level";

/// Empty if there is none.
std::string_view template_file(std::string_view folder, std::string_view name) {
    for (const auto& [path, contents] : embedded::template_files()) {
        if (path == fmt::format("{}/{}", folder, name)) {
            return contents;
        }
    }
    return {};
}

std::string filled_in(std::string_view form, std::string_view gap, std::string_view filling) {
    return {std::from_range, form | std::views::split(gap) | std::views::join_with(filling)};
}

/// Two people's "My game" must not replace each other on a shelf.
std::string new_id(std::string_view title) {
    return fmt::format("games.{}.{:06x}", file_name_for(title), std::random_device()() & 0xffffff);
}

/// "Space race" for space-race.
std::string title_for_folder(const fs::path& folder) {
    std::string title = cut_text(tidy_path(folder).filename().string(), 100);
    std::ranges::replace_if(title, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    if (title.find_first_not_of(" \t\n") == std::string::npos) {
        return "My game";
    }
    title[0] =
        title[0] >= 'a' && title[0] <= 'z' ? static_cast<char>(title[0] - 'a' + 'A') : title[0];
    return title;
}

/// Its README and the set-up for editors, where it lacks them.
void add_comforts(FileSet& files, std::string_view title, std::string_view where_code_is) {
    files.try_emplace("README.md", filled_in(filled_in(template_file("common", "README.md"),
                                                       "@CODE@", where_code_is),
                                             "@TITLE@", title));
    files.try_emplace(".luarc.json", std::string(template_file("common", "luarc.json")));
    files.try_emplace(".gitignore", std::string("/.romp/\n/build/\n/dist/\n*.romp\n"));
    files.insert_or_assign("annotations/romp.lua", api_as_annotations(gameplay_api()));
}

/// Gives a sentence on where the code went.
std::string add_starter_code(FileSet& files, const std::string& name, Flavour flavour) {
    const std::string lua(template_file(name, "main.lua"));
    if (flavour == Flavour::lua) {
        files["scripts/main.lua"] = lua;
        return "Its rules are in `scripts/main.lua`. Save that while the game runs, and it "
               "reloads.";
    }
    if (flavour == Flavour::cpp) {
        files["src/game.cpp"] = std::string(template_file(name, "game.cpp"));
        files["CMakeLists.txt"] = cmake_lists_for("src");
        return "Its rules are in `src/game.cpp`, which Romp builds whenever it has changed.";
    }
    auto& text = std::get<std::string>(files.at(std::string(first_level)));
    Level level = or_throw(level_from_text(text, name, built_in_blocks()));
    level.scripts.set(ScriptKey::of_level(), {lua});
    text = level_to_text(level);
    return "Its rules are the level's own graph: `romp play . --mode build --look level` opens it.";
}

Game finish_game(NewFolder& unfinished, const FileSet& files, const fs::path& folder) {
    unfinished.write(files);
    or_throw(open_game(unfinished.folder()));
    unfinished.finish();
    return or_throw(open_game(folder));
}

} // namespace

std::vector<GameTemplate> list_templates() {
    std::vector<GameTemplate> all;
    for (const auto& [path, text] : embedded::template_files()) {
        if (path.ends_with("/game.json")) {
            const std::string name(path.substr(0, path.find('/')));
            const Manifest manifest = or_throw(manifest_from_text(std::string(text), path));
            all.push_back(
                {name, manifest.title, manifest.description, template_file(name, manifest.banner)});
        }
    }
    return all;
}

Result<Game> create_game(const fs::path& folder, std::string_view template_name, Flavour flavour,
                         std::string title) {
    const std::string name(template_name);
    if (template_file(name, "game.json").empty()) {
        return fail({fmt::format("There is no template called {}.", in_quotes(name))});
    }
    title = title.empty() ? title_for_folder(folder) : cut_text(title, 100);
    return attempt([&] {
        FileSet files;
        for (const auto& [path, contents] : embedded::template_files()) {
            if (path.starts_with(name + '/') && !path.ends_with("/main.lua") &&
                !path.ends_with("/game.cpp")) {
                files.emplace(path.substr(name.size() + 1), std::string(contents));
            }
        }
        files["game.json"] =
            renamed_manifest(std::string(template_file(name, "game.json")), new_id(title), title);
        add_comforts(files, title, add_starter_code(files, name, flavour));
        NewFolder unfinished(folder);
        return finish_game(unfinished, files, folder);
    });
}

Result<Game> remix_game(const Game& original, const fs::path& folder) {
    return attempt([&] {
        FileSet files;
        for (const std::string& name : files_in(original.folder)) {
            const bool is_output =
                name.starts_with("dist/") || name.starts_with("build/") || name.ends_with(".romp");
            if (!is_output && name != original.manifest.file.filename()) {
                files.emplace(name, original.folder / name);
            }
        }
        const std::string title = cut_text(original.manifest.title, 100) + " remix";
        files["game.json"] = renamed_manifest(
            or_throw(read_text_file(original.manifest.file, megabyte)), new_id(title), title);
        add_comforts(files, title, "It began as a copy of " + original.manifest.title + ".");
        NewFolder unfinished(folder);
        return finish_game(unfinished, files, folder);
    });
}

Result<Game> game_from_level(const LevelToShare& shared, const fs::path& folder) {
    return attempt([&] {
        const Result<Game> earlier = open_game(folder);
        const bool replaces =
            earlier && std::ranges::contains(earlier->manifest.tags, from_a_level);
        const std::string title = shared.title.empty() ? "My game" : cut_text(shared.title, 100);
        constexpr std::array styles{"toys", "walk", "fly"};
        const bool has_banner = !shared.banner.rgba.empty();

        FileSet files;
        files["game.json"] = renamed_manifest(
            fmt::format(R"({{"description": {}, "engine_version": "{}", "mode": "{}",
                             "banner": "{}", "tags": ["{}"]}})",
                        to_json(shared.level.settings.description), engine_version(),
                        styles.at(std::to_underlying(shared.style)), has_banner ? "banner.png" : "",
                        from_a_level),
            replaces ? earlier->manifest.id : new_id(title), title);
        files[std::string(first_level)] = level_to_text(shared.level);
        add_models(files, {&shared.level, 1}, {}, shared.packs);
        add_comforts(files, title, "It was made from one level, whose scripts are inside it.");

        NewFolder unfinished(folder);
        unfinished.write(files);
        if (has_banner) {
            or_throw(save_png(shared.banner, unfinished.folder() / "banner.png"));
        }
        replaces ? unfinished.finish_over() : unfinished.finish();
        return or_throw(open_game(folder));
    });
}

std::string cmake_lists_for(std::string_view sources) {
    return filled_in(template_file("common", "CMakeLists.txt"), "@SOURCES@", sources);
}

} // namespace romp
