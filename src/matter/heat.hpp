// The one heat model. Everything has a temperature, which cools toward the air's and is warmed by
// flames nearby. Past one figure of its material it burns, and past another it melts.
#pragma once

#include "matter/stuff.hpp"

namespace romp {

/// Temperatures are in degrees Celsius.
inline constexpr struct {
    float air = 20;
    float flame = 800;
    float hottest = 3000;
    /// What is cooler than this warms nothing, so stone never passes a fire on.
    float radiant = 700;
    /// The share of the difference that is closed in a second: touching a flame, and in the air.
    float warming = 0.2f;
    float cooling = 0.12f;
    /// How far a flame warms things: in still air, and more overhead and for each m/s downwind.
    float reach = 0.75f;
    float reach_overhead = 0.6f;
    float reach_downwind = 0.13f;
    float farthest = 2.5f; ///< Times the usual.
    /// The degrees past its melting point that it takes to melt a crate's worth.
    float latent = 700;
    float quickest_melt = 1.5f;   ///< In seconds.
    float torch_seconds = 5;      ///< That Melt takes over a crate.
    float torch_softens_at = 240; ///< What has no melting point of its own.
    /// A burning prop keeps its form for this share of its time.
    float stands_for = 0.5f;
} heat_tuning;

/// The state of one thing that isn't simply cold and unharmed.
struct Warmth {
    enum class Change : std::uint8_t { none, caught_fire, burnt_out, melted };

    float temperature = heat_tuning.air;
    /// How much of it has gone each way, from 0 to 1.
    float burnt = 0;
    float molten = 0;
    bool burning = false;
    bool torched = false; ///< Something keeps it hot until it has melted, whatever it is made of.
    bool melting = false;

    /// `bulk` is its size against a crate's.
    Change advance(const Stuff& stuff, float bulk, float seconds);
    /// `exposure` is from `exposure_to`.
    void warm(float source_temperature, float exposure, const Stuff& stuff, float seconds);
    void quench();
    bool is_radiant() const { return burning || temperature > heat_tuning.radiant; }
    bool is_settled() const { return !burning && !torched && temperature < heat_tuning.air + 1; }

    /// From 0 to 1: how high its flames are, how brightly it glows, and how far it has sunk.
    float flames() const;
    float glow(const Stuff& stuff) const;
    float slump() const;

    void fields(this auto& self, auto&& field) {
        field("temperature", self.temperature);
        field("burnt", self.burnt);
        field("molten", self.molten);
        field("burning", self.burning);
        field("torched", self.torched);
        field("melting", self.melting);
    }
};

/// From 0 to 1, for what is `gap` metres from a flame of that `bulk`, in the direction `way`.
float exposure_to(float gap, Vec3 way, float bulk, Vec3 wind);
/// The farthest that such a flame warms anything.
float reach_of_heat(float bulk, Vec3 wind);
/// A size against a crate's, kept within what makes for good play.
float bulk_of(Vec3 size);

} // namespace romp
