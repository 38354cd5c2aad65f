// Making things, finding them, and changing how they look.
#include "game/api/answers.hpp"
#include "game/api/topics.hpp"
#include "game/report.hpp"
#include "world/paint_names.hpp"

namespace romp {
namespace {

constexpr float farthest_nearby = 1024;
constexpr std::size_t cost_per_thing = 100;

const Thing* thing_of(const Runtime& game, ThingId id) {
    return game.systems.things.find(id);
}

bool is_a_toy_or_a_model(const Blocks& blocks, std::string_view name) {
    return blocks.find(block_id_of(name)) != nullptr || blocks.share(model_id, name) != nullptr ||
           std::ranges::contains(blocks.all(), name, &Block::asset);
}

ThingId spawn(Runtime& game, std::string_view block, std::optional<Vec3> pos,
              std::optional<float> yaw) {
    const Pose pose{checked_point(pos.value_or(Vec3()), "pos"),
                    turn_by_yaw(from_degrees(std::fmod(yaw.value_or(0), 360.0f)))};
    charge(making_cost + block.size());
    if (!is_a_toy_or_a_model(game.systems.blocks, block)) {
        remark(game,
               fmt::format("There is no toy or model called {}. A pack's model must be "
                           "quoted in full, as \"PACK/NAME\", and its folder given to --packs.",
                           in_quotes(block)));
    }
    return game.make([&](ThingId again) { return game.systems.spawn(block, pose, again); });
}

ThingId zone(Runtime& game, Vec3 pos, Vec3 size) {
    checked_point(pos, "pos");
    charge(making_cost);
    return game.make([&](ThingId again) { return game.systems.add_zone(pos, size, again); });
}

bool remove(Runtime& game, ThingId thing) {
    // A game that clears away what has broken still wants to see the pieces fly.
    game.systems.debris.disown(thing);
    return game.doom(thing);
}

std::optional<Vec3> position(Runtime& game, ThingId thing) {
    if (thing_of(game, thing) == nullptr) {
        return {};
    }
    charge(game.systems.creatures.find(thing) != nullptr ? 10 * cost_per_thing : cost_per_thing);
    return game.systems.bounds(thing).bottom_centre();
}

std::optional<Vec3> facing(Runtime& game, ThingId thing) {
    return game.systems.pose(thing).transform(
        [](const Pose& pose) { return pose.rotation * z_axis; });
}

std::optional<std::string_view> block_of(Runtime& game, ThingId thing) {
    const Thing* found = thing_of(game, thing);
    return found != nullptr ? std::optional(found->block_id()) : std::nullopt;
}

std::optional<std::string_view> state(Runtime& game, ThingId thing) {
    return thing_of(game, thing) != nullptr ? std::optional(state_name(game.systems, thing))
                                            : std::nullopt;
}

Datum blocks(Runtime& game) {
    Datum::Entries list;
    for (const Block& block : game.systems.blocks.all()) {
        if (block.asset.empty() && !block.drawer.empty()) {
            Datum entry;
            entry.set("id", {block.id});
            entry.set("label", {block.label});
            entry.set("kind", {std::string(Block::kind_names.at(std::to_underlying(block.kind)))});
            append(list, std::move(entry));
        }
    }
    charge(list.size() * cost_per_thing);
    return {std::move(list)};
}

PooledList<ThingId> nearby(Runtime& game, Vec3 pos, float radius,
                           std::optional<std::string_view> block) {
    // The physics is asked in a few sizes, so that it can use its shapes again.
    float reach = 1;
    while (reach < std::min(radius + 1, farthest_nearby)) {
        reach *= 2;
    }
    PooledList<ThingId> ids;
    for (const Touch& touch : game.systems.physics.overlaps(
             {Solid::sphere({}, reach)}, {checked_point(pos, "pos")}, Ignored::only_the_unseen())) {
        ids.push_back(touch.owner);
    }
    charge(making_cost / 4 + ids.size() * 5 * cost_per_thing);
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());

