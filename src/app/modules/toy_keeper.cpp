#include "app/modules/toy_keeper.hpp"

#include "base/text.hpp"
#include "game/scripts/block_file.hpp"
#include "script/syntax/outline.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

/// "My bat" for my_bat, and then "My bat 2".
std::string label_for(const Block& base, std::string_view id) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t longest = 24;
    std::string word = lower_case(cut_text(base.label, longest));
    if (word.starts_with("my ")) {
        word = word.substr(3, word.find_last_not_of(" 0123456789") - 2);
    }
    const std::string_view number = id.substr(id.find_last_not_of(digits) + 1);
    return fmt::format("My {}{}{}", word, number.empty() ? "" : " ", number);
}

} // namespace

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
    const std::string id = free_id(base->id);
    const Keepsake keepsake{
        label_for(*base, id), thing != nullptr ? thing->look.paint : base->paint,
        thing != nullptr ? thing->look.size : base->size, Recipe::of(text).text};
    const std::string file = block_file_for(*base, keepsake);
    if (folder_) {
        const std::filesystem::path path = *folder_ / (id + ".lua");
        if (const Result<> written =
                make_way_for(path).and_then([&] { return write_file(path, file); });
            !written) {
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
