// Sounds with a place, the mix, and what rays can tell about rooms and walls.
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "game/hearing/listener.hpp"
#include "game/hearing/own_sounds.hpp"
#include "game/hearing/room.hpp"
#include "game/hearing/sound_path.hpp"
#include "game/hearing/soundings.hpp"
#include "world/show_names.hpp"

namespace romp {
namespace {

constexpr std::size_t ray_cost = 100;
constexpr int paths_for_a_script = 192;
constexpr Vec2 pitch_range{0.25f, 4};

float share_of(std::optional<float> given) {
    return std::clamp(given.value_or(1), 0.0f, 1.0f);
}

float pitch_of(std::optional<float> given) {
    return std::clamp(given.value_or(1), pitch_range.x, pitch_range.y);
}

/// With a thing and no `pos`, it is in the middle of the thing. Nothing for one that has gone.
std::optional<SoundSpot> spot_of(Runtime& game, std::optional<Vec3> pos,
                                 std::optional<ThingId> thing) {
    if (pos) {
        checked_point(*pos, "pos");
    }
    if (!thing) {
        return SoundSpot{pos ? *pos
                             : listener_of(game.systems, game.systems.players.acting()).position};
    }
    return game.systems.pose(*thing).transform([&](const Pose& pose) {
        return SoundSpot{pose.inverse() * pos.value_or(game.systems.bounds(*thing).centre()),
                         *thing};
    });
}

void play_sound(Runtime& game, std::string_view name, std::optional<Vec3> pos,
                std::optional<ThingId> thing, std::optional<float> volume,
                std::optional<float> pitch) {
    checked_choice(name, sound_names, "name");
    if (const auto spot = spot_of(game, pos, thing); spot && share_of(volume) > 0) {
        game.raise({.kind = Event::Kind::sounded,
                    .thing = spot->thing,
                    .point = place_of(game.systems, *spot),
                    .push = x_axis * pitch_of(pitch),
                    .text = std::string(name),
                    .clip = std::string(pos || thing ? "" : at_the_ears),
                    .amount = share_of(volume)});
    }
}

std::optional<std::int64_t> start_hum(Runtime& game, std::string_view name, std::optional<Vec3> pos,
                                      std::optional<ThingId> thing, std::optional<float> volume,
                                      std::optional<float> pitch) {
    checked_choice(name, hum_names, "name");
    return spot_of(game, pos, thing).and_then([&](const SoundSpot& spot) {
        return game.systems.acoustics->start(
            {std::string(name), spot, share_of(volume), pitch_of(pitch), game.current()});
    });
}

bool change_hum(Runtime& game, std::int64_t id, std::optional<float> volume,
                std::optional<float> pitch, std::optional<Vec3> pos) {
    Hum* hum = game.systems.acoustics->hum(id);
    if (hum == nullptr) {
        return false;
    }
    if (pos) {
        const Pose bearer = game.systems.pose(hum->spot.thing).value_or(Pose{});
        hum->spot.point = bearer.inverse() * checked_point(*pos, "pos");
    }
    hum->volume = share_of(volume.value_or(hum->volume));
    hum->pitch = pitch_of(pitch.value_or(hum->pitch));
    return true;
}

bool stop_hum(Runtime& game, std::int64_t id) {
    const bool was_going = game.systems.acoustics->hum(id) != nullptr;
    game.systems.acoustics->stop(id);
    return was_going;
}

Bus bus_named(std::string_view name) {
    return static_cast<Bus>(checked_choice(name, bus_names, "bus"));
}

void set_bus_volume(Runtime& game, std::string_view bus, float volume) {
    game.systems.acoustics->set_volume(bus_named(bus), share_of(volume));
}

float bus_volume(Runtime& game, std::string_view bus) {
    return game.systems.acoustics->volume(bus_named(bus));
}

void duck_bus(Runtime& game, std::string_view bus, float volume, double seconds) {
    game.systems.acoustics->duck(bus_named(bus), share_of(volume), ticks_in(seconds));
}

void set_ambience(Runtime& game, std::string_view name, std::optional<float> volume) {
    game.systems.acoustics->set_ambience(
        static_cast<Ambient>(checked_choice(name, ambient_names, "name")),
        volume.transform(share_of));
}

SoundSwitch switch_named(std::string_view name) {
    return static_cast<SoundSwitch>(checked_choice(name, sound_switch_names, "effect"));
}

void set_switch(Runtime& game, std::string_view effect, std::optional<bool> on) {
    game.systems.acoustics->set(switch_named(effect), on);
}

bool switch_is_on(Runtime& game, std::string_view effect) {
    return game.systems.acoustics->is_on(switch_named(effect));
}

void listen_from(Runtime& game, std::optional<Vec3> pos, std::optional<ThingId> thing) {
    game.systems.acoustics->listen_from(pos || thing ? spot_of(game, pos, thing) : std::nullopt);
}

Vec3 ears_position(Runtime& game) {
    return listener_of(game.systems, game.systems.players.acting()).position;
}

void send_pings(Runtime& game) {
    game.raise({.kind = Event::Kind::pinged});
}

void set_recording(Runtime& game, bool on) {
    game.systems.acoustics->record(on);
}

std::tuple<float, float, float, float> room_at(Runtime& game, std::optional<Vec3> pos) {
    SoundRays rays(game.systems);
    const Vec3 point = rays.come_out(pos ? checked_point(*pos, "pos") : ears_position(game));
    const MeasuredRoom room = measure_room(rays, point, paths_for_a_script);
    charge(rays.count() * ray_cost);
    return {room.decay().y, room.size(), room.absorption.y, room.enclosure};
}

std::tuple<std::string_view, float, float, Vec3, std::optional<std::string_view>>
path_to_ears(Runtime& game, Vec3 pos, std::optional<Vec3> to) {
    SoundRays rays(game.systems);
    const Vec3 source = rays.come_out(checked_point(pos, "pos"));
    const Vec3 ears = rays.come_out(to ? checked_point(*to, "to") : ears_position(game));
    const SoundPath path = trace_sound(rays, source, ears);
    charge(rays.count() * ray_cost);
    return {SoundPath::way_names.at(std::to_underlying(path.way)), path.muffling.gain,
            path.muffling.treble, path.from,
            path.way == SoundPath::Way::straight ? std::nullopt
                                                 : std::optional(substance_name(path.wall))};
}

std::tuple<std::string_view, float> feel_ahead(Runtime& game, Vec3 pos, Vec3 direction) {
    charge(14 * ray_cost);
    const Sounding found =
        sound_out(game.systems, checked_point(pos, "pos"), checked_point(direction, "direction"),
                  game.systems.players.acting().avatar.thing());
    return {Sounding::kind_names.at(std::to_underlying(found.kind)), found.metres};
}

void register_sounds_with_places(Registry& api) {
    const Pin volume{.name = "volume", .step = 0.25};
    const Pin pitch{.name = "pitch", .step = 0.25};
    api.action<play_sound>(
        "sound.play", "make a sound",
        "Plays a sound at `pos`, in `thing` or at the ears. It moves with `thing`. `volume` is "
        "from 0 to 1, and `pitch` from 0.25 to 4 times its own.",
        {one_of("name", sound_names), {"pos"}, {"thing"}, volume, pitch});
    api.action<start_hum>(
        "sound.loop", "keep making a sound",
        "The same, round and round until it is stopped, or its script or `thing` goes. Nil past "
        "64.",
        {one_of("name", hum_names), {"pos"}, {"thing"}, volume, pitch}, {"loop"});
    api.action<change_hum>("sound.change", "change a sound",
                           "Changes what is given of a loop. False if it has stopped.",
                           {{"loop"}, volume, pitch, {"pos"}}, {"ok"});
    api.action<stop_hum>("sound.stop", "stop a sound", "False if it has stopped already.",
                         {{"loop"}}, {"ok"});
    api.action<listen_from>("sound.listenFrom", "listen from",
                            "Puts the ears at `pos`, or on `thing`. With neither, they go back to "
                            "the walking player or the camera.",
                            {{"pos"}, {"thing"}});
    api.action<send_pings>("sound.ping", "ping all round",
                           "Plays the [pings](sound.md#pings) that the player can ask for.", {});
}

void register_mix(Registry& api) {
    const Pin bus = one_of("bus", bus_names);
    const Pin volume{.name = "volume", .sample = "0.5", .step = 0.25};
    api.action<set_bus_volume>("sound.setVolume", "set a volume",
                               "From 0 to 1, on top of the player's own.", {bus, volume});
    api.action<duck_bus>("sound.duck", "duck a volume",
                         "Turns a bus down to `volume` times its own, for some `seconds`.",
                         {bus, volume, {.name = "seconds", .sample = "2", .step = 0.5}});
    api.action<set_ambience>("sound.setAmbience", "set the ambience",
                             "From 0 to 1. With no `volume`, the mood decides.",
                             {one_of("name", ambient_names), volume});
    api.action<set_switch>(
        "sound.setEffect", "switch a sound effect",
        "Turns one of the [effects](sound.md#switches) on or off. With no `on`, it is as usual.",
        {one_of("effect", sound_switch_names), {"on", "true"}});
    api.action<set_recording>("sound.record", "record the sound",
                              "Starts a [recording](sound.md#recording), or stops and saves it.",
                              {{"on", "true"}});
    api.value<bus_volume>("sound.volume", "volume of", "As `sound.setVolume` left it.", {bus},
                          {"volume"});
    api.value<switch_is_on>("sound.effect", "sound effect is on",
                            "As scripts have left it, whatever the player's settings say.",
                            {one_of("effect", sound_switch_names)}, {"yes"});
}

} // namespace

void register_sound(Registry& api) {
    api.topic("Hearing");
    register_sounds_with_places(api);
    register_mix(api);
    api.value<ears_position>("sound.ears", "the ears", "Where sounds are heard from.", {}, {"pos"});
    api.value<room_at>(
        "sound.room", "measure the room",
        "Of the space round `pos` or the ears: the seconds that a sound takes to die away, its "
        "size in metres, and from 0 to 1 how much its surfaces absorb and how shut in it is.",
        {{"pos"}}, {"decay", "size", "softness", "enclosure"});
    api.value<path_to_ears>(
        "sound.path", "how a sound comes",
        "Whether a sound at `pos` gets to `to` or the ears \"straight\", \"through\" or "
        "\"round\", how much of it and of its treble is left, where it seems to be, and what the "
        "wall is made of.",
        {{"pos", "Vec(0, 1, 0)"}, {"to"}}, {"way", "volume", "treble", "from", "wall"});
    api.value<feel_ahead>(
        "sound.probe", "what a ping finds",
        "\"wall\", \"drop\" or, past 10 m, \"open\", for someone who stands at `pos`.",
        {{"pos", "Vec(0, 0, 0)"}, {"direction", "Vec(0, 0, -1)"}}, {"kind", "distance"});
}

} // namespace romp
