#include "cook/play/casting.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "cook/play/limits.hpp"
#include "ship/folders.hpp"
#include "world/embodiment.hpp"

#include <console/format/play.hpp>

namespace romp::cook {
namespace {

/// The first player's, as on a PC. The others have the next ones.
constexpr std::uint32_t first_walkers_variant = 3;

/// The texts in double quotes in some C++.
Mentions quoted_in(std::string_view code) {
    Mentions found;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code.substr(at).starts_with("//") || code.substr(at).starts_with("/*")) {
            at = std::min(code.find(code[at + 1] == '/' ? "\n" : "*/", at), code.size());
        } else if (code.substr(at).starts_with("'\"'")) {
            at += 2;
        } else if (code[at] == '"') {
            std::string text;
            for (++at; at < code.size() && code[at] != '"' && code[at] != '\n'; ++at) {
                at += code[at] == '\\' && at + 1 < code.size() ? 1 : 0;
                text += code[at];
            }
            found.insert(text);
        }
    }
    return found;
}

/// Only what changes how it looks or collides is kept.
Placement look_of(Placement placement, const Block& block) {
    placement.position = {};
    placement.yaw_degrees = 0;
    placement.variant = block.is_creature() || !block.model.empty() ? placement.variant : 0;
    placement.name.clear();
    placement.parent = ThingId::none;
    placement.pivot = placement.hidden = placement.locked = false;
    placement.nav_link.reset();
    placement.nav_volume.reset();
    placement.unknown = {};
    return placement;
}

class LevelCaster {
public:
    LevelCaster(GameCasting& game, const LevelIngredients& level) : game_(game), level_(level) {}

    Casting cast(const Translation& code, bool is_on_foot) && {
        heed(code);
        for (const ScriptKey& key : level_.scripts.ids()) {
            const bool is_required = key.owner == ScriptKey::Owner::module &&
                                     std::ranges::contains(code.mentions, key.name, module_name);
            if (key.owner == ScriptKey::Owner::level || is_required) {
                if (const auto script = script_for(key, ThingId::none); script && !is_required) {
                    casting_.scripts.push_back(*script);
                }
            }
        }
        Table<ThingId, std::optional<std::size_t>> scripts;
        for (const auto& [id, thing] : level_.level.things) {
            const ScriptKey own = ScriptKey::of_thing(id);
            scripts.set(
                id, script_for(
                        level_.scripts.contains(own) ? own : ScriptKey::of_block(thing.block), id));
        }
        cast_spawned();
        for (const auto& [id, thing] : level_.level.things) {
            const Block& block = level_.block_of(thing);
            if (acts(id, scripts)) {
                casting_.actors.set(id, {look_for(thing, 1), scripts.at(id)});
            } else if (block.make != Block::Make::marker) {
                casting_.cast.scenery.push_back(id);
            }
        }
        for (std::uint32_t player = 0; player < console::format::most_players; ++player) {
            casting_.walkers.push_back(
                look_for({.block = "person", .variant = first_walkers_variant + player},
                         player == 0 && is_on_foot ? 1 : 0));
        }
        game_.snags.append_range(snags_of(level_, casting_));
        return std::move(casting_);
    }

private:
    void heed(const Translation& translation) {
        casting_.mentions.insert_range(translation.mentions);
        spawned_.insert_range(translation.spawned);
    }

    /// Nothing if there is none, or it would do nothing. Each is translated and blamed only once.
    std::optional<std::size_t> script_for(const ScriptKey& key, ThingId thing) {
        if (!level_.scripts.contains(key)) {
            return {};
        }
        const auto [known, is_new] = translations_.try_emplace(key);
        Translation& made = known->second;
        if (is_new) {
            made = translate(key, level_.scripts);
            heed(made);
        }
        const auto blame = [&](std::span<const Error> errors, bool is_fatal) {
            for (const Error& error : errors) {
                game_.snags.push_back(blaming(level_, thing, key, error, is_fatal));
            }
        };
        // Every thing that can't go is marked, but with only the first reason.
        blame(std::span(made.mistakes)
                  .first(is_new ? made.mistakes.size() : std::min(made.mistakes.size(), 1uz)),
              true);
        // Nobody can be expected to change a toy's own recipe just to quieten it.
        if (is_new && key.owner != ScriptKey::Owner::block) {
            blame(made.warnings, false);
        }
        if (made.is_inert || !made.mistakes.empty()) {
            return {};
        }
        const auto same = std::ranges::find_if(game_.scripts, [&](const Translation& each) {
            return each.cpp == made.cpp && each.title == made.title;
        });
        const auto place = static_cast<std::size_t>(same - game_.scripts.begin());
        if (same == game_.scripts.end()) {
            game_.scripts.push_back(made);
        }
        return place;
    }

    // A recipe that is cast may spawn more.
    void cast_spawned() {
        for (Mentions done; done.size() < spawned_.size();) {
            for (const std::string& name : Mentions(spawned_)) {
                const Block* block = level_.blocks.find(block_id_of(name));
                if (done.insert(name).second && block != nullptr &&
                    block->make == Block::Make::toy && block->kind != Block::Kind::tool) {
                    casting_.spawned.emplace_back(
                        look_for({.block = block->id}, 0),
                        script_for(ScriptKey::of_block(block->id), ThingId::none));
                }
            }
        }
    }

    bool acts(ThingId id, const Table<ThingId, std::optional<std::size_t>>& scripts) const {
        const Placement* thing = level_.level.things.find(id);
        if (thing == nullptr) {
            return false;
        }
        const Block& block = level_.block_of(*thing);
        return scripts.at(id) || thing->nav_link || is_trigger(*thing, block) ||
               is_loose(*thing, block, level_.level.settings.grounds.loose_props) ||
               (!thing->name.empty() && casting_.mentions.contains(thing->name)) ||
               acts(thing->parent, scripts);
    }

    std::size_t look_for(const Placement& thing, int uses) {
        Cast& cast = casting_.cast;
        const Placement look = look_of(thing, level_.block_of(thing));
        const auto place =
            static_cast<std::size_t>(std::ranges::find(cast.looks, look) - cast.looks.begin());
        if (place == cast.looks.size()) {
            cast.looks.push_back(look);
            cast.uses.push_back(0);
        }
        cast.uses[place] += uses;
        return place;
    }

    GameCasting& game_;
    const LevelIngredients& level_;
    Casting casting_;
    std::map<ScriptKey, Translation> translations_;
    Mentions spawned_;
};

} // namespace

GameCasting cast_game(const GameIngredients& game) {
    Translation code;
    bool spawns = false;
    for (const char* within : {"src", "include"}) {
        for (const std::string& name :
             game.code.empty() ? std::vector<std::string>() : files_in(game.folder / within)) {
            const std::string text =
                read_text_file(game.folder / within / name, 16 * megabyte).value_or("");
            code.mentions.merge(quoted_in(text));
            spawns |= text.contains("spawn(");
        }
    }
    code.spawned = spawns ? code.mentions : Mentions();
    GameCasting casting;
    for (const LevelIngredients& level : game.levels) {
        try {
            casting.levels.push_back(LevelCaster(casting, level).cast(code, game.is_on_foot));
        } catch (const Failure& failure) {
            casting.snags.push_back({failure.error(), level.name});
        }
    }
    return casting;
}

} // namespace romp::cook
