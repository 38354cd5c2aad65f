// Moods, the day's clock, rain and fog.
#include "game/sky/sky.hpp"

#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "world/paint_names.hpp"

namespace romp {
namespace {

constexpr float usual_day_seconds = 240;
constexpr float usual_hour = 9;

Daylight daylight_of(const Runtime& game) {
    return game.systems.editor.settings().daylight;
}

void change_sky(Runtime& game, const Daylight& daylight, std::optional<float> seconds,
                bool set_clock = false) {
    charge(making_cost / 10);
    game.systems.sky->change(daylight, seconds ? ticks_in(*seconds) : Sky::usual_blend_ticks,
                             set_clock);
}

bool choose_mood(Runtime& game, std::string_view name, std::optional<float> seconds) {
    if (game.systems.sky->mood(std::string(name)) == nullptr) {
        remark(game, fmt::format("There is no mood called {}. There are: {}.", in_quotes(name),
                                 listed(game.systems.sky->mood_names())));
        return false;
    }
    const Daylight before = daylight_of(game);
    change_sky(game, {.mood = std::string(name), .rain = before.rain, .fog = before.fog}, seconds);
    return true;
}

std::string current_mood(Runtime& game) {
    const std::optional<float> hour = game.systems.sky->hour();
    if (!hour) {
        return daylight_of(game).mood;
    }
    const auto hours_off = [&](const auto& key) { return std::abs(key.first - *hour); };
    return std::string(std::ranges::min(moods_of_the_day, {}, hours_off).second);
}

Datum list_moods(Runtime& game) {
    return list_of_names(game.systems.sky->mood_names());
}

void set_rain(Runtime& game, std::optional<float> amount, std::optional<float> seconds) {
    Daylight daylight = daylight_of(game);
    daylight.rain = amount.transform([](float given) { return std::clamp(given, 0.0f, 1.0f); });
    change_sky(game, daylight, seconds);
}

double rain_wanted(Runtime& game) {
    const std::shared_ptr<const Forecast> forecast = game.systems.sky->forecast();
    const Tick settled =
        std::max(forecast->made + forecast->blend_ticks, game.systems.journal.now());
    return std::round(forecast->at(static_cast<double>(settled)).rain * 1e4) / 1e4;
}

void set_fog(Runtime& game, float start, float end, std::optional<Colour> colour,
             std::optional<float> seconds) {
    if (!(start >= 0 && start < end && end <= Fog::farthest)) {
        refuse(fmt::format("Fog can't run from {} to {}. `near` must be at least 0 and less than "
                           "`far`, which can be up to {}.",
                           start, end, Fog::farthest));
    }
    Daylight daylight = daylight_of(game);
    daylight.fog = {start, end, colour.transform([](Colour given) { return given.linear; })};
    change_sky(game, daylight, seconds);
}

void clear_fog(Runtime& game, std::optional<float> seconds) {
    Daylight daylight = daylight_of(game);
    daylight.fog.reset();
    change_sky(game, daylight, seconds);
}

void set_hour(Runtime& game, float hour, std::optional<float> seconds) {
    const Daylight before = daylight_of(game);
    change_sky(game,
               {.mood = before.mood,
                .hour = std::fmod(std::fmod(hour, 24.0f) + 24, 24.0f),
                .day_seconds = before.day_seconds,
                .rain = before.rain,
                .fog = before.fog},
               seconds, true);
}

void start_clock(Runtime& game, std::optional<float> day_seconds) {
    if (!daylight_of(game).hour) {
        set_hour(game, usual_hour, {});
    }
    Daylight daylight = daylight_of(game);
    daylight.day_seconds =
        std::clamp(day_seconds.value_or(usual_day_seconds), 1.0f, Daylight::longest_day);
    change_sky(game, daylight, {});
}

void pause_clock(Runtime& game) {
    Daylight daylight = daylight_of(game);
    daylight.day_seconds = 0;
    change_sky(game, daylight, {});
}

void stop_clock(Runtime& game, std::optional<float> seconds) {
    Daylight daylight = daylight_of(game);
    daylight.hour.reset();
    daylight.day_seconds = 0;
    change_sky(game, daylight, seconds);
}

std::optional<float> hour_now(Runtime& game) {
    return game.systems.sky->hour();
}

bool is_day(Runtime& game) {
    if (const std::optional<float> hour = hour_now(game)) {
        return *hour >= sunrise_hour && *hour < sunset_hour;
    }
    return game.systems.sky->forecast()->moods.front().sky.stars == 0;
}

} // namespace

void register_sky(Registry& api) {
    api.topic("Sky");
    const Pin seconds{.name = "seconds", .step = 0.5};
    api.action<choose_mood>(
        "mood.set", "set the mood",
        "Blends to a [mood](light.md#moods) over `seconds`, or 2. It takes over from the clock and "
        "from the level's own sun. A name that isn't known is a warning, and changes nothing.",
        {one_of("name", Daylight::moods), seconds}, {"ok"});
    api.action<set_rain>(
        "mood.setRain", "make it rain",
        "From 0 to 1, with the clouds to match. With no `amount`, the mood decides.",
        {{.name = "amount", .sample = "0.5", .step = 0.25}, seconds});
    api.action<set_fog>(
        "mood.setFog", "roll in fog",
        "Fog starts `near` metres from the eye, and hides everything past `far`, in the colour of "
        "the horizon or in `colour`. A bad range is an error, and changes nothing.",
        {{.name = "near", .sample = "5", .step = 5},
         {.name = "far", .sample = "40", .step = 5},
         {"colour", "", one_of("colour", paint_names).choices},
         seconds});
    api.action<clear_fog>("mood.clearFog", "lift the fog", "Leaves only the mood's own.",
                          {seconds});
    api.action<set_hour>("clock.set", "set the hour",
                         "From now on the sky follows the clock, from 0 to 24. It takes over from "
                         "the mood and from the level's own sun.",
                         {{.name = "hour", .sample = "12", .step = 1}, seconds});
    api.action<start_clock>("clock.start", "start the day",
                            "Runs the clock, from 9 if it has no hour. A day takes `length` "
                            "seconds, or 240.",
                            {{.name = "length", .sample = "60", .step = 30}});
    api.action<pause_clock>("clock.pause", "hold the hour", "The clock stands still.", {});
    api.action<stop_clock>("clock.stop", "stop the day", "The sky follows the mood again.",
                           {seconds});
    api.value<current_mood>("mood.current", "the mood",
                            "Its name, which is empty for none. While the clock rules, the one "
                            "that is nearest to the hour.",
                            {}, {"name"});
    api.value<list_moods>("mood.list", "all moods", "A list of their names.", {}, {"names"});
    api.value<rain_wanted>("mood.rain", "the rain", "How hard it rains, or is about to.", {},
                           {"amount"});
    api.value<hour_now>("clock.time", "the hour", "From 0 to 24, or nil while a mood rules.", {},
                        {"hour"});
    api.value<is_day>("clock.isDay", "is it day",
                      "Whether the sun is up, or for a mood, whether it has no stars.", {},
                      {"yes"});
}

} // namespace romp
