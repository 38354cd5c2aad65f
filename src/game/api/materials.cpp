// Giving props materials, and defining more.
#include "base/text.hpp"
#include "game/api/answers.hpp"
#include "game/api/topics.hpp"
#include "game/goo/goo.hpp"
#include "game/scripts/fields.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

std::vector<std::string_view> material_ids(const Runtime& game) {
    return {std::from_range, game.systems.stuffs.all() | std::views::transform(&Stuff::id)};
}

const Stuff& known_material(const Runtime& game, std::string_view name) {
    const Stuff* stuff = game.systems.stuffs.called(name);
    if (stuff == nullptr) {
        refuse(fmt::format("There is no material called {}. There are: {}.", in_quotes(name),
                           listed(material_ids(game))));
    }
    return *stuff;
}

bool set_material(Runtime& game, ThingId thing, std::string_view name) {
    charge(making_cost);
    const std::string& id = known_material(game, name).id;
    const Thing* found = game.systems.things.find(thing);
    if (found == nullptr || found->block->is_creature() || found->is_piece()) {
        return false;
    }
    Placement placement = found->origin;
    placement.breakable = placement.breakable.value_or(Breakable{});
    placement.breakable->material = id;
    return game.systems.revise(thing, std::move(placement));
}

std::optional<std::string_view> stuff_of(Runtime& game, ThingId thing) {
    return game.systems.stuffs.of(thing).transform(
        [](const Stuffs::MakeUp& make_up) { return std::string_view(make_up.stuff.id); });
}

/// `false` means never.
void read_temperature(Fields& fields, std::string_view key, float& value) {
    const Datum* given = fields.find(key);
    if (const bool* flag = given != nullptr ? std::get_if<bool>(&given->value) : nullptr;
        flag != nullptr && !*flag) {
        value = Stuff::never;
    } else {
        value = fields.number(key, 30, heat_tuning.hottest).value_or(value);
    }
}

void define_material(Runtime& game, LuaTable definition) {
    charge(making_cost + game.systems.things.all().size());
    const Datum table = Datum::of(definition);
    Fields fields(table, "material.define");
    const std::string id = fields.text("id").value_or("");
    if (id.empty()) {
        fields.must_be("id", R"(a name, such as "chocolate")");
    }
    const bool is_known = game.systems.stuffs.called(id) != nullptr;
    Stuff stuff = known_material(game, fields.text("like").value_or(is_known ? id : "wood"));
    stuff.id = id;
    stuff.inside = fields.colour("inside").or_else([&] { return stuff.inside; });
    stuff.pattern = fields.choice<Breakable::Pattern>("pattern", Breakable::pattern_names)
                        .value_or(stuff.pattern);
    const auto read = [&](std::string_view key, float& value, float low, float high) {
        value = fields.number(key, low, high).value_or(value);
    };
    read("chunk", stuff.chunk, Breakable::chunk_field.low, Breakable::chunk_field.high);
    read("thinSpeed", stuff.thin_speed, 1.5f, 1000);
    read("thickSpeed", stuff.thick_speed, 1.5f, 1000);
    read("reach", stuff.reach, 0.01f, 20);
    stuff.cluster = static_cast<int>(
        fields.number("cluster", 1, 64).value_or(static_cast<float>(stuff.cluster)));
    read("span", stuff.span, 0, 100);
    read_temperature(fields, "burnsAt", stuff.burns_at);
    read_temperature(fields, "meltsAt", stuff.melts_at);
    read("burnSeconds", stuff.burn_seconds, 0.5f, 3600);
    stuff.melts_into = fields.text("meltsInto").value_or(stuff.melts_into);
    if (!stuff.melts_into.empty() && !game.systems.goo->called(stuff.melts_into)) {
        fields.must_be("meltsInto", R"(a liquid, such as "water")");
    }
    read("conducts", stuff.conducts, 0, 10);
    read("bounce", stuff.bounce, 0, 1);
    read("friction", stuff.friction, 0, 10);
    read("weight", stuff.weight, 1, 10'000);
    read("density", stuff.density, Body::density_field.low, Body::density_field.high);
    fields.refuse_the_rest();
    if (!game.systems.stuffs.define(std::move(stuff))) {
        refuse(fmt::format("There is room for only {} materials.", Stuffs::most));
    }
}

Datum material_names(Runtime& game) {
    Datum::Entries list;
    for (const std::string_view id : material_ids(game)) {
        append(list, Datum{std::string(id)});
    }
    charge(making_cost);
    return {std::move(list)};
}

} // namespace

void register_materials(Registry& api) {
    api.topic("Materials");
    api.action<set_material>("play.setMaterial", "make it of",
                             "Gives a prop a material, and with it a weight, a sound, and a way "
                             "to break, burn, melt and bounce.",
                             {{"thing"}, one_of("material", substance_names)}, {"ok"});
    api.action<define_material>(
        "material.define", "define a material",
        "Tunes the material with this `id`, or adds one that is `like` another. The manual's page "
        "on breaking lists the keys.",
        {{"definition", R"({ id = "toffee", like = "ceramic", meltsAt = 60 })"}});
    api.value<stuff_of>("play.materialOf", "material of",
                        "A prop's material, or nil for one that is safe from knocks and sparks.",
                        {{"thing"}}, {"material"});
    api.value<material_names>("material.names", "all materials", "A list of the materials' ids.",
                              {}, {"names"})
        .outputs[0]
        .type = ValueType::table;
}

} // namespace romp
