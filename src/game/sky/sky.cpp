#include "game/sky/sky.hpp"

#include "game/sky/weathering.hpp"
#include "world/moods/mood_file.hpp"

namespace romp {

void SkyState::save(SnapshotWriter& out) const {
    out.write(games_moods);
    out.write(forecast != nullptr);
    if (forecast) {
        out.write(*forecast);
    }
}

void SkyState::load(SnapshotReader& in) {
    in.read(games_moods);
    auto saved = in.read<std::optional<Forecast>>();
    forecast = saved ? pooled_and_shared(*std::move(saved)) : nullptr;
}

void Sky::add(const command::AddMood& mood) {
    stand_in_.reset();
    if (state_.games_moods.size() < most_moods || state_.games_moods.contains(mood.name)) {
        state_.games_moods.set(mood.name, *mood.atmosphere);
        state_.forecast = state_.forecast ? foresee(0, false) : nullptr;
    }
}

const Atmosphere* Sky::mood(const std::string& name) const {
    const Atmosphere* own = state_.games_moods.find(name);
    return own != nullptr || name.empty() ? own : built_in_mood(name);
}

std::vector<std::string_view> Sky::mood_names() const {
    std::vector<std::string_view> names(std::from_range, Daylight::moods);
    for (const auto& [name, mood] : state_.games_moods) {
        if (!std::ranges::contains(Daylight::moods, name)) {
            names.emplace_back(name);
        }
    }
    return names;
}

// Nothing ticks in Build, so there each edit shows at once.
std::shared_ptr<const Forecast> Sky::forecast() const {
    if (state_.forecast) {
        return state_.forecast;
    }
    if (stand_in_.use_count() != 1 || stand_in_->daylight != editor_.settings().daylight) {
        stand_in_ = foresee(0, true);
    }
    stand_in_->made = journal_.now();
    return stand_in_;
}

void Sky::load(SnapshotReader& in) {
    SystemWith::load(in);
    stand_in_.reset();
}

std::optional<float> Sky::hour() const {
    return forecast()->hour_at(static_cast<double>(journal_.now()));
}

void Sky::change(const Daylight& daylight, Tick blend_ticks, bool set_clock) {
    editor_.change_daylight(daylight);
    // What scripts ask for as they start is how the level opens.
    if (state_.forecast &&
        (set_clock || blend_ticks == 0 || daylight != state_.forecast->daylight)) {
        state_.forecast = foresee(blend_ticks, set_clock);
    }
}

void Sky::tick() {
    if (!state_.forecast || state_.forecast->daylight != editor_.settings().daylight) {
        state_.forecast = foresee(usual_blend_ticks, false);
    }
}

std::shared_ptr<Forecast> Sky::foresee(Tick blend_ticks, bool set_clock) const {
    const Daylight& daylight = editor_.settings().daylight;
    Forecast next{.daylight = daylight, .made = journal_.now(), .hour = daylight.hour};
    if (daylight.hour) {
        for (const auto& [hour, name] : moods_of_the_day) {
            next.moods.push_back(*mood(std::string(name)));
        }
    } else {
        const Atmosphere* named = mood(daylight.mood);
        next.moods = {named != nullptr ? *named : following_the_sun(daylight)};
    }
    if (const Forecast* last = state_.forecast.get()) {
        const auto now = static_cast<double>(next.made);
        next.earlier = last->at(now);
        next.blend_ticks = blend_ticks;
        if (!set_clock && last->daylight.hour == daylight.hour) {
            next.hour = last->hour_at(now);
        }
    }
    return std::make_shared<Forecast>(std::move(next));
}

} // namespace romp
