// Measures the space round a point by letting rays bounce about in it. Their mean free path and the
// mean absorption of what they meet are all that Eyring's formula needs, so no room has to be
// marked out, and one of any shape will do. A ray that gets away counts as wholly absorbed.
#pragma once

#include "game/hearing/linings.hpp"
#include "game/hearing/sound_rays.hpp"

namespace romp {

struct MeasuredRoom {
    /// The mean distance between bounces, which is four times the volume over the area.
    float free_path = 0;
    Bands absorption{1};
    /// The share of rays that are still there after a few bounces: 0 in a field, and 1 indoors.
    float enclosure = 0;

    /// The side of a cube with the same free path, in metres.
    float size() const { return 1.5f * free_path; }
    /// The seconds that a sound takes to die away by 60 dB.
    Bands decay() const;
    /// The amplitude of the reverberation beside that of a sound nearby, from 0 to 1.
    float wetness() const;
};

MeasuredRoom blend(const MeasuredRoom& from, const MeasuredRoom& to, float amount);

/// Each seed sends the rays on other paths. A path takes up to 16 rays.
MeasuredRoom measure_room(const SoundRays& rays, Vec3 point, int paths, std::uint64_t seed = 0);
/// A quick guess at whether it is worth measuring.
bool is_roofed(const SoundRays& rays, Vec3 point);

} // namespace romp
