// Shots, fades, slow motion, cutscenes, music and sound files.
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "world/paint_names.hpp"
#include "world/show_names.hpp"

namespace romp {
namespace {

constexpr std::string_view sounds_folder = "sounds/";

/// Its path from the game's folder. It may be named without its folder or its ending.
std::string sound_file(const Runtime& game, std::string_view name) {
    const std::vector<std::string>& files = game.systems.rules.now().game.files;
    charge(files.size() * 10);
    for (const std::string& file : files) {
        const std::size_t dot = std::min(file.rfind('.'), file.size());
        const std::size_t from = name.starts_with(sounds_folder) ? 0 : sounds_folder.size();
        if (file.starts_with(sounds_folder) &&
            std::ranges::contains(sound_endings, lower_case(file.substr(dot))) &&
            (file.substr(from) == name || file.substr(from, dot - from) == name)) {
            return file;
        }
    }
    refuse(fmt::format("There is no sound called {} in this game's sounds folder. It can be a WAV, "
                       "Ogg, FLAC or MP3 file.",
                       in_quotes(name)));
}

float loudness(std::optional<float> volume) {
    return std::clamp(volume.value_or(1), 0.0f, 1.0f);
}

void play_file(Runtime& game, std::string_view name, std::optional<Vec3> pos,
               std::optional<float> volume) {
    game.raise({.kind = Event::Kind::played,
                .point = checked_point(pos.value_or(Vec3()), "pos"),
                .text = sound_file(game, name),
                .size = loudness(volume),
                .amount = pos ? 1.0 : 0.0});
}

void play_music(Runtime& game, std::optional<std::string_view> name, std::optional<float> volume) {
    const bool needs_no_file = !name || std::ranges::contains(tune_names, *name);
    game.systems.theatre.play_music(
        needs_no_file ? std::string(name.value_or("")) : sound_file(game, *name), loudness(volume));
}

void take_shot(Runtime& game, Vec3 eye, Vec3 target, std::optional<double> seconds,
               std::optional<std::string_view> easing, std::optional<float> fov) {
    const Shot shot{checked_point(eye, "eye"), checked_point(target, "target"),
                    std::clamp(fov.value_or(Shot{}.fov), Shot::fov_range.x, Shot::fov_range.y)};
    game.systems.theatre.move_camera(
        shot, ticks_in(seconds.value_or(0)),
        static_cast<Easing>(checked_choice(easing.value_or("smooth"), easing_names, "ease")));
}

void fade(Runtime& game, float amount, std::optional<double> seconds,
          std::optional<Colour> colour) {
    game.systems.theatre.fade_to(std::clamp(amount, 0.0f, 1.0f), ticks_in(seconds.value_or(0)),
                                 colour.value_or(Colour{}).linear);
}

void set_speed(Runtime& game, float speed) {
    game.systems.theatre.set_speed(
        std::clamp(speed, Cutscene::speed_range.x, Cutscene::speed_range.y));
}

void define_cutscene(Runtime& game, LuaTable definition) {
    if (!game.systems.theatre.define(Cutscene::from(Datum::of(definition)))) {
        refuse(fmt::format("A level can have only {} cutscenes.", Theatre::most_cutscenes));
    }
}

void play_cutscene(Runtime& game, std::string_view name) {
    charge(making_cost);
    if (!game.systems.theatre.play(checked_name(name, "name"))) {
        refuse("There is no cutscene called " + in_quotes(name) +
               ". Build's Film button makes one.");
    }
}

bool skip_cutscene(Runtime& game) {
    return game.systems.theatre.skip();
}

std::optional<std::string_view> cutscene_playing(Runtime& game) {
    const std::optional<Performance>& show = game.systems.theatre.now().performance;
    return show ? std::optional<std::string_view>(show->cutscene.name) : std::nullopt;
}

} // namespace

void register_staging(Registry& api) {
    const Pin volume{.name = "volume", .step = 0.1};
    const Pin seconds{.name = "seconds", .sample = "1", .step = 0.25};
    api.topic("Sound");
    api.action<play_music>("audio.music", "play music",
                           "Plays a built-in tune or a file of the game's `sounds` folder, round "
                           "and round, fading from the last. With no `name`, it stops.",
                           {{"name", R"("sunny")"}, volume});
    api.at_reload(AtReload::repeat);
    api.action<play_file>(
        "audio.play", "play a sound file",
        "Plays a file of the `sounds` folder, of up to 30 seconds, at `pos` or by the player.",
        {{"name", R"("hello")"}, {"pos"}, volume});

    api.topic("Cutscenes");
    api.action<take_shot>(
        "camera.shot", "camera shot",
        "Takes the camera to `eye`, looking at `target`, at once or over some `seconds`, until "
        "`camera.free`. `fov` is in degrees.",
        {{"eye", "Vec(0, 4, 8)"}, {"target", "Vec(0, 1, 0)"}, seconds, {"ease"}, {"fov"}});
    api.action<fade>("camera.fade", "fade",
                     "Covers the world with black or a `colour`, from 0, which is clear, to 1.",
                     {{.name = "amount", .sample = "1", .step = 0.25}, seconds, {"colour"}});
    api.action<set_speed>("game.setSpeed", "slow motion",
                          "Ticks come from 0.05 to 2 times as often. What they do is the same.",
                          {{.name = "speed", .sample = "0.3", .step = 0.1}});
    api.action<play_cutscene>("cutscene.play", "play a cutscene",
                              "It has the camera, and the player and the clock wait.",
                              {{"name", R"("intro")"}});
    api.action<skip_cutscene>("cutscene.skip", "skip the cutscene",
                              "Ends it. Its remaining events happen at once.", {}, {"ok"});
    api.action<define_cutscene>(
        "cutscene.define", "describe a cutscene",
        "Describes one by its `name` and `keys`. Build's timeline writes this for you.",
        {{"definition", R"({ name = "intro" })"}});
    api.at_reload(AtReload::repeat);
    api.value<cutscene_playing>("cutscene.playing", "cutscene playing",
                                "The name of the one that is, or nil.", {}, {"name"});
}

} // namespace romp
