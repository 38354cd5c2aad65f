#include "screens/play/cards.hpp"

#include "assets/packs/names.hpp"
#include "base/text.hpp"
#include "game/players/permission.hpp"
#include "screens/play/tools/bat_tool.hpp"
#include "screens/play/tools/grab_tool.hpp"
#include "screens/play/tools/link_tool.hpp"
#include "screens/play/tools/look_tool.hpp"
#include "screens/play/tools/place_tool.hpp"
#include "screens/play/tools/poke_tool.hpp"
#include "screens/play/tools/rub_tool.hpp"
#include "screens/play/tools/tap_tool.hpp"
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
    if (!name.empty() && name.size() <= longest && plain) {
        return name;
    }
    if (block.id != model_id) {
        return block.label;
    }
    const std::string word = category_in_name(name);
    return cut_text(word.empty() ? name : word, longest);
}

std::unique_ptr<Tool> tool_for(const Block& block, const World& world) {
    if (block.kind != Block::Kind::tool) {
        return std::make_unique<PlaceTool>(block, world);
    }
    switch (block.gesture) {
    case Block::Gesture::swing:
        return std::make_unique<BatTool>(block);
    case Block::Gesture::link:
        return std::make_unique<LinkTool>(block);
    case Block::Gesture::rub:
        return std::make_unique<RubTool>(block);
    default:
        return std::make_unique<TapTool>(block);
    }
}

Card card_of(const Block& block) {
    return {.id = block.asset.empty() ? block.id : block.asset,
            .label = label_of(block),
            .kind = block.kind == Block::Kind::tool ? Card::Kind::tool : Card::Kind::toy,
            .block = &block,
            .take_up = [&block](const World& world) { return tool_for(block, world); }};
}

template <class Held>
Card tool(const char* id, const char* label, Card::Place place, const Block* block = nullptr) {
    return {.id = id,
            .label = label,
            .kind = Card::Kind::tool,
            .place = place,
            .block = block,
            .take_up = [](const World&) { return std::make_unique<Held>(); }};
}

Card action(const char* id, const char* label, Command command,
            bool (*is_useful)(const World&, PlayerId)) {
    return {.id = id,
            .label = label,
            .kind = Card::Kind::action,
            .place = Card::Place::top_right,
            .command = std::move(command),
            .is_useful = is_useful};
}

int drawer_of(const Block& block) {
    const auto* last = drawer_names.end() - 1;
    return static_cast<int>(std::find(drawer_names.begin(), last, block.drawer) -
                            drawer_names.begin());
}

std::vector<Card> cards_in(int drawer, const Blocks& blocks, const ToyShelf& shelf,
                           std::span<const std::string> pinned) {
    std::vector<Card> cards;
    for (const Block& block : blocks.all()) {
        if (block.asset.empty() && !block.drawer.empty() && drawer_of(block) == drawer) {
            cards.push_back(card_of(block));
        }
    }
    std::ranges::sort(cards, {},
                      [](const Card& card) { return std::tie(card.block->order, card.id); });
    if (drawer == 0) {
        cards.push_back(
            tool<ThrowTool>("throw", "Throw", Card::Place::in_drawer, blocks.find(heavy_ball_id)));
        for (const std::string& asset : pinned) {
            if (const Block* block = blocks.find(model_id, asset);
                block != nullptr && block->imported &&
                !std::ranges::contains(cards, asset, &Card::id)) {
                cards.push_back(card_of(*block));
            }
        }
    }
    for (const Blocks::Shared& block : shelf.offered()) {
        if (drawer_of(*block) == drawer && !std::ranges::contains(pinned, block->asset)) {
            cards.push_back(card_of(*block));
        }
    }
    for (Card& card : cards) {
        card.drawer = drawer;
    }
    return cards;
}

/// It is known by a picture of one of the things inside it, or by a star.
Card front_of(int drawer, const Blocks& blocks) {
    constexpr std::array<std::string_view, drawer_names.size()> signs{
        "crate", "sheep", "balloon", "fan", "brush", "fire", "jelly", "hill", "boat", "goal", ""};
    return {.id = "drawer." + std::string(drawer_names.at(drawer)),
            .kind = Card::Kind::drawer,
            .place = Card::Place::chest,
            .drawer = drawer,
            .block = blocks.find(signs.at(drawer))};
}

