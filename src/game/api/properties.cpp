// Things by name and by family, and the registered fields of things and of the level.
#include "world/properties.hpp"

#include "base/colour.hpp"
#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "game/api/answers.hpp"
#include "game/api/topics.hpp"
#include "world/paint_names.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::size_t cost_per_name = 5;

/// Such as "body.collision".
template <class Owner>
std::vector<std::string> names_in(std::span<const Section<Owner>> sections) {
    std::vector<std::string> names;
    for (const Section<Owner>& section : sections) {
        for (const Property<Owner>& property : section.properties) {
            names.push_back(fmt::format("{}.{}", section.key, property.field.key));
        }
    }
    return names;
}

template <class Owner>
const Property<Owner>& named(std::span<const Section<Owner>> sections, std::string_view name) {
    const std::size_t dot = std::min(name.find('.'), name.size());
    for (const Section<Owner>& section : sections) {
        for (const Property<Owner>& property : section.properties) {
            if (name.substr(0, dot) == section.key && dot < name.size() &&
                name.substr(dot + 1) == property.field.key) {
                return property;
            }
        }
    }
    const std::vector<std::string> names = names_in(sections);
    refuse(fmt::format("There is no property called {}. There are: {}.", in_quotes(name),
                       listed(std::vector<std::string_view>(names.begin(), names.end()))));
}

Vec3 each_of(Vec3 colour, float (*convert)(float)) {
    return {convert(colour.x), convert(colour.y), convert(colour.z)};
}

/// A colour is a name or "#rrggbb", as it is for `play.paint`.
Datum to_lua(const PropertyValue& value, PropertyKind kind) {
    return std::visit(Overloaded{[](std::monostate) { return Datum{}; },
                                 [&](double number) {
                                     return kind == PropertyKind::whole
                                                ? Datum{static_cast<std::int64_t>(number)}
                                                : Datum{number};
                                 },
                                 [&](Vec3 v) {
                                     if (kind == PropertyKind::colour) {
                                         return Datum{name_of_paint(each_of(v, linear_from_srgb))};
                                     }
                                     return datum_of(v);
                                 },
                                 [](const auto& plain) { return Datum{plain}; }},
                      value);
}

/// Nothing for a table that is no vector.
std::optional<PropertyValue> from_lua(const Datum& datum, PropertyKind kind) {
    if (const std::string* text = datum.text()) {
        const std::optional<Vec3> paint =
            kind == PropertyKind::colour ? paint_named(*text) : std::nullopt;
        return paint ? PropertyValue(each_of(*paint, srgb_from_linear))
                     : cut_text(*text, text->size());
    }
    if (const bool* flag = std::get_if<bool>(&datum.value)) {
        return *flag;
    }
    if (datum.entries() == nullptr) {
        return datum.number() ? PropertyValue(*datum.number()) : PropertyValue();
    }
    Vec3 vector{};
    for (const auto [axis, key] : std::views::enumerate(std::array{"x", "y", "z"})) {
        const std::optional<double> part =
            datum.find(key) != nullptr ? datum.find(key)->number() : std::nullopt;
        if (!part || !(std::abs(*part) <= Marshal<Vec3>::largest)) {
            return std::nullopt;
        }
        vector[static_cast<int>(axis)] = static_cast<float>(*part);
    }
    return vector;
}

template <class Owner>
void assign(const Property<Owner>& property, Owner& owner, std::string_view name, LuaValue value) {
    constexpr auto kinds =
        std::to_array<std::string_view>({"true or false", "a number", "a whole number", "a Vec",
                                         R"(a colour, such as "red")", "one of: ", "some text"});
    const std::optional<PropertyValue> given = from_lua(Datum::of(value), property.kind);
    if (!given || !property.set(owner, *given)) {
        refuse(fmt::format("That won't do for {}, which is {}{}.", in_quotes(name),
                           kinds.at(std::to_underlying(property.kind)),
                           property.kind == PropertyKind::choice ? listed(property.field.choices)
                                                                 : ""));
    }
}

/// As it arrived, but where it is now.
Placement as_it_stands(Runtime& game, ThingId thing) {
    Placement placement = game.systems.things.at(thing).origin;
    placement.move_to(game.systems.mover.pose(thing));
    return placement;
}

Datum get(Runtime& game, ThingId thing, std::string_view name) {
    const Property<Placement>& property = named(thing_sections(), name);
    charge(making_cost / 4);
    return game.systems.things.find(thing) != nullptr
               ? to_lua(property.get(as_it_stands(game, thing)), property.kind)
               : Datum{};
}

