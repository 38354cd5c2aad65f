// Which models a game's levels use, and where their files go.
#include "assets/catalog.hpp"
#include "assets/import/importer.hpp"
#include "assets/packs/named_models.hpp"
#include "assets/packs/names.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "game/scripts/block_file.hpp"
#include "script/syntax/lexer.hpp"
#include "ship/used_files.hpp"
#include "world/level_file.hpp"

#include <set>

namespace romp {
namespace {

namespace fs = std::filesystem;

/// A zip becomes the folder that it would unpack to.
fs::path unzipped(const fs::path& path) {
    fs::path plain;
    for (const fs::path& folder : path.parent_path()) {
        plain /= is_zip_name(folder) ? folder.stem() : folder;
    }
    return plain / path.filename();
}

/// The folder that gave the pack its name, or else the model's own.
fs::path top_of_pack(const Asset& asset) {
    fs::path folder = tidy_path(asset.path).parent_path();
    for (fs::path above = folder; above.has_filename(); above = above.parent_path()) {
        if (above.filename() == asset.pack || (is_zip_name(above) && above.stem() == asset.pack)) {
            return above;
        }
    }
    return folder;
}

/// The texts that `play.spawn` is given whole. One with a slash can only be a model.
std::set<std::string> spawned_outright(std::string_view scripts) {
    std::set<std::string> names;
    const std::vector<syntax::Token> tokens = syntax::tokens(scripts);
    const auto text = [&](const syntax::Token& token) { return token.in(scripts); };
    constexpr auto opening = std::to_array<std::string_view>({"play", ".", "spawn", "("});
    for (const std::span call : tokens | std::views::slide(opening.size() + 2)) {
        const syntax::Token& name = call[opening.size()];
        if (std::ranges::equal(call.first(opening.size()), opening, {}, text) &&
            name.kind == syntax::TokenKind::string &&
            (text(call.back()) == "," || text(call.back()) == ")")) {
            names.insert(syntax::string_value(text(name)));
        }
    }
    return names;
}

class ModelPicker {
public:
    ModelPicker(FileSet& files, std::span<const fs::path> sources, const fs::path& own)
        : files_(files), own_(own.empty() ? own : tidy_path(own)) {
        for (const fs::path& source : sources) {
            Findings findings = or_throw(scan_packs(source));
            catalog_.add(std::move(findings.assets));
            variants_.merge(findings.variants);
        }
    }

    bool has(std::string_view id) const { return find_in_its_pack(catalog_, id) != nullptr; }

    void pick(const std::string& id, const Level& level, std::string_view texts) {
        const Asset* asset = catalog_.find(id, level.settings.packs);
        if (asset == nullptr) {
            throw Failure({fmt::format("The model {} isn't in the game's models folder, or in any "
                                       "pack. --packs names the folder that holds it.",
                                       in_quotes(id))});
        }
        if (!picked_.insert(asset).second) {
            return;
        }
        const fs::path top = top_of_pack(*asset);
        std::vector<fs::path> needed = or_throw(importer_.model(asset->path)).files;
        for (const auto& [name, picture] : variants_[asset->pack]) {
            if (texts.contains(lower_case(name))) {
                needed.push_back(picture);
            }
        }
        for (const FolderEntry& entry : disk_.list(top).value_or(std::vector<FolderEntry>{})) {
            if (!entry.is_folder && names_licence(entry.name)) {
                needed.push_back(top / entry.name);
            }
        }
        const fs::path model = *place_for(asset->path, *asset, top);
        for (const fs::path& file : needed) {
            // A texture from further off is looked for beside its model.
            const fs::path place =
                place_for(file, *asset, top).value_or(model.parent_path() / file.filename());
            files_.emplace(("models" / place).generic_string(), tidy_path(file));
        }
    }

private:
    std::optional<fs::path> place_for(const fs::path& file, const Asset& asset,
                                      const fs::path& top) const {
        if (const fs::path within = tidy_path(file).lexically_relative(own_);
            stays_inside(within)) {
            return unzipped(within);
        }
        const fs::path within = tidy_path(file).lexically_relative(top);
        return stays_inside(within) ? std::optional(asset.pack / unzipped(within)) : std::nullopt;
    }

    FileSet& files_;
    fs::path own_;
    Catalog catalog_;
    std::map<std::string, TextureVariants> variants_;
    std::set<const Asset*> picked_;
    Importer importer_;
    PackFiles disk_;
};

} // namespace

std::vector<std::string> models_named_in_scripts(const Game& game) {
    Result<Findings> findings = scan_packs(game.folder / "models");
    if (!findings) {
        return {};
    }
    Catalog catalog;
    catalog.add(std::move(findings->assets));
    const Blocks blocks = game.with_own_blocks(built_in_blocks());
    std::set<std::string> names;
    const auto search = [&](const fs::path& file, std::string_view quote) {
        const std::string text = read_text_file(file, largest_level_file).value_or("");
        for (const auto piece : std::views::split(text, quote)) {
            const std::string_view name(piece);
            if (!name.contains('\n') && blocks.find(block_id_of(name)) == nullptr &&
                catalog.find(name) != nullptr) {
                names.emplace(name);
            }
        }
    };
    for (const std::string within : {"scripts/", "blocks/", "src/"}) {
        for (const std::string& name : files_in(game.folder / within)) {
            search(game.folder / within / name, "\"");
            search(game.folder / within / name, "'");
        }
    }
    // A level's own scripts are in quotes themselves.
    for (const Game::LevelFile& level : game.levels) {
        search(level.file, "\\\"");
    }
    return {std::from_range, names};
}

void add_models(FileSet& files, std::span<const Level> levels, std::string_view texts,
                std::span<const fs::path> sources, const fs::path& own) {
    std::set<std::pair<std::string, const Level*>> wanted;
    std::set<std::string> textures;
    std::string scripts(texts);
    for (const Level& level : levels) {
        for (const auto& [key, script] : level.scripts) {
            scripts += '\n' + script.text;
        }
        textures.insert(level.settings.grounds.texture);
        for (const std::string& asset : level.settings.pinned) {
            wanted.emplace(asset, &level);
        }
        for (const auto& [id, thing] : level.things) {
            if (!thing.asset.empty()) {
                wanted.emplace(thing.asset, &level);
                textures.insert(thing.surface.texture);
            }
        }
    }
    const std::vector<std::string> quoted = ids_quoted_in(scripts);
    if (wanted.empty() && quoted.empty()) {
        return;
    }
    std::string names = scripts + '\n';
    names.append_range(std::views::join_with(textures, '\n'));
    names = lower_case(names);
    ModelPicker picker(files, sources, own);
    for (const auto& [id, level] : wanted) {
        picker.pick(id, *level, names);
    }
    const std::set<std::string> spawned = spawned_outright(scripts);
    for (const std::string& id : quoted) {
        if (picker.has(id) || spawned.contains(id)) {
            picker.pick(id, {}, names);
        }
    }
}

} // namespace romp