std::vector<Card> makers_cards(Stock stock) {
    constexpr Card::Place corner = Card::Place::top_left;
    std::vector<Card> cards;
    if (stock.look) {
        cards.push_back(tool<LookTool>("look", "Look", corner));
    }
    if (stock.stop) {
        cards.push_back({.id = "stop",
                         .label = "Stop",
                         .kind = Card::Kind::action,
                         .place = corner,
                         .command = command::BeginRound{false}});
    }
    if (stock.rewind) {
        cards.push_back({"rewind", "Rewind", Card::Kind::rewind, corner});
    }
    if (stock.build) {
        cards.push_back({"build", "Build", Card::Kind::build, corner});
    }
    if (stock.toys) {
        cards.push_back({"walk", "Walk", Card::Kind::walk, corner});
    }
    return cards;
}

std::vector<Card> lawn_cards() {
    const auto game = std::ranges::find(drawer_names, "game") - drawer_names.begin();
    return {
        {.id = "playlevel",
         .label = "Play!",
         .kind = Card::Kind::action,
         .drawer = static_cast<int>(game),
         .command = command::BeginRound{}},
        action("getup", "Get up", command::GetUp{},
               [](const World& world, PlayerId) { return world.creatures().count_down() > 0; }),
        action("clear", "Clear", command::Clear{},
               [](const World& world, PlayerId) {
                   return !world.things().all().empty() || !world.level().land.terrains.empty() ||
                          world.settings().water.any() ||
                          world.level().settings.daylight != Daylight{};
               }),
        action("undo", "Undo", command::Undo{},
               [](const World& world, PlayerId me) { return world.editor().steps(me).can_undo; }),
        action("redo", "Redo", command::Redo{},
               [](const World& world, PlayerId me) { return world.editor().steps(me).can_redo; })};
}

void number_slots(std::vector<Card>& cards) {
    std::map<std::pair<Card::Place, int>, int> taken;
    for (Card& card : cards) {
        const bool in_drawer = card.place == Card::Place::in_drawer;
        card.slot = taken[{card.place, in_drawer ? card.drawer : 0}]++ +
                    (in_drawer ? taken[{Card::Place::always, 0}] : 0);
    }
}

} // namespace

std::vector<Card> play_cards(const Blocks& blocks, const ToyShelf& shelf,
                             std::span<const std::string> pinned, const ToyIds& hidden,
                             Stock stock) {
    std::vector<Card> cards{stock.toys ? tool<GrabTool>("grab", "Grab", Card::Place::always)
                                       : tool<PokeTool>("grab", "Tap", Card::Place::always)};
    std::vector<Card> fronts;
    for (int drawer = 0; std::cmp_less(drawer, drawer_names.size()); ++drawer) {
        std::vector<Card> inside = cards_in(drawer, blocks, shelf, pinned);
        std::erase_if(inside, [&](const Card& card) { return hidden.contains(card.id); });
        if (!inside.empty()) {
            cards.append_range(inside);
            Card& front = fronts.emplace_back(front_of(drawer, blocks));
            const bool shows_hidden = front.block != nullptr && hidden.contains(front.block->id);
            front.block = shows_hidden ? inside.front().block : front.block;
        }
    }
    cards.append_range(makers_cards(stock));
    if (stock.toys) {
        cards.append_range(fronts);
        cards.append_range(lawn_cards());
    }
    number_slots(cards);
    return cards;
}

Right right_needed(const Card& card) {
    switch (card.kind) {
    case Card::Kind::toy:
    case Card::Kind::build:
        return Right::build;
    case Card::Kind::action:
        return right_needed(card.command);
    case Card::Kind::drawer:
        return Right::watch;
    default:
        return card.id == "look" ? Right::script : Right::play;
    }
}

std::string_view summary_of(const Block& block) {
    constexpr std::size_t longest = 100;
    const std::string_view line = std::string_view(block.text).substr(0, block.text.find('\n'));
    return line.starts_with("-- ") && line.size() <= longest ? line.substr(3) : "";
}

} // namespace romp
