#include "ship/game.hpp"

#include "base/text.hpp"
#include "exchange/open_level.hpp"
#include "ship/folders.hpp"

namespace romp {
namespace {

namespace fs = std::filesystem;

/// A level's name for what follows it, such as ".romp". Empty if it has none.
std::string level_kind_of(const fs::path& file) {
    const std::string kind = lower_case(file.stem().extension().string());
    return kind == ".romp" || kind == ".scene" || kind == ".layout" ? kind : "";
}

/// So that level 2 comes before level 10, and the one that a game is made with before both.
std::string in_counting_order(const Game::LevelFile& level) {
    constexpr std::size_t width = 12;
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    const std::string name = lower_case(level.name);
    std::string padded;
    if (name == "main") {
        return padded;
    }
    for (const auto run :
         std::views::chunk_by(name, [&](char a, char b) { return is_digit(a) == is_digit(b); })) {
        padded.append(is_digit(run.front()) ? width - std::min(run.size(), width) : 0, '0');
        padded.append_range(run);
    }
    return padded;
}

std::vector<Game::LevelFile> levels_in(const fs::path& folder) {
    std::vector<Game::LevelFile> levels;
    // KKE's games may keep their scenes in either of the last two.
    for (const std::string_view within : {"levels", "scenes", ""}) {
        for (const std::string& name : files_in(folder / within, Depth::top)) {
            const fs::path file = folder / within / name;
            if (!is_data_file(file) || (within.empty() && level_kind_of(file).empty())) {
                continue;
            }
            const Game::LevelFile level{level_name_of(file), newest_twin(file).value_or(file)};
            const auto known = std::ranges::find(levels, level.name, &Game::LevelFile::name);
            if (known == levels.end()) {
                levels.push_back(level);
            } else if (level_kind_of(file) == ".romp" && level_kind_of(known->file) != ".romp") {
                *known = level;
            }
        }
    }
    std::ranges::stable_sort(levels, {}, in_counting_order);
    return levels;
}

/// Moves the levels that the manifest lists out of the spare ones, in its order.
Result<> put_levels_in_order(Game& game) {
    if (game.manifest.levels.empty()) {
        game.levels = std::exchange(game.spare_levels, {});
    }
    for (const auto& [given, place] : game.manifest.levels) {
        const Game::LevelFile* level =
            game.level(is_data_file(given) ? level_name_of(given) : given);
        if (level == nullptr || std::ranges::contains(game.levels, *level)) {
            const char* fault =
                level == nullptr ? "isn't in the game's levels folder" : "is listed twice";
            return fail({fmt::format("The level {} {}.", in_quotes(given), fault),
                         game.manifest.file.string(), place});
        }
        game.levels.push_back(*level);
        std::erase(game.spare_levels, game.levels.back());
    }
    return {};
}

} // namespace

const Game::LevelFile* Game::level(std::string_view name) const {
    for (const std::vector<LevelFile>* list : {&levels, &spare_levels}) {
        if (const auto found = std::ranges::find(*list, name, &LevelFile::name);
            found != list->end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::vector<std::string> Game::media() const {
    std::vector<std::string> all;
    for (const std::string within : {"fonts/", "music/", "pictures/", "sounds/"}) {
        for (const std::string& name : files_in(folder / within)) {
            all.push_back(within + name);
        }
    }
    return all;
}

bool Game::has_code() const {
    return std::ranges::any_of(files_in(folder / "src"),
                               [](const std::string& name) { return name.ends_with(".cpp"); });
}

Blocks Game::with_own_blocks(Blocks base) const {
    for (const fs::path file : files_in(folder / "blocks", Depth::top)) {
        const std::string id = lower_case(file.stem().string());
        if (lower_case(file.extension().string()) == ".lua" && base.find(id) == nullptr) {
            base.add({.id = id, .kind = Block::Kind::prop});
        }
    }
    return base;
}

bool names_a_game(const fs::path& path) {
    return is_folder(path) || (is_data_file(path) && lower_case(path.stem().string()) == "game");
}

std::optional<fs::path> manifest_in(const fs::path& folder) {
    return newest_twin(folder / "game.json");
}

Result<Game> open_game(const fs::path& path) {
    const fs::path above = path.has_parent_path() ? path.parent_path() : ".";
    const fs::path folder = is_folder(path) ? path : above;
    if (!is_there(path) && !names_a_game(path)) {
        return fail({"There is no such folder.", path.string()});
    }
    const std::optional<fs::path> file = names_a_game(path) ? manifest_in(folder) : std::nullopt;
    if (!file) {
        return fail(
            {"This isn't a game, which is a folder with a game.json. \"romp new\" makes one.",
             path.string()});
    }
    Result<Manifest> manifest = read_manifest(*file);
    if (!manifest || manifest->obstacle) {
        return fail(manifest ? *manifest->obstacle : manifest.error());
    }
    Game game{folder, *std::move(manifest), {}, levels_in(folder)};
    return put_levels_in_order(game).transform([&] { return std::move(game); });
}

std::string level_name_of(const fs::path& file) {
    return (level_kind_of(file).empty() ? file.stem() : file.stem().stem()).string();
}

std::vector<std::string> shortfalls(const Manifest& manifest, const Graphics& graphics) {
    std::vector<std::string> sentences;
    const auto check = [&](const Manifest::Hardware& wanted, std::string_view verb) {
        const auto say = [&](const std::string& wish, const std::string& truth) {
            sentences.push_back(fmt::format("{} {} {}, and {} {}.", manifest.title, verb, wish,
                                            graphics.name, truth));
        };
        if (wanted.video_megabytes > graphics.has.video_megabytes) {
            say(fmt::format("{} MB of video memory", wanted.video_megabytes),
                fmt::format("has {} MB", graphics.has.video_megabytes));
        }
        if (is_later_version(wanted.vulkan_version, graphics.has.vulkan_version)) {
            say("Vulkan " + in_quotes(wanted.vulkan_version), "has " + graphics.has.vulkan_version);
        }
        for (const std::string& feature : wanted.features) {
            if (!std::ranges::contains(graphics.has.features, lower_case(feature), lower_case)) {
                say("the feature " + in_quotes(feature), "doesn't offer it");
            }
        }
    };
    check(manifest.minimum, "needs");
    if (sentences.empty()) {
        check(manifest.recommended, "is best with");
    }
    return sentences;
}

} // namespace romp
