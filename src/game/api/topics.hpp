// The files that register the gameplay API, one for each topic, and what they share.
#pragma once

#include "game/scripts/runtime.hpp"
#include "script/registry.hpp"

namespace romp {

void register_things(Registry& api);
void register_creatures(Registry& api);
void register_minds(Registry& api);
void register_species(Registry& api);
void register_orders(Registry& api);
void register_navigation(Registry& api);
void register_player(Registry& api);
void register_together(Registry& api);
void register_models(Registry& api);
void register_motion(Registry& api);
void register_materials(Registry& api);
void register_matter(Registry& api);
void register_liquids(Registry& api);
void register_machines(Registry& api);
void register_squash(Registry& api);
void register_jiggle(Registry& api);
void register_properties(Registry& api);
void register_show(Registry& api);
void register_sky(Registry& api);
void register_sound(Registry& api);
void register_effects(Registry& api);
void register_marks(Registry& api);
void register_panels(Registry& api);
void register_rounds(Registry& api);
void register_scenes(Registry& api);
void register_screens(Registry& api);
void register_controls(Registry& api);
void register_staging(Registry& api);
void register_tweens(Registry& api);
void register_steering(Registry& api);
void register_terrain(Registry& api);
void register_generators(Registry& api);
void register_water(Registry& api);
void register_flow(Registry& api);
void register_values(Registry& api);
void register_store(Registry& api);
void register_events(Registry& api);
/// After all the rest.
void register_console_profile(Registry& api);

/// A name from `paint_names`, "warm", or "#rrggbb".
struct Colour {
    Vec3 linear{};
};

template <>
struct Marshal<Colour> {
    static constexpr ValueType type = ValueType::text;
    static Colour read(lua_State* lua, int index);
    static int push(lua_State* lua, Colour colour);
};

template <>
struct Marshal<JointId> : MarshalId<JointId, ValueType::joint> {};

template <>
struct Marshal<ShowId> : MarshalId<ShowId, ValueType::whole> {
    static ShowId read(lua_State* lua, int index) {
        Marshal<std::int64_t>::read(lua, index);
        return MarshalId::read(lua, index);
    }
};

/// For the operations that work on Lua's stack themselves.
inline Runtime& calling_runtime() {
    return *static_cast<Runtime*>(Guard::current->host);
}

/// The last parameter of an operation about a player: their number. Anything else counts as none,
/// since an operation such as `game.loseLife` may itself be a hook, and so be handed an event.
struct PlayerNumber {
    std::optional<lua_Integer> value;
};
using Whom = std::optional<PlayerNumber>;

template <>
struct Marshal<PlayerNumber> {
    static constexpr ValueType type = ValueType::whole;
    static PlayerNumber read(lua_State* lua, int index);
};

inline bool is_given(Whom whom) {
    return whom && whom->value;
}

/// With no number, it is the player whose event is being answered, or else the first. Null for one
/// who isn't here. Refuses a number that nobody could have.
Player* player_of(Runtime& game, Whom whom);
/// The same, but with no number and no such event it is all of them.
std::vector<Player*> players_of(Runtime& game, Whom whom);

/// Counts slow work against the running script, as that many instructions.
void charge(std::size_t instructions);
/// What making a body or a joint counts as.
inline constexpr std::size_t making_cost = 4000;

/// Prints a line, as for what may be a slip of the pen but is no error.
void remark(Runtime& game, std::string_view line);

/// Refuses a point outside the level, naming the parameter.
Vec3 checked_point(Vec3 point, std::string_view parameter);
/// Refuses one that is too long to keep.
std::string checked_name(std::string_view name, std::string_view parameter);

/// Refuses a name that isn't among them, naming the parameter. With none, it is the first.
std::size_t checked_choice(std::optional<std::string_view> name,
                           std::span<const std::string_view> names, std::string_view parameter);
/// To the nearest, and from none to a day's.
Tick ticks_in(double seconds);

/// A Lua list of them.
Datum list_of_names(std::span<const std::string_view> names);
/// How the calling script wants something shown. Refuses it if it has neither place nor thing.
Show::Manner manner_of(Runtime& game, std::optional<Vec3> pos, std::optional<ThingId> thing,
                       float size, std::optional<Colour> colour);

/// A pin that cycles through texts, starting on the first.
Pin one_of(std::string name, std::span<const std::string_view> choices);
/// One that cycles through the built-in species.
Pin species_pin(std::string name);
/// Remarks on a name that is no species'.
std::optional<std::size_t> known_species(Runtime& game, std::string_view name);
std::optional<std::size_t> index_among(std::span<const std::string_view> names,
                                       std::string_view name);

} // namespace romp
