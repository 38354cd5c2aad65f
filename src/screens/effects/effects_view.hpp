// Remembers what has given off particles, for as far back as time can be wound, and so can put any
// moment's on a draw list.
#pragma once

#include "audio/sound.hpp"
#include "base/ids.hpp"
#include "render/draw_list.hpp"
#include "screens/effects/effect_source.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace romp {

class World;

/// An unknown effect, or a source with a NaN, does nothing.
class EffectsView {
public:
    EffectsView();
    ~EffectsView();
    EffectsView(const EffectsView&) = delete;
    EffectsView& operator=(const EffectsView&) = delete;

    /// Call after every tick, before the three below. It shows the world's own bursts and emitters.
    void follow(const World& world);
    void burst(std::string_view effect, const EffectSource& source);
    /// Call in each tick for as long as `thing` gives it off.
    void emit(ThingId thing, std::string_view effect, const EffectSource& source);

    /// Forgets what came after the world's present.
    void go_back(const World& world);
    void clear();
    /// Lets the bursts that are out fly on while the world is held still.
    void hurry_bursts(float seconds);

    /// The particles and their light, `blend` of the way from the tick before `tick` to it.
    void draw(DrawList& list, Tick tick, float blend) const;
    /// Those of the last tick.
    std::span<const LastingSound> sounds() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace romp
