// Assets made in code, and random edits of every kind, for the tests of Build.
#pragma once

#include "base/random.hpp"
#include "game/stage.hpp"
#include "world/properties.hpp"

namespace romp::test {

inline command::Supply asset(std::string name, const Blockout& shape, Vec3 origin = {}) {
    auto model = std::make_shared<Model>(*model_of(shape));
    model->origin = origin;
    return {std::make_shared<const Block>(model_block(std::move(name), std::move(model)))};
}

/// An arch that is 4 m each way and 1 m thick, and a half-metre cube under two names.
inline void supply_assets(World& world) {
    world.obey(
        asset("town/Gateway", {.form = Blockout::Form::arch, .size = {4, 4, 1}}, {-2, 0, 0}));
    world.obey(asset("town/Parcel", {.size = Vec3(0.5f)}));
    world.obey(asset("town/Wall_small", {.size = Vec3(0.5f)}));
}

inline Placement model(const std::string& name, Vec3 position = {}) {
    return {.block = "model", .asset = "town/" + name, .position = position};
}

inline Placement with(Placement thing, const auto& change) {
    change(thing);
    return thing;
}

inline command::Revise revision(std::uint32_t id, std::optional<Placement> thing,
                                std::uint32_t gesture = 0) {
    command::Revise revise{.gesture = gesture};
    revise.things.set(ThingId{id}, std::move(thing));
    return revise;
}

template <class Owner>
void set_any_property(Owner& owner, std::span<const Section<Owner>> sections, Random& random) {
    const Section<Owner>& section = random.pick(sections);
    const Property<Owner>& property = random.pick(section.properties);
    const auto any = [&] { return random.between(0.1f, 3); };
    const std::array<PropertyValue, 5> values{
        random.chance(0.5f), double{any()}, Vec3{any(), any(), any()},
        std::string(property.field.choices.empty() ? "Zoë" : random.pick(property.field.choices)),
        PropertyValue()};
    if (section.remove && random.chance(0.2f)) {
        return section.remove(owner);
    }
    std::ignore = std::ranges::any_of(
        values, [&](const PropertyValue& value) { return property.set(owner, value); });
}

/// Some make no sense, by a parent that is missing or is a descendant.
inline command::Revise random_revision(const World& world, Random& random) {
    const Level& level = world.level();
    const PooledList<ThingId> ids = level.things.ids();
    const auto fresh = world.things().next_id();
    const ThingId some = ids.empty() ? fresh : random.pick(ids);
    const ThingId other = ids.empty() || random.chance(0.2f) ? ThingId::none : random.pick(ids);
    const Vec3 spot{random.between(-4, 4), random.between(0, 2), random.between(-4, 4)};
    command::Revise revise;
    Placement thing = ids.empty() ? model("Parcel") : level.things.at(some);
    switch (ids.empty() ? 0 : random.below(ids.size() > 25 ? 14 : 12)) {
    case 0:
    case 1:
    case 2:
        thing = random.pick(std::vector<Placement>{{.block = "crate"},
                                                   {.block = "person"},
                                                   {.block = "ball"},
                                                   {.block = "blockout"},
                                                   {.block = "marker"},
                                                   model("Gateway"),
                                                   model("Parcel"),
                                                   model("Missing")});
        thing.position = spot;
        thing.parent = other;
        revise.things.set(fresh, thing);
        break;
    case 3:
    case 4:
    case 5:
        set_any_property(thing, thing_sections(), random);
        revise.things.set(some, thing);
        break;
    case 6:
        thing.parent = random.chance(0.9f) ? other : fresh;
        thing.name = "Thing " + std::to_string(random.below(9));
        thing.hidden = random.chance(0.2f);
        revise.things.set(some, thing);
        break;
    case 7:
        revise.settings = level.settings;
        set_any_property(*revise.settings, level_sections(), random);
        break;
    case 8:
        revise.scripts.set(random.chance(0.5f) ? ScriptKey::of_thing(some) : ScriptKey::of_level(),
                           random.chance(0.8f)
                               ? std::optional(Script{"n = " + std::to_string(random.below(9))})
                               : std::nullopt);
        break;
    case 9:
        revise.joints.set(world.systems().joints.next_id(),
                          Joint{.ends = {{{some}, {other}}}, .length = 20});
        break;
    default:
        revise.things.set(some, std::nullopt);
        revise.things.set(random.pick(ids), std::nullopt);
    }
    return revise;
}

} // namespace romp::test
