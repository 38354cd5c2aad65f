// Random commands of every kind, for tests that anything at all is safe.
#pragma once

#include "game/building_site.hpp"

namespace romp::test {

/// Anything a player might do, at any moment, chosen from what the world looks like now.
inline std::vector<Command> random_commands(const World& world, Random& random) {
    const Vec3 spot{random.between(-3, 3), 0, random.between(-3, 3)};
    const PooledList<ThingId> things = world.things().all().ids();
    const Vec3 target = things.empty() ? spot : world.bounds(random.pick(things)).centre();
    const Ray ray = Playground::toward(target);
    const Pick seen = pick(world, ray, 0.1f).value_or(Pick{});
    constexpr std::array blocks{"person", "person", "crate", "barrel", "ball", "cone"};
    switch (random.below(90)) {
    case 0:
    case 1:
    case 2:
    case 3:
    case 4:
        return {command::Place{.block = random.pick(blocks),
                               .position = spot + y_axis * random.between(0, 3),
                               .yaw = random.between(-pi, pi),
                               .variant = random.next()}};
    case 5:
    case 6:
        return {command::Grab{seen.thing, seen.point, ray}};
    case 7:
    case 8:
    case 9:
    case 10:
    case 11:
    case 12:
        return {command::Carry{Playground::toward(spot + y_axis * random.between(0, 4))}};
    case 13:
        return {command::SetDown{}};
    case 14:
        return {random.chance(0.7f) ? Command(command::Fling{}) : command::PutBack{}};
    case 15:
    case 16:
    case 17:
        return {
            command::Swing{seen.thing, seen.point, random.between(-pi, pi), random.chance(0.5f)}};
    case 18:
        return {command::Throw{Playground::eye, launch_velocity(Playground::eye, target, 18)}};
    case 19:
        return {random.chance(0.9f) ? Command(command::GetUp{}) : command::Clear{}};
    case 20:
        return {command::Undo{}};
    case 21:
        return {random.chance(0.7f) ? Command(command::Undo{}) : command::Remove{seen.thing}};
    case 22:
        return {command::Redo{}, command::LookFrom{spot * 3.0f},
                command::Tap{seen.thing, seen.point}};
    case 23:
        return {command::Walk{random.chance(0.8f), spot, random.between(-pi, pi)}};
    case 24:
    case 25:
        return {command::Stroll{Vec2(spot.x, spot.z) / 4.5f, random.between(-pi, pi),
                                random.chance(0.5f)}};
    case 26:
    case 27:
    case 28:
        return {command::Deed{static_cast<command::Deed::Kind>(random.below(7)), "bat"}};
    case 29:
        return {command::LoadFile{{.name = "shove"},
                                  fmt::format("play.stagger({}, Vec({}, 0, {}))",
                                              std::to_underlying(seen.thing), spot.x, spot.z)}};
    case 30:
    case 31:
        return {command::Use{
            random.pick(std::array{"gun", "fire", "melt", "mend", "squish", "jiggle", "pond"}),
            seen.thing, seen.point, seen.normal}};
    case 33:
        return {command::LoadFile{{.name = "splash"},
                                  fmt::format("liquid.pour('{}', Vec({}, {}, {}), nil, 0.3)",
                                              random.chance(0.5f) ? "lava" : "water", target.x,
                                              target.y + 1, target.z)}};
    case 34:
        return {command::LoadFile{
            {.name = "noise"},
            fmt::format("local at, thing = Vec({}, 1, {}), play.nearby(Vec(0, 0, 0), 9)[1] "
                        "sound.loop('buzz', at, thing) sound.listenFrom(at, thing) "
                        "sound.duck('music', select(2, sound.path(Vec(0, 1, 0))), 1) "
                        "sound.play('bell', at, nil, 1, sound.room(at))",
                        spot.x, spot.z)}};
    case 32:
        return {command::Sculpt{
            {static_cast<Brush::Kind>(random.below(7)), spot, target, 2.5f, 0.3f, 1}}};
    default:
        return {};
    }
}

/// The same by any of three players, who come, go and have their rights changed.
inline std::vector<Command> random_commands_of_three(const World& world, Random& random) {
    const auto player = static_cast<PlayerId>(1 + random.below(3));
    std::vector<Command> commands;
    if (!world.players().is_here(player) || random.chance(0.01f)) {
        const Right right = random.chance(0.8f) ? Right::script : Right::play;
        commands.emplace_back(command::Join{player, {"Someone", right, random.chance(0.1f)}});
    } else if (random.chance(0.005f)) {
        commands.emplace_back(command::Leave{player});
    }
    commands.emplace_back(command::As{player});
    commands.append_range(random_commands(world, random));
    return commands;
}

} // namespace romp::test