    PooledList<std::pair<float, ThingId>> found;
    for (const ThingId id : ids) {
        if (id == ThingId::none || id == game.me() || game.is_doomed(id) ||
            (block && block_id_of(*block) != thing_of(game, id)->block_id())) {
            continue;
        }
        const Bounds bounds = game.systems.bounds(id);
        if (const float gap = glm::distance(glm::clamp(pos, bounds.low, bounds.high), pos);
            gap <= radius) {
            found.emplace_back(gap, id);
        }
    }
    std::ranges::sort(found);
    return {std::from_range, std::views::values(found)};
}

bool paint(Runtime& game, ThingId thing, std::optional<Colour> colour) {
    return game.systems.paint(thing, colour.transform([](Colour each) { return each.linear; }));
}

bool keep_looks(Runtime& game, ThingId thing) {
    charge(making_cost);
    Editor& editor = game.systems.editor;
    editor.begin_gesture();
    const bool is_kept = editor.in_gesture() && !game.systems.rules.is_on() &&
                         editor.level().things.contains(thing) && thing_of(game, thing) != nullptr;
    if (is_kept) {
        editor.note(thing, Editor::Deed::painted);
        editor.note(thing, Editor::Deed::resized);
    }
    editor.end_gesture();
    return is_kept;
}

std::optional<Colour> paint_of(Runtime& game, ThingId thing) {
    const Thing* found = thing_of(game, thing);
    return found != nullptr && found->look.paint ? std::optional(Colour{*found->look.paint})
                                                 : std::nullopt;
}

std::string_view rainbow(Runtime& /*game*/, std::int64_t place) {
    return paint_names.at((place % rainbow_paints + rainbow_paints - 1) % rainbow_paints);
}

bool resize(Runtime& game, ThingId thing, float size) {
    charge(making_cost);
    return game.systems.resize(thing, size);
}

bool switch_thing(Runtime& game, ThingId thing) {
    const std::optional<Vec3> at = position(game, thing);
    if (at) {
        game.raise(
            {.kind = Event::Kind::switched, .thing = thing, .point = *at, .other = game.me()});
    }
    return at.has_value();
}

void define(Runtime& /*game*/, LuaTable /*definition*/) {
    // The library reads the real one, and takes it out before the recipe runs.
    refuse("block.define belongs at the top of a block's file, and only once.");
}

} // namespace

void register_things(Registry& api) {
    const Pin origin{"pos", "Vec(0, 0, 0)"};
    api.topic("Things");
    api.action<spawn>(
        "play.spawn", "make a thing",
        "Makes a thing with its bottom centre at `pos`, turned by `yaw` degrees. Gives nil for an "
        "unknown block, a tool, or past the limit of 200 for one script.",
        {{.name = "block", .sample = "\"person\"", .names_a_block = true},
         origin,
         {.name = "yaw", .step = 15}},
        {"thing"});
    api.at_reload(AtReload::remake);
    api.action<remove>("play.remove", "remove",
                       "Removes a thing, once this tick's scripts have run.", {{"thing"}}, {"ok"});
    api.action<paint>(
        "play.paint", "paint",
        "Paints a thing a named colour or \"#rrggbb\". With no colour, it has its own again.",
        {{"thing"}, one_of("colour", paint_names)}, {"ok"});
    api.action<resize>(
        "play.resize", "resize",
        "Makes a prop from 0.05 to 20 times its block's size. Creatures stay as they are.",
        {{"thing"}, {.name = "size", .sample = "1.5", .step = 0.25}}, {"ok"});
    api.action<keep_looks>(
        "play.keep", "keep its looks",
        "Saves a thing's paint and size in the level, as one step of undo. False in a "
        "round, and for a thing that only play has made.",
        {{"thing"}}, {"ok"});
    api.action<switch_thing>("play.switch", "switch",
                             "Switches a thing as a button does: it hears Switched.", {{"thing"}},
                             {"ok"});
    api.action<zone>("play.zone", "make a zone",
                     "Makes an invisible box that raises Entered and Left. It can be moved and "
                     "removed like any thing.",
                     {origin, {"size", "Vec(2, 2, 2)"}}, {"zone"});
    api.at_reload(AtReload::remake);
    api.value<position>("play.position", "position of",
                        "The bottom centre of a thing, or nil if it has gone.", {{"thing"}},
                        {"pos"});
    api.value<facing>("play.facing", "front of", "The way that a thing faces, one metre long.",
                      {{"thing"}}, {"direction"});
    api.value<nearby>("play.nearby", "things near",
                      "The things within `radius` metres of `pos`, nearest first and leaving out "
                      "`me`. With `block`, only those.",
                      {origin,
                       {.name = "radius", .sample = "3", .step = 0.5},
                       {.name = "block", .names_a_block = true}},
                      {"things"});
    api.value<block_of>("play.blockOf", "block of",
                        "The id of a thing's block, such as \"crate\", or nil if it has gone.",
                        {{"thing"}}, {"block"});
    api.value<state>("play.state", "state of",
                     "\"standing\", \"staggering\", \"down\" or \"getting_up\" for a creature, "
                     "\"whole\", \"broken\", \"burning\", \"burnt\", \"melting\" or \"melted\" for "
                     "a prop, or nil if it has gone.",
                     {{"thing"}}, {"state"});
    api.value<paint_of>("play.paintOf", "colour of",
                        "The colour that a thing has been painted, or nil.", {{"thing"}},
                        {"colour"});
    api.value<rainbow>("play.rainbow", "rainbow colour",
                       "Red for 1, orange for 2, and so on round and round the rainbow.",
                       {{"place", "1"}}, {"colour"});
    api.value<blocks>("play.blocks", "all blocks",
                      "A list of `{ id, label, kind }` for the palette's blocks. A kind is "
                      "\"character\", \"animal\", \"prop\" or \"tool\".",
                      {}, {"blocks"})
        .outputs[0]
        .type = ValueType::table;
    api.action<define>(
        "block.define", "what it is",
        "Says what a block is: its picture, body and material. It begins the block's file.",
        {{"definition", "{}"}});
}

} // namespace romp
