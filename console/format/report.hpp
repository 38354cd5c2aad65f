// What a running game says about itself, in a block of its memory that an emulator can be asked
// for. Every count is since it started, and wraps round.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace romp::console::format {

inline constexpr std::uint32_t cycles_a_second = 33'868'800;

/// As `console::Pad`.
struct PadState {
    std::uint16_t held = 0;
    std::int8_t left_x = 0;
    std::int8_t left_y = 0;
    std::int8_t right_x = 0;
    std::int8_t right_y = 0;
    bool is_plugged_in = false;
    std::uint8_t spare = 0;

    bool operator==(const PadState&) const = default;
};
using PadStates = std::array<PadState, 4>;

/// `Progress` as one tick left it. Numbers are 16.16.
struct TickReport {
    std::int32_t level = 0;
    std::int32_t now = 0;
    std::uint32_t hash = 0;
    std::int32_t phase = 0; ///< Playing, won or lost.
    std::int32_t score = 0;
    std::array<std::int32_t, 3> walker{};
    std::uint32_t view = 0;   ///< The camera's yaw.
    std::uint32_t cycles = 0; ///< That `game::tick` took. Always 0 on the host.
};

struct Report {
    static constexpr std::array<std::uint32_t, 2> magic{0x706d'6f52, 0x7470'6552};

    std::array<std::uint32_t, 2> tag{};
    std::uint32_t address = 0; ///< Its own, which tells it from a stray copy of the tag.

    std::uint32_t vblanks = 0;
    std::uint32_t samples = 0; ///< Of the pads. Each becomes just one tick.
    /// Vblanks with no sample, because the ticks had fallen too far behind.
    std::uint32_t missed_samples = 0;
    std::uint32_t ticks = 0;
    std::uint32_t frames = 0;    ///< That have been shown.
    std::uint32_t triangles = 0; ///< Of the world, that were sent to the GPU. A quad is two.
    std::uint32_t lit_textured_triangles = 0;
    std::uint32_t crowded_frames = 0; ///< They ran out of memory, so something was left out.
    // These three take in any interrupts.
    std::uint32_t tick_cycles = 0;
    std::uint32_t draw_cycles = 0;
    std::uint32_t gpu_cycles = 0;
    /// Where the processor met something that it couldn't do. 0 if it hasn't.
    std::uint32_t crashed_at = 0;

    PadStates pads{};                    ///< Of the last tick.
    std::array<TickReport, 16> recent{}; ///< By the tick's number, round and round.
    std::uint32_t printed_size = 0;
    std::array<char, 8192> printed{}; ///< Round and round.
};

/// The runtime, built for a PC, is a library with one function that takes this, and plays a tick.
struct HostTick {
    static constexpr const char* function = "romp_console_tick";
    static constexpr std::size_t sound_samples = std::size_t{2} * 44'100 / 60;

    const std::byte* disc = nullptr; ///< 2,048 bytes to a sector.
    std::size_t disc_size = 0;
    PadStates pads{};
    bool wants_picture = false;

    const Report* report = nullptr;
    const std::uint16_t* pixels = nullptr; ///< 1,024 to a row, as video memory has them.
    int width = 0;
    int height = 0;
    std::array<std::int16_t, sound_samples> sound{}; ///< Left and right by turns.
};

} // namespace romp::console::format
