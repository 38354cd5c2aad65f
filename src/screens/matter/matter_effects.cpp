#include "screens/matter/matter_effects.hpp"

#include "game/world.hpp"
#include "screens/matter/worn_props.hpp"

namespace romp {
namespace {

/// Of a burning heap of pieces, only so many have flames of their own.
constexpr int most_burning_pieces = 40;

bool is_glassy(Substance substance) {
    return substance == Substance::glass || substance == Substance::ice;
}

Cue breaking_cue(Substance substance) {
    using enum Substance;
    if (is_glassy(substance)) {
        return Cue::shatter;
    }
    if (substance == stone || substance == dirt || substance == straw) {
        return Cue::crumble;
    }
    return substance == ceramic ? Cue::smash : substance == metal ? Cue::clang : Cue::crack;
}

Vec3 colour_of(const World& world, const Thing& thing) {
    const std::optional<Vec3> coat = coat_of(thing.look);
    return coat ? *coat
                : world.systems().fractures->whole(Original::of(*thing.block, thing.look)).colour;
}

EffectSource all_over(const World& world, ThingId id) {
    const Thing& thing = world.things().at(id);
    if (thing.block->is_creature()) {
        // The seat of a person's trousers, or an animal's back.
        const Rig& rig = *world.creatures().find(id)->rig;
        const Vec3 rump = world.creatures().poses(id)[Rig::pelvis].position;
        const bool is_animal = thing.block->kind == Block::Kind::animal;
        return {.position = rump + y_axis * (is_animal ? 0.3f * rig.height : 0),
                .box = Vec3((is_animal ? 0.35f : 0.22f) * rig.height)};
    }
    const Pose pose = world.physics().pose(thing.body);
    const Bounds own = bounds_of(world.physics().shape(thing.body));
    return {.position = pose * own.centre(), .box = own.size(), .turn = pose.rotation};
}

void show_break(const World& world, const Event& event, const Thing& thing, EffectsView& effects) {
    const bool is_first = event.kind == Event::Kind::broke;
    const EffectSource source{
        .position = event.point,
        .direction = normalized_or(y_axis - normalized_or(event.push, {}), y_axis),
        .size = is_first ? 1 : 0.7f,
        .tint = thing.look.wear->cut->inside.value_or(colour_of(world, thing))};
    effects.burst(is_glassy(thing.substance()) ? "glints" : "chips", source);
    if (!is_glassy(thing.substance()) && !thing.is_piece()) {
        effects.burst("dust", {.position = event.point, .size = 0.4f * source.size});
    }
}

void show_event(const World& world, const Event& event, const Thing& thing, EffectsView& effects) {
    using enum Event::Kind;
    if ((event.kind == broke || event.kind == crumbled) && thing.wear().cut) {
        show_break(world, event, thing, effects);
    } else if (event.kind == dented) {
        effects.burst("sparks",
                      {.position = event.point, .direction = -normalized_or(event.push, -y_axis)});
        effects.burst("chips",
                      {.position = event.point, .size = 0.7f, .tint = colour_of(world, thing)});
    } else if (event.kind == caught_fire) {
        effects.burst("flames", all_over(world, event.thing));
    } else if (event.kind == burnt_out) {
        effects.burst("ash", all_over(world, event.thing));
    } else if (event.kind == quenched) {
        effects.burst("steam", all_over(world, event.thing));
    } else if (event.kind == mended) {
        effects.burst("sparkle", {.position = world.bounds(event.thing).centre()});
    }
}

void show_heat(const World& world, ThingId id, EffectsView& effects, int& pieces) {
    const Thing& thing = world.things().at(id);
    const Wear& wear = *thing.look.wear;
    if (wear.is_piece && ++pieces > most_burning_pieces) {
        return;
    }
    EffectSource source = all_over(world, id);
    if (wear.flames > 0) {
        source.strength = 0.8f * wear.flames;
        effects.emit(id, wear.is_piece ? "flames" : "fire", source);
    } else if (wear.melting) {
        source.strength = 0.2f;
        effects.emit(id, "steam", source);
        source.strength = wear.glow;
        effects.emit(id, "glow", source);
    } else if (wear.charred > 0 && !wear.is_piece) {
        source.strength = 0.5f * wear.glow;
        effects.emit(id, "smoke", source);
    }
}

} // namespace

void show_matter(const World& world, EffectsView& effects) {
    for (const Event& event : world.events()) {
        if (const Thing* thing = world.things().find(event.thing)) {
            show_event(world, event, *thing, effects);
        } else if (event.kind == Event::Kind::sizzled) {
            effects.burst("steam", {.position = event.point, .size = 0.6f});
        }
    }
    int pieces = 0;
    for (const ThingId id : world.systems().panic.alight()) {
        show_heat(world, id, effects, pieces);
    }
    for (const auto& [id, heated] : world.systems().heat.all()) {
        const std::optional<Wear>& wear = world.things().at(id).look.wear;
        if (wear && (wear->flames > 0 || wear->melting || wear->glow > 0)) {
            show_heat(world, id, effects, pieces);
        }
    }
}

void add_sounds_of_matter(const World& world, PooledList<Sound>& sounds) {
    using enum Event::Kind;
    for (const Event& event : world.events()) {
        const Thing* thing = world.things().find(event.thing);
        std::optional<Cue> cue;
        if (thing != nullptr &&
            (event.kind == broke || event.kind == crumbled || event.kind == dented)) {
            cue = event.kind == dented ? Cue::clang : breaking_cue(thing->substance());
        } else if (event.kind == caught_fire) {
            cue = Cue::ignite;
        } else if (event.kind == quenched || event.kind == burnt_out) {
            cue = event.kind == quenched ? Cue::sizzle : Cue::poof;
        } else if (event.kind == mended) {
            cue = Cue::pop;
        }
        if (cue) {
            Sound sound{.cue = *cue, .position = event.point};
            sound.size *= event.kind == crumbled ? 0.6f : 1;
            sounds.push_back(sound);
        }
    }
}

} // namespace romp