bool set(Runtime& game, ThingId thing, std::string_view name, LuaValue value) {
    const Property<Placement>& property = named(thing_sections(), name);
    const Thing* found = game.systems.things.find(thing);
    if (found == nullptr) {
        return false;
    }
    const bool moves = name == "place.position";
    const bool turns = name == "place.rotation";
    Placement placement = moves || turns ? as_it_stands(game, thing) : found->origin;
    assign(property, placement, name, value);
    charge(making_cost * (found->look.blockout ? 50 : 5));
    if (moves || turns) {
        return moves ? game.systems.move(thing, placement.position)
                     : game.systems.turn_to(thing, pose_of(placement, *found->block).rotation);
    }
    return game.systems.revise(thing, std::move(placement));
}

Datum setting(Runtime& game, std::string_view name) {
    const Property<Settings>& property = named(level_sections(), name);
    return to_lua(property.get(game.systems.editor.settings()), property.kind);
}

void change_setting(Runtime& game, std::string_view name, LuaValue value) {
    Settings settings = game.systems.editor.settings();
    assign(named(level_sections(), name), settings, name, value);
    const bool loosens =
        settings.grounds.loose_props != game.systems.editor.settings().grounds.loose_props;
    charge(making_cost * (loosens ? game.systems.things.all().size() / 20 + 1 : 1));
    game.systems.editor.change_settings(settings);
}

ThingId find(Runtime& game, std::string_view name) {
    for (const auto& [id, thing] : game.systems.things.all()) {
        charge(cost_per_name);
        if (!name.empty() && thing.origin.name == name && !game.is_doomed(id)) {
            return id;
        }
    }
    return ThingId::none;
}

std::optional<std::string_view> name_of(Runtime& game, ThingId thing) {
    const Thing* found = game.systems.things.find(thing);
    return found != nullptr && !found->origin.name.empty()
               ? std::optional<std::string_view>(found->origin.name)
               : std::nullopt;
}

std::optional<std::string_view> asset_of(Runtime& game, ThingId thing) {
    const Thing* found = game.systems.things.find(thing);
    return found != nullptr && !found->origin.asset.empty()
               ? std::optional<std::string_view>(found->origin.asset)
               : std::nullopt;
}

ThingId parent(Runtime& game, ThingId thing) {
    const Thing* found = game.systems.things.find(thing);
    return found != nullptr && game.systems.things.find(found->origin.parent) != nullptr
               ? found->origin.parent
               : ThingId::none;
}

std::vector<ThingId> children(Runtime& game, ThingId thing) {
    if (game.systems.things.find(thing) == nullptr) {
        return {};
    }
    const FamilyTree::Children& all = game.systems.things.family().children_of(thing);
    charge(all.size() * cost_per_name);
    return {std::from_range, all};
}

} // namespace

void register_properties(Registry& api) {
    const Pin property{"property", R"("surface.colour")", names_in(thing_sections())};
    const Pin of_level{"setting", R"("daylight.sun_strength")", names_in(level_sections())};
    api.topic("Built levels");
    api.action<set>(
        "play.set", "set a property",
        "Changes what the inspector shows, until the level starts again. A number is kept "
        "within its range, and nil unsets what may be unset.",
        {{"thing"}, property, {"value", R"("red")"}}, {"ok"});
    api.action<change_setting>("play.changeSetting", "change a setting",
                               "Changes one of the level's settings, until it starts again.",
                               {of_level, {"value", "0.5"}});
    api.value<get>("play.get", "property of",
                   "What the inspector would show for a thing now, or nil if it is unset.",
                   {{"thing"}, property}, {"value"});
    api.value<setting>("play.setting", "level's setting",
                       "One of the level's settings, or nil if it is unset.", {of_level},
                       {"value"});
    api.value<find>("play.find", "thing called",
                    "The oldest thing that has this `name` in the outliner, or nil.",
                    {{"name", R"("Door")"}}, {"thing"});
    api.value<name_of>("play.nameOf", "name of", "The name that a thing was given, or nil.",
                       {{"thing"}}, {"name"});
    api.value<asset_of>(
        "play.assetOf", "asset of",
        "The model that a thing is, or nil. `play.spawn` takes it in place of a block, as "
        "it does any asset that is in the level or pinned.",
        {{"thing"}}, {"asset"});
    api.value<parent>("play.parent", "parent of", "A thing's parent, or nil.", {{"thing"}},
                      {"parent"});
    api.value<children>("play.children", "children of",
                        "A list of a thing's children, oldest first.", {{"thing"}}, {"things"});
}

} // namespace romp
