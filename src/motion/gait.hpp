// The patterns in which feet fall, and which of them suits a speed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace romp {

enum class Gait : std::uint8_t {
    walk,
    run,
    trot,
    gallop,
    pace,
    canter,
    bound,
    wave,
    tripod,
    pronk
};

inline constexpr auto gait_names = std::to_array<std::string_view>(
    {"walk", "run", "trot", "gallop", "pace", "canter", "bound", "wave", "tripod", "pronk"});

struct Footfalls {
    std::size_t legs = 0;
    Gait gait = Gait::walk;
    /// The share of a cycle at which each foot lands, from front to back and left before right.
    std::array<float, 8> phases{};
    float duty = 0; ///< The share of a cycle for which it stays down.
    /// The Froude number from which it is chosen. Negative for one that has to be asked for.
    float from_froude = -1;
};

/// Null if so many legs have no such gait.
const Footfalls* footfalls_of(std::size_t legs, Gait gait);
/// Animals of every size change gait at the same Froude number, v² / (g × hip height).
const Footfalls& footfalls_at(std::size_t legs, float hip_height, float speed);
/// Long enough for a stride of 0.8 legs, within what the leg's own pendulum allows.
float cycle_seconds(float hip_height, float speed, float duty);

} // namespace romp
