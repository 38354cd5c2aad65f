#include "game/api/gameplay_api.hpp"

#include "base/text.hpp"
#include "game/api/answers.hpp"
#include "game/api/gameplay_registry.hpp"
#include "game/api/topics.hpp"
#include "world/paint_names.hpp"

#include <fmt/format.h>

namespace romp {

const Registry& gameplay_registry() {
    static const Registry registry = [] {
        Registry api;
        for (const auto topic :
             {register_show,      register_effects,        register_marks,      register_sky,
              register_sound,     register_things,         register_creatures,  register_minds,
              register_species,   register_orders,         register_navigation, register_player,
              register_together,  register_models,         register_motion,     register_machines,
              register_materials, register_matter,         register_liquids,    register_squash,
              register_jiggle,    register_properties,     register_terrain,    register_generators,
              register_water,     register_rounds,         register_scenes,     register_controls,
              register_screens,   register_panels,         register_staging,    register_tweens,
              register_flow,      register_steering,       register_values,     register_store,
              register_events,    register_console_profile}) {
            topic(api);
        }
        return api;
    }();
    return registry;
}

const Api& gameplay_api() {
    return gameplay_registry().api();
}

Colour Marshal<Colour>::read(lua_State* lua, int index) {
    const std::optional<Vec3> paint = paint_named(Marshal<std::string_view>::read(lua, index));
    if (!paint) {
        luaL_error(lua, "There is no colour called \"%s\". Try \"red\", \"gold\" or \"#ff8800\".",
                   lua_tostring(lua, index));
    }
    return {*paint};
}

int Marshal<Colour>::push(lua_State* lua, Colour colour) {
    return Marshal<std::string>::push(lua, name_of_paint(colour.linear));
}

void charge(std::size_t instructions) {
    Guard::current->instructions_left -= static_cast<std::int64_t>(instructions);
}

Vec3 checked_point(Vec3 point, std::string_view parameter) {
    if (!within_level(point)) {
        refuse(fmt::format("`{}` is more than {} metres away, and so outside the level.", parameter,
                           Level::reach));
    }
    return point;
}

std::string checked_name(std::string_view name, std::string_view parameter) {
    if (name.size() > runtime_limits.longest_name) {
        refuse(
            fmt::format("`{}` is longer than {} letters.", parameter, runtime_limits.longest_name));
    }
    return std::string(name);
}

std::optional<std::size_t> index_among(std::span<const std::string_view> names,
                                       std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? std::optional(found - names.begin()) : std::nullopt;
}

std::size_t checked_choice(std::optional<std::string_view> name,
                           std::span<const std::string_view> names, std::string_view parameter) {
    const std::optional<std::size_t> index = index_among(names, name.value_or(names.front()));
    if (!index) {
        refuse(fmt::format("`{}` must be one of: {}.", parameter, listed(names)));
    }
    return *index;
}

Tick ticks_in(double seconds) {
    constexpr double day = 86'400;
    return std::llround(std::clamp(seconds, 0.0, day) * ticks_per_second);
}

Datum list_of_names(std::span<const std::string_view> names) {
    Datum::Entries list;
    for (const std::string_view name : names) {
        append(list, Datum{std::string(name)});
    }
    charge(list.size() * bind::value_cost);
    return {std::move(list)};
}

Pin one_of(std::string name, std::span<const std::string_view> choices) {
    return {
        std::move(name), fmt::format("\"{}\"", choices.front()), {choices.begin(), choices.end()}};
}

} // namespace romp
