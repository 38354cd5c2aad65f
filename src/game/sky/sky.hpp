// The moods that there are, and the sky as it passes from one to the next. What it should be is
// in the running settings, so an edit, an undo and a script all change it the same way.
#pragma once

#include "game/editor.hpp"
#include "game/sky/forecast.hpp"

namespace romp {

struct SkyState {
    Table<std::string, Atmosphere> games_moods;
    /// Null until the first tick.
    std::shared_ptr<const Forecast> forecast;

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);
};

class Sky final : public SystemWith<SkyState> {
public:
    static constexpr Tick usual_blend_ticks = Tick{2} * ticks_per_second;

    Sky(Editor& editor, const Journal& journal) : editor_(editor), journal_(journal) {}

    void add(const command::AddMood& mood);
    /// Null for an unknown name.
    const Atmosphere* mood(const std::string& name) const;
    /// The built-in ones first.
    std::vector<std::string_view> mood_names() const;

    std::shared_ptr<const Forecast> forecast() const;
    Atmosphere now() const { return forecast()->at(static_cast<double>(journal_.now())); }
    /// Nothing while a mood rules, and not the clock.
    std::optional<float> hour() const;

    /// `daylight` must be valid. A running clock runs on, unless its hour is changed or
    /// `set_clock`.
    void change(const Daylight& daylight, Tick blend_ticks, bool set_clock = false);

    void tick() override;
    void start_afresh() override { state_.forecast.reset(); }
    void load(SnapshotReader& in) override;

private:
    std::shared_ptr<Forecast> foresee(Tick blend_ticks, bool set_clock) const;

    Editor& editor_;
    const Journal& journal_;
    /// Stands in while there is no forecast, as in Build. No part of the state.
    mutable std::shared_ptr<Forecast> stand_in_;
};

} // namespace romp
