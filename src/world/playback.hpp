// A clip that a thing is playing. Where it has got to follows from the clock alone, so nothing is
// changed tick by tick, and a rewound thing looks just as it did.
#pragma once

#include "base/ids.hpp"

#include <string>

namespace romp {

struct Playback {
    std::string clip; ///< Empty to go back to what it does with none.
    /// The block and asset that the clip is borrowed from. Empty for one of its own.
    std::string lender;
    std::string lender_asset;
    Tick began = 0;
    float start = 0; ///< How far into the clip it was then.
    float speed = 1;
    float fade_seconds = 0;
    bool loops = true;

    // `now` is the world's clock, in seconds.
    /// How much of the clip has gone by, counting every time round.
    double played(double now) const;
    /// Where it is in a clip of this `length`. One that doesn't loop is held at its end.
    float seconds_into(float length, double now) const;
    /// From 0 to 1, how far it has faded in over those before it.
    float amount(double now) const;

    bool operator==(const Playback&) const = default;

    void fields(this auto& self, auto&& field) {
        field("clip", self.clip);
        field("lender", self.lender);
        field("lender_asset", self.lender_asset);
        field("began", self.began);
        field("start", self.start);
        field("speed", self.speed);
        field("fade_seconds", self.fade_seconds);
        field("loops", self.loops);
    }
};

constexpr double clock_at(Tick tick) {
    return static_cast<double>(tick) / ticks_per_second;
}

} // namespace romp
