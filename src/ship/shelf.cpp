#include "ship/shelf.hpp"

#include "base/files.hpp"
#include "base/os.hpp"
#include "base/snapshot.hpp"
#include "base/text.hpp"
#include "ship/archive.hpp"
#include "ship/folders.hpp"
#include "world/level_file.hpp"

namespace romp {
namespace embedded {
std::span<const std::pair<std::string_view, std::string_view>> example_files();
}

namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_remembered_games = 100;

ShelvedGame card_for(const fs::path& folder, ShelvedGame::Origin origin) {
    ShelvedGame card{origin, folder, folder.filename().string(), {}, {}, open_game(folder)};
    if (const Result<Manifest> manifest = read_manifest(manifest_in(folder).value_or(folder))) {
        card.title = manifest->title;
        card.description = manifest->description;
        if (stays_inside(manifest->banner) && is_there(folder / manifest->banner)) {
            card.banner = folder / manifest->banner;
        }
    }
    return card;
}

std::vector<fs::path> remembered_in(const fs::path& list) {
    std::vector<fs::path> folders;
    const std::string text = read_file(list, megabyte).value_or("");
    for (const auto line : std::views::split(text, '\n')) {
        if (!line.empty()) {
            folders.emplace_back(std::string_view(line));
        }
    }
    return folders;
}

} // namespace

bool is_an_example(const fs::path& name) {
    return std::ranges::contains(std::views::keys(embedded::example_files()),
                                 name.string() + "/game.json");
}

GameShelf GameShelf::of_user() {
    std::error_code ignored;
    const fs::path spare = fs::temp_directory_path(ignored) / "romp";
    return {os::user_data_folder().value_or(spare),
            os::user_cache_folder().value_or(spare / "cache")};
}

std::vector<ShelvedGame> GameShelf::own_games() const {
    std::vector<fs::path> folders = remembered_in(data_ / "games.txt");
    // Such a one stays on the list, since its drive may come back.
    std::erase_if(folders, [](const fs::path& folder) { return !manifest_in(folder); });
    folders.append_range(folders_in(tidy_path(data_ / "games")));
    std::vector<ShelvedGame> cards;
    for (const fs::path& folder : folders) {
        if (!std::ranges::contains(cards, folder, &ShelvedGame::folder)) {
            cards.push_back(card_for(folder, ShelvedGame::Origin::own));
        }
    }
    return cards;
}

std::vector<ShelvedGame> GameShelf::installed_games() const {
    std::vector<ShelvedGame> cards;
    for (const fs::path& folder : folders_in(data_ / "shelf")) {
        cards.push_back(card_for(folder, ShelvedGame::Origin::installed));
    }
    std::ranges::stable_sort(cards, {}, [](const auto& card) { return lower_case(card.title); });
    return cards;
}

std::vector<ShelvedGame> GameShelf::example_games() const {
    FileSet files;
    std::uint64_t edition = 0;
    for (const auto& [path, contents] : embedded::example_files()) {
        files.emplace(path, std::string(contents));
        edition = hash_of(std::as_bytes(std::span(path)), edition);
        edition = hash_of(std::as_bytes(std::span(contents)), edition);
    }
    const fs::path folder = cache_ / "examples" / fmt::format("{:016x}", edition);
    const Result<> unpacked = attempt([&] {
        if (!is_there(folder)) {
            NewFolder unfinished(folder);
            unfinished.write(files);
            unfinished.finish();
        }
    });
    // Another Romp may have been quicker.
    if (!unpacked && !is_there(folder)) {
        return {{ShelvedGame::Origin::example, folder, "Examples", {}, {}, fail(unpacked.error())}};
    }
    std::vector<ShelvedGame> cards;
    for (const fs::path& example : folders_in(folder)) {
        cards.push_back(card_for(example, ShelvedGame::Origin::example));
    }
    return cards;
}

Result<Game> GameShelf::open(const fs::path& given) const {
    if (names_an_archive(given)) {
        return unpack(given);
    }
    if (!is_there(given) && is_an_example(given)) {
        for (ShelvedGame& example : example_games()) {
            if (!example.game || example.folder.filename() == given) {
                return std::move(example.game);
            }
        }
    }
    return open_game(given);
}

fs::path GameShelf::folder_for_new(std::string_view title) const {
    return unused_path(data_ / "games", file_name_for(title));
}

void GameShelf::remember(const fs::path& folder) const {
    std::string text = tidy_path(folder).string() + '\n';
    for (const fs::path& other :
         remembered_in(data_ / "games.txt") | std::views::take(most_remembered_games)) {
        text += other == tidy_path(folder) ? "" : other.string() + '\n';
    }
    std::error_code ignored;
    fs::create_directories(data_, ignored);
    // The list is only a convenience.
    std::ignore = write_file(data_ / "games.txt", text);
}

bool GameShelf::may_edit(const fs::path& folder) const {
    return std::ranges::none_of(
        std::array{data_ / "shelf", data_ / "shared", cache_}, [&](const fs::path& above) {
            return stays_inside(tidy_path(folder).lexically_relative(tidy_path(above)));
        });
}

Result<Game> GameShelf::import(const fs::path& archive) const {
    return import_archive(archive, data_ / "shelf");
}

Result<Game> GameShelf::unpack(const fs::path& archive) const {
    return import_archive(archive, cache_ / "unpacked");
}

Result<> GameShelf::uninstall(const fs::path& folder) const {
    if (tidy_path(folder).parent_path() != tidy_path(data_ / "shelf")) {
        return fail({"Only a game that was imported can be taken off the shelf.", folder.string()});
    }
    std::error_code error;
    if (fs::remove_all(folder, error); error) {
        return fail({fmt::format("This game can't be removed: {}.", lower_case(error.message())),
                     folder.string()});
    }
    return {};
}

Result<Game> GameShelf::remix(const Game& game) const {
    return remix_game(game, folder_for_new(game.manifest.title + " remix"));
}

Result<Game> GameShelf::preview(std::string_view template_name) const {
    const std::vector<GameTemplate> all = list_templates();
    const auto chosen = std::ranges::find(all, template_name, &GameTemplate::name);
    const fs::path folder = cache_ / "previews" / file_name_for(template_name);
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    return create_game(folder, template_name, Flavour::lua,
                       chosen != all.end() ? chosen->title : "");
}

std::string GameShelf::title_for(const Level& level) const {
    const std::string text = level_to_text(level);
    for (int number = 1;; ++number) {
        const std::string title = number == 1 ? "My level" : fmt::format("My level {}", number);
        const fs::path folder = data_ / "shared" / file_name_for(title);
        if (!is_there(folder) || read_file(folder / "levels/main.romp.json", text.size()) == text) {
            return title;
        }
    }
}

bool GameShelf::has_wrapped(std::string_view title) const {
    return is_there(data_ / "shared" / file_name_for(title));
}

Result<Game> GameShelf::wrap(const LevelToShare& shared) const {
    return game_from_level(shared, data_ / "shared" / file_name_for(shared.title));
}

} // namespace romp
