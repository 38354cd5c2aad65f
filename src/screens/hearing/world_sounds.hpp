// Turns what happens in the world into a list of sounds.
#pragma once

#include "app/modules/simulation.hpp"
#include "app/modules/speakers.hpp"
#include "screens/effects/effects_view.hpp"

namespace romp {

class WorldSounds final : public Module, public TickWatcher {
public:
    Declaration declare() const override { return {"world sounds", {"simulation", "sound"}}; }
    void start(Modules& modules) override;
    void after_tick(const World& world) override;
    void advance(float seconds) override;

private:
    Modules* modules_ = nullptr;
    Speakers* speakers_ = nullptr;
    std::vector<Sound> sounds_;
    /// For a run that draws nothing, and so has no view to say what is crackling.
    EffectsView unseen_;
};

} // namespace romp
