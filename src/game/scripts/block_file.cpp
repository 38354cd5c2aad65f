#include "game/scripts/block_file.hpp"

#include "base/text.hpp"
#include "game/scripts/block_definition.hpp"
#include "game/scripts/data_file.hpp"
#include "script/syntax/outline.hpp"
#include "world/paint_names.hpp"
#include "world/script.hpp"
#include "world/things.hpp"

#include <fmt/format.h>

namespace romp {

namespace embedded {
std::span<const std::pair<std::string_view, std::string_view>> block_files();
}

namespace {

Blocks read_built_in_blocks() {
    DataReader reader;
    Blocks blocks;
    for (const auto& [id, text] : embedded::block_files()) {
        blocks.add(or_throw(read_block_file(reader, std::string(id), std::string(text), blocks)));
    }
    return blocks;
}

} // namespace

Blocks built_in_blocks() {
    static const Blocks blocks = read_built_in_blocks();
    return blocks;
}

Result<Block> read_block_file(DataReader& reader, std::string id, std::string text,
                              const Blocks& known) {
    const std::string title = ScriptKey::of_block(id).title();
    if (id.empty() || id == zone_id || block_id_of(id) != id) {
        return fail({fmt::format("A block can't be called {}.", in_quotes(id)), title});
    }
    auto outline = syntax::outline(text);
    if (!outline) {
        outline.error().source = title;
        return fail(std::move(outline).error());
    }
    const auto found = reader.definition(text, title);
    if (!found) {
        Error error = found.error();
        if (outline->definition &&
            error.place.line < Place::of(text, outline->definition->begin).line) {
            error.sentence +=
                " A file with block.define is a toy's, and the game can be used only after that.";
        }
        return fail(std::move(error));
    }
    Result<Block> block = block_from(found->datum, std::move(id), known);
    if (!block) {
        return fail({block.error().sentence, title, {found->line}});
    }
    block->text = std::move(text);
    return block;
}

Recipe Recipe::of(std::string_view file) {
    const auto outline = syntax::outline(file);
    if (!outline || !outline->definition) {
        return {std::string(file)};
    }
    const std::size_t begin = outline->definition->begin;
    const std::size_t end =
        std::min(file.find_first_not_of(" \t\n;", outline->definition->end), file.size());
    return {std::string(file.substr(0, begin)).append(file.substr(end)),
            Place::of(file, begin).line,
            static_cast<int>(std::ranges::count(file.substr(begin, end - begin), '\n'))};
}

std::string block_file_for(const Block& base, const Keepsake& keepsake) {
    Datum definition;
    const Blocks built_in = built_in_blocks();
    if (const Block* shipped = built_in.find(base.id);
        shipped != nullptr && shipped->text == base.text) {
        definition.set("like", {base.id});
    } else if (auto found = DataReader().definition(base.text, base.id)) {
        definition = std::move(found->datum);
    }
    definition.set("label", {keepsake.label});
    definition.set("drawer", {"mine"});
    if (keepsake.paint) {
        definition.set("paint", {name_of_paint(*keepsake.paint)});
    }
    if (keepsake.size != 1 || definition.find("size") != nullptr) {
        definition.set("size", {std::round(keepsake.size * 1000.0) / 1000});
    }
    // A comment on the first line is the toy's hint, and stays there.
    const auto hint_of = [](std::string_view file) {
        return file.substr(0, file.starts_with("-- ") ? file.find('\n') + 1 : 0);
    };
    std::string_view recipe = keepsake.recipe;
    std::string text(hint_of(hint_of(recipe).empty() ? base.text : recipe));
    recipe.remove_prefix(hint_of(recipe).size());
    text += "block.define({\n";
    for (const auto& [key, value] : *definition.entries()) {
        text += fmt::format("  {} = {},\n", *key.text(), value.as_lua());
    }
    return text + "})\n" + (recipe.empty() ? "" : "\n") + std::string(recipe);
}

} // namespace romp
