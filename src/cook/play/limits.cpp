#include "cook/play/limits.hpp"

#include "terrain/relief.hpp"
#include "world/embodiment.hpp"

#include <console/format/play.hpp>

namespace romp::cook {
namespace {

class Inspector {
public:
    explicit Inspector(const LevelIngredients& level) : level_(level) {}

    std::vector<Snag> inspect(const Casting& casting) && {
        for (const auto& [id, thing] : level_.level.things) {
            inspect(id, thing);
        }
        inspect_counts(casting);
        inspect_grounds();
        return std::move(snags_);
    }

private:
    void refuse(std::string sentence, ThingId thing = ThingId::none, bool is_fatal = true) {
        snags_.push_back({{std::move(sentence), level_.name}, level_.name, thing, {}, is_fatal});
    }

    void inspect(ThingId id, const Placement& thing) {
        const Block& block = level_.block_of(thing);
        const auto because = [&](std::string_view words, bool is_fatal) {
            refuse(fmt::format("{} {}", title_of(level_, id), words), id, is_fatal);
        };
        if (block.make == Block::Make::placeholder || block.asset != thing.asset) {
            because(fmt::format("needs the model \"{}\", which can't be found. --packs names the "
                                "folder that holds it.",
                                thing.asset),
                    true);
        } else if (glm::length(glm::abs(thing.position)) > console::format::reach - 100) {
            because("is more than 900 m from the middle of the level. Move it nearer.", true);
        } else if (softness_of(thing, block)) {
            because("is soft, and will be hard on the console.", false);
        }
    }

    void inspect_counts(const Casting& casting) {
        using namespace console::format;
        // Room is left for the players.
        constexpr int most = most_actors - console::format::most_players;
        int actors = 0;
        int creatures = 0;
        for (const ThingId id : casting.actors.ids()) {
            const bool is_creature = level_.block_of(level_.level.things.at(id)).is_creature();
            creatures += is_creature ? 1 : 0;
            if (const Placement& thing = level_.level.things.at(id);
                !thing.asset.empty() &&
                !is_loose(thing, level_.block_of(thing),
                          level_.level.settings.grounds.loose_props) &&
                (thing.body.collision == Body::Collision::shape ||
                 thing.body.collision == Body::Collision::mesh)) {
                refuse(title_of(level_, id) +
                           " has a recipe or a name that a script mentions, so on the console it "
                           "is as solid as its hull, with no way through.",
                       id, false);
            }
            if (++actors == most + 1) {
                refuse(
                    fmt::format("{} is one too many: the console has room for {} things that move, "
                                "are triggers or have a recipe, and this level has {}. Take some "
                                "away, or set their Motion to fixed.",
                                title_of(level_, id), most, casting.actors.size()),
                    id);
            } else if (is_creature && creatures == most_creatures + 1) {
                refuse(
                    fmt::format("{} is one too many: the console has room for {} creatures. Take "
                                "it away, and any that came after it.",
                                title_of(level_, id), most_creatures),
                    id);
            }
        }
    }

    void inspect_grounds() {
        const Level& level = level_.level;
        for (const auto& [id, joint] : level.joints) {
            const ThingId thing = std::max(joint.ends[0].thing, joint.ends[1].thing);
            refuse(fmt::format("{} is joined to something, and the console has no ropes, glue or "
                               "hinges. Take the joint away, or make one thing the other's parent.",
                               title_of(level_, thing)),
                   thing);
        }
        for (const auto& [id, terrain] : level.land.terrains) {
            const Bounds extent = extent_of(terrain);
            if (terrain.wilds) {
                refuse(
                    "The console can't grow an endless terrain. Put a sculpted one in its place.");
            } else if (std::max({-extent.low.x, -extent.low.z, extent.high.x, extent.high.z}) >
                       console::format::reach) {
                refuse("A terrain reaches more than 1,000 m from the middle of the level. Make it "
                       "smaller, or move it nearer.");
            }
        }
        if (level.settings.water.any()) {
            refuse("The console has no water. Drain the sea and the ponds, and paint the terrain "
                   "with the water tile instead.");
        }
    }

    const LevelIngredients& level_;
    std::vector<Snag> snags_;
};

} // namespace

std::string title_of(const LevelIngredients& level, ThingId id) {
    const Placement& thing = level.level.things.at(id);
    return fmt::format("The {}{} (thing {})", thing.block,
                       thing.name.empty() ? "" : " \"" + thing.name + '"', std::to_underlying(id));
}

std::vector<Snag> snags_of(const LevelIngredients& level, const Casting& casting) {
    return Inspector(level).inspect(casting);
}

Snag blaming(const LevelIngredients& level, ThingId thing, const ScriptKey& script, Error error,
             bool is_fatal) {
    if (thing != ThingId::none && is_fatal) {
        error.detail =
            fmt::format("{} in {} runs this. Take it away, or look inside and change it.",
                        title_of(level, thing), level.name.empty() ? "the level" : level.name);
    }
    return {std::move(error), level.name, thing, script, is_fatal};
}

} // namespace romp::cook
