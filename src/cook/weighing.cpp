#include "cook/weighing.hpp"

#include "cook/disc/disc.hpp"
#include "cook/play/limits.hpp"

#include <console/format/disc.hpp>
#include <console/format/sound.hpp>

namespace romp::cook {
namespace {

std::string with_commas(std::size_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string kilobytes(std::size_t bytes) {
    return with_commas((bytes + 1023) / 1024);
}

/// All the things of one block and model.
struct Culprit {
    ThingId first = ThingId::none; ///< None for the terrain.
    std::size_t count = 0;
    std::size_t amount = 0;

    std::string title(const LevelIngredients& level) const {
        return first == ThingId::none ? "The terrain takes"
               : count == 1
                   ? title_of(level, first) + " takes"
                   : fmt::format("{} and {} more like it take", title_of(level, first), count - 1);
    }
};

/// Things with one look share its memory, but each has its own triangles.
Culprit heaviest(const LevelIngredients& level, const Casting& casting,
                 const CookedPicture& picture, const Table<ThingId, CookedPicture::Cost>& scenery,
                 const auto& measure, bool is_shared) {
    std::map<std::pair<std::string, std::string>, Culprit> kinds;
    const auto add = [&](ThingId id, const CookedPicture::Cost& cost) {
        const Placement& thing = level.level.things.at(id);
        Culprit& kind = kinds.try_emplace({thing.block, thing.asset}, id).first->second;
        ++kind.count;
        kind.amount += static_cast<std::size_t>(std::invoke(measure, cost));
    };
    for (const auto& [thing, cost] : scenery) {
        add(thing, cost);
    }
    std::set<std::size_t> counted;
    for (const auto& [thing, role] : casting.actors) {
        add(thing, counted.insert(role.look).second || !is_shared ? picture.looks.at(role.look)
                                                                  : CookedPicture::Cost());
    }
    kinds[{}].amount = static_cast<std::size_t>(std::invoke(measure, picture.terrain));
    return std::ranges::max(kinds | std::views::values, {}, &Culprit::amount);
}

} // namespace

std::string Budget::figures() const {
    return is_memory ? fmt::format("{} of {} KB", kilobytes(used), kilobytes(most))
                     : fmt::format("{} of {}", with_commas(used), with_commas(most));
}

Weighing weigh(const LevelIngredients& level, const Casting& casting, const CookedParts& parts,
               std::size_t program) {
    using Cost = CookedPicture::Cost;
    Weighing weighing;
    const auto add = [&](Budget budget, const std::string& advice, ThingId thing = ThingId::none) {
        if (budget.is_over()) {
            const std::string sentence =
                fmt::format("{}: this level needs {}. {}", budget.name, budget.figures(), advice);
            weighing.snags.push_back({{sentence, level.name, {}, budget.detail},
                                      level.name,
                                      thing,
                                      {},
                                      budget.is_memory});
        }
        weighing.budgets.push_back(std::move(budget));
    };
    Table<ThingId, Cost> scenery = parts.picture.scenery;
    for (auto& [thing, cost] : scenery) {
        cost.memory += parts.play.shapes.at(thing);
    }
    const auto add_blaming = [&](Budget budget, const auto& measure, std::string_view advice) {
        const Culprit worst =
            heaviest(level, casting, parts.picture, scenery, measure, budget.is_memory);
        const std::string most =
            budget.is_memory ? kilobytes(worst.amount) + " KB" : with_commas(worst.amount);
        add(std::move(budget), fmt::format("{} the most, {}. {}", worst.title(level), most, advice),
            worst.first);
    };
    const std::size_t kept =
        LevelParts{.picture = parts.picture.part, .play = parts.play.part}.memory();
    add_blaming(
        {"RAM", program + kept + parts.play.room, console::format::main_memory, true,
         fmt::format("{}. Meshes take {} KB, and shapes and routes {} KB.",
                     program > 0 ? fmt::format("The program takes {} KB", kilobytes(program))
                                 : "The program isn't counted here",
                     kilobytes(parts.picture.part.size()),
                     kilobytes(parts.play.part.size() + parts.play.room))},
        &Cost::memory,
        "Take some away, set a model's Collision to box, or split the level in two.");
    add_blaming({"Video", parts.picture.video_used, CookedPicture::video_memory, true,
                 "The screen, and every texture."},
                &Cost::video, "Use fewer models with textures of their own.");
    add({"Sound", parts.sound.memory, console::format::sound_memory, true,
         "Every sound that the level's scripts name."},
        fmt::format("\"{}\" is the longest. Shorten it, or use fewer sounds.",
                    parts.sound.longest));
    add_blaming(
        {"Triangles", static_cast<std::size_t>(parts.picture.busiest_triangles),
         CookedPicture::triangles_a_frame, false,
         "About the most that are in view at once, beside what can be drawn 30 times a second."},
        &Cost::triangles, "It will be slow there. Spread things out, or bring the fog nearer.");
    return weighing;
}

} // namespace romp::cook
