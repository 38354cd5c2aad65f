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

struct Culprit {
    ThingId thing = ThingId::none; ///< None for the terrain.
    std::size_t amount = 0;
};

Culprit heaviest(const Casting& casting, const CookedPicture& picture, const auto& measure) {
    Culprit worst{.amount = static_cast<std::size_t>(std::invoke(measure, picture.terrain))};
    const auto consider = [&](ThingId thing, const CookedPicture::Cost& cost) {
        const auto amount = static_cast<std::size_t>(std::invoke(measure, cost));
        worst = amount > worst.amount ? Culprit{thing, amount} : worst;
    };
    for (const auto& [thing, cost] : picture.scenery) {
        consider(thing, cost);
    }
    for (const auto& [thing, role] : casting.actors) {
        consider(thing, picture.looks.at(role.look));
    }
    return worst;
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
    const auto add_blaming = [&](Budget budget, const auto& measure, std::string_view advice) {
        const auto [thing, amount] = heaviest(casting, parts.picture, measure);
        const std::string most = budget.is_memory ? kilobytes(amount) + " KB" : with_commas(amount);
        add(std::move(budget),
            fmt::format("{} takes the most, {}. {}",
                        thing == ThingId::none ? "The terrain" : title_of(level, thing), most,
                        advice),
            thing);
    };
    const std::size_t kept =
        LevelParts{.picture = parts.picture.part, .play = parts.play.part}.memory();
    add_blaming(
        {"RAM", program + kept + parts.play.room, console::format::main_memory, true,
         fmt::format("{}, meshes {} KB, and shapes and routes {} KB.",
                     program > 0 ? fmt::format("The program takes {} KB", kilobytes(program))
                                 : "Not counting the program",
                     kilobytes(parts.picture.part.size()),
                     kilobytes(parts.play.part.size() + parts.play.room))},
        &Cost::memory, "Take some things away, or split the level in two.");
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
