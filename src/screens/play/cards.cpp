#include "screens/play/cards.hpp"

#include "screens/play/tools/bat_tool.hpp"
#include "screens/play/tools/grab_tool.hpp"
#include "screens/play/tools/place_tool.hpp"
#include "screens/play/tools/throw_tool.hpp"

namespace romp {
namespace {

/// A model's own name tells it from its fellows, if it is short and plain enough for a card.
std::string label_of(const Block& block) {
    constexpr std::size_t longest = 8;
    std::string name = block.asset.substr(block.asset.rfind('/') + 1);
    std::ranges::replace(name, '_', ' ');
    const bool plain =
        std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter <= 'z'; });
    return !name.empty() && name.size() <= longest && plain ? name : block.label;
}

Card toy(const Block& block) {
    return {.id = block.asset.empty() ? block.id : block.asset,
            .label = label_of(block),
            .block = &block,
            .take_up = [&block](const World& world) {
                return std::make_unique<PlaceTool>(block, world);
            }};
}

template <class Held>
Card tool(const char* id, const char* label) {
    return {.id = id, .label = label, .kind = Card::Kind::tool, .take_up = [](const World&) {
                return std::make_unique<Held>();
            }};
}

Card action(const char* id, const char* label, Command command, bool (*is_useful)(const World&)) {
    return {.id = id,
            .label = label,
            .kind = Card::Kind::action,
            .command = std::move(command),
            .is_useful = is_useful};
}

} // namespace

std::vector<Card> play_cards(const ToyShelf& shelf) {
    std::vector<Card> cards{tool<GrabTool>("grab", "Grab")};
    for (const char* id : {"person", "crate", "barrel", "ball", "cone"}) {
        cards.push_back(toy(*shelf.blocks().find(id)));
    }
    cards.push_back(tool<BatTool>("bat", "Bat"));
    cards.push_back(tool<ThrowTool>("throw", "Throw"));
    for (const Block* block : shelf.offered()) {
        cards.push_back(toy(*block));
    }

    cards.push_back(action("getup", "Get up", command::GetUp{},
                           [](const World& world) { return world.people().ragdoll_count() > 0; }));
    cards.push_back(action("clear", "Clear", command::Clear{},
                           [](const World& world) { return !world.things().all().empty(); }));
    cards.push_back(action("undo", "Undo", command::Undo{},
                           [](const World& world) { return world.editor().history().can_undo(); }));
    cards.push_back(action("redo", "Redo", command::Redo{},
                           [](const World& world) { return world.editor().history().can_redo(); }));
    return cards;
}

} // namespace romp
