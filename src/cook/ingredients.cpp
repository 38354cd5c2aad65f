#include "cook/ingredients.hpp"

#include "game/scripts/library.hpp"

namespace romp::cook {

LevelIngredients LevelIngredients::of(std::string name, Level level, const Library& library) {
    LevelIngredients made{std::move(name), std::move(level), library.blocks()};
    for (const ScriptKey& key : library.keys(made.level.scripts)) {
        made.scripts.set(key, {*library.text_of(key, made.level.scripts)});
    }
    return made;
}

const Block& LevelIngredients::block_of(const Placement& placement) const {
    const Block* block = blocks.find(placement.block, placement.asset);
    if (block == nullptr) {
        throw Failure({fmt::format("There is no block called \"{}\".", placement.block), name});
    }
    return *block;
}

} // namespace romp::cook
