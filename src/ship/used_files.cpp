#include "ship/used_files.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "exchange/open_level.hpp"
#include "game/scripts/block_file.hpp"
#include "script/syntax/outline.hpp"
#include "world/moods/mood_file.hpp"

namespace romp {
namespace {

namespace fs = std::filesystem;

/// Whether `word` is in `text`, and not only as part of a longer one.
bool has_word(std::string_view text, std::string_view word) {
    const auto is_letter = [&](std::size_t at) {
        return at < text.size() &&
               (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos;
         at = text.find(word, at + 1)) {
        if (!is_letter(at - 1) && !is_letter(at + word.size())) {
            return true;
        }
    }
    return false;
}

/// A script may put step1.ogg together from "step" and a number.
bool is_named_in(std::string_view texts, const fs::path& file) {
    const std::string stem = lower_case(file.stem().string());
    const std::string start = stem.substr(0, stem.find_last_not_of("0123456789") + 1);
    return has_word(texts, stem) || (!start.empty() && has_word(texts, start));
}

/// Gives their texts.
std::string add_scripts(FileSet& files, const Game& game) {
    std::string texts;
    for (const std::string within : {"scripts/", "blocks/"}) {
        for (const std::string& name : files_in(game.folder / within)) {
            if (!lower_case(name).ends_with(".lua")) {
                continue;
            }
            const fs::path file = game.folder / within / name;
            const std::string text = or_throw(read_text_file(file, Script::longest));
            if (auto outline = syntax::outline(text); !outline) {
                outline.error().source = file.string();
                throw Failure(outline.error());
            }
            texts += text + '\n';
            files.emplace(within + name, file);
        }
    }
    for (const std::string& name : files_in(game.folder / "src")) {
        texts += read_text_file(game.folder / "src" / name, 16 * megabyte).value_or("") + '\n';
    }
    return texts;
}

void add_moods(FileSet& files, const Game& game) {
    for (const std::string& name : files_in(game.folder / "moods", Depth::top)) {
        if (lower_case(name).ends_with(".json")) {
            or_throw(load_mood(game.folder / "moods" / name));
            files.emplace("moods/" + name, game.folder / "moods" / name);
        }
    }
}

void add_kept(FileSet& files, const Game& game) {
    for (const auto& [given, place] : game.manifest.keep) {
        const fs::path name = fs::path(given).lexically_normal();
        if (!stays_inside(name) || !is_there(game.folder / name)) {
            throw Failure({in_quotes(given) + " is to be kept, but isn't in the game's folder.",
                           game.manifest.file.string(), place});
        }
        if (!is_folder(game.folder / name)) {
            files.emplace(name.generic_string(), game.folder / name);
        }
        for (const std::string& inside : files_in(game.folder / name)) {
            files.emplace((name / inside).lexically_normal().generic_string(),
                          game.folder / name / inside);
        }
    }
    for (const fs::path picture : {game.manifest.banner, game.manifest.icon}) {
        if (stays_inside(picture) && is_there(game.folder / picture)) {
            files.emplace(picture.lexically_normal().generic_string(), game.folder / picture);
        }
    }
}

void add_atlases(FileSet& files, const Game& game, const Level& level, const fs::path& level_file) {
    for (const auto& [id, terrain] : level.land.terrains) {
        if (!terrain.atlas) {
            continue;
        }
        const fs::path name = fs::path(terrain.atlas->picture).lexically_normal();
        if (!stays_inside(name) || !is_there(game.folder / name)) {
            throw Failure(
                {fmt::format(
                     "The atlas {} isn't in the game's folder. Copy it there, and choose it again.",
                     in_quotes(name.string())),
                 level_file.string()});
        }
        files.emplace(name.generic_string(), game.folder / name);
    }
}

bool is_a_notice(const fs::path& file) {
    const std::string name = lower_case(file.filename().string());
    return std::ranges::any_of(std::array{"licen", "credits", "copying", "notice", "ofl"},
                               [&](const char* start) { return name.starts_with(start); });
}

} // namespace

FileSet files_used_by(const Game& game, std::span<const fs::path> packs) {
    FileSet files{{game.manifest.file.filename().string(), game.manifest.file}};
    std::string texts = add_scripts(files, game);

    std::vector<Level> levels;
    const Blocks blocks = game.with_own_blocks(built_in_blocks());
    for (const auto& [name, file] : game.levels) {
        levels.push_back(or_throw(open_level(file, blocks)).level);
        files.emplace(file.lexically_relative(game.folder).generic_string(), file);
        for (const auto& [key, script] : levels.back().scripts) {
            texts += script.text + '\n';
        }
        add_atlases(files, game, levels.back(), file);
    }
    const std::string small_texts = lower_case(texts);

    std::vector<std::string> media = game.media();
    media.append_range(files_in(game.folder, Depth::top) | std::views::filter(is_a_notice));
    for (const std::string& name : media) {
        if (is_a_notice(name) || is_named_in(small_texts, name)) {
            files.emplace(name, game.folder / name);
        }
    }
    add_moods(files, game);
    add_kept(files, game);

    std::vector<fs::path> sources(std::from_range, packs);
    if (is_folder(game.folder / "models")) {
        sources.insert(sources.begin(), game.folder / "models");
    }
    levels.push_back({.settings = {.pinned = models_named_in_scripts(game)}});
    add_models(files, levels, texts, sources, game.folder / "models");
    return files;
}

} // namespace romp
