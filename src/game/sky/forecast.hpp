// The sky at every tick until something next changes it. Neither a blend nor the clock changes
// any state as it runs, so a past moment needs only the forecast that it had.
#pragma once

#include "assets/atmosphere.hpp"
#include "base/ids.hpp"
#include "base/pool.hpp"
#include "world/settings.hpp"

namespace romp {

/// The clock passes through these moods, each of which is whole at its hour.
inline constexpr auto moods_of_the_day =
    std::to_array<std::pair<float, std::string_view>>({{0, "night"},
                                                       {4.6f, "night"},
                                                       {5.6f, "dusk"},
                                                       {6.4f, "sunset"},
                                                       {7.8f, "morning"},
                                                       {12, "noon"},
                                                       {15, "clear_day"},
                                                       {17.2f, "golden_hour"},
                                                       {18.2f, "sunset"},
                                                       {19.2f, "dusk"},
                                                       {20.4f, "night"},
                                                       {24, "night"}});
inline constexpr float sunrise_hour = 6;
inline constexpr float sunset_hour = 18.7f;

struct Forecast {
    /// What it was made from.
    Daylight daylight;
    /// One for each of `moods_of_the_day` if there is an `hour`, and otherwise just one.
    PooledList<Atmosphere> moods;
    Tick made = 0;
    /// These two are as they were then.
    std::optional<float> hour;
    Atmosphere earlier;
    Tick blend_ticks = 0;

    /// A `tick` may lie between two.
    std::optional<float> hour_at(double tick) const;
    Atmosphere at(double tick) const;

    void fields(this auto& self, auto&& field) {
        field("daylight", self.daylight);
        field("moods", self.moods);
        field("made", self.made);
        field("hour", self.hour);
        field("earlier", self.earlier);
        field("blend_ticks", self.blend_ticks);
    }
};

} // namespace romp
