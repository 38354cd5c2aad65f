#include "app/modules/toy_keeper.hpp"

#include "game/scripts/block_file.hpp"
#include "script/syntax/outline.hpp"

#include <fmt/format.h>

namespace romp {

Result<std::string> ToyKeeper::keep(const ScriptKey& key) {
    const World& world = simulation_->world();
    const Thing* thing = world.things().find(key.thing);
    const bool is_block = key.owner == ScriptKey::Owner::block;
    const Block* base = world.blocks().find(thing != nullptr ? thing->origin.block
                                            : is_block       ? key.name
                                                             : "");
    if (base == nullptr) {
        return fail({"Only a picture, or a thing that is on the lawn, can be kept as a toy."});
    }
    const std::string text = world.scripts().text_of(key);
    if (const auto outline = syntax::outline(text); !outline) {
        return fail({"Mend its mistake first, and then it can be kept."});
    }
    const Keepsake keepsake{base->label, thing != nullptr ? thing->look.paint : base->paint,
                            thing != nullptr ? thing->look.size : base->size,
                            Recipe::of(text).text};
    const std::string id = free_id(base->id);
    const std::string file = block_file_for(*base, keepsake);
    if (folder_) {
        std::error_code ignored;
        std::filesystem::create_directories(*folder_, ignored);
        if (const Result<> written = write_file(*folder_ / (id + ".lua"), file); !written) {
            return fail(written.error());
        }
    }
    simulation_->send(command::LoadFile{ScriptKey::of_block(id), file});
    return kept_.emplace_back(id);
}

std::string ToyKeeper::free_id(const std::string& base) const {
    const std::string stem = base.starts_with("my_")
                                 ? base.substr(0, base.find_last_not_of("_0123456789") + 1)
                                 : "my_" + base;
    for (int number = 1;; ++number) {
        std::string id = number == 1 ? stem : fmt::format("{}_{}", stem, number);
        std::error_code ignored;
        if (simulation_->world().blocks().find(id) == nullptr &&
            !std::ranges::contains(kept_, id) &&
            !(folder_ && std::filesystem::exists(*folder_ / (id + ".lua"), ignored))) {
            return id;
        }
    }
}

} // namespace romp
