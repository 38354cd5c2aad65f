// How a game lies on its disc and in memory: the head of its program, and a file for each level.
#pragma once

#include "common.hpp"

#include <array>

namespace romp::console::format {

inline constexpr std::uint32_t sector_size = 2048;
constexpr std::uint32_t sectors_for(std::size_t bytes) {
    return static_cast<std::uint32_t>((bytes + sector_size - 1) / sector_size);
}

inline constexpr std::uint32_t main_memory = 2 * 1024 * 1024;
/// What is below this belongs to the BIOS.
inline constexpr std::uint32_t load_address = 0x8001'0000;
inline constexpr std::uint32_t stack_size = 48 * 1024;
/// Where the stack ends, and so all else does.
inline constexpr std::uint32_t stack_bottom = 0x8000'0000 + main_memory - stack_size;
/// Of one frame's ordering table and packets. There are two, just below the stack.
inline constexpr std::uint32_t frame_memory = 136 * 1024;

/// The first bytes of the program.
struct ProgramHead {
    std::array<std::uint32_t, 2> jump{};
    std::uint32_t end = 0; ///< The address after its last variable.
    /// Unless this is 0, there is no disc, and the first level's file is at `end`.
    std::uint32_t has_level = 0;
};

/// The first sector of a PS-X EXE.
struct ExeHead {
    std::array<char, 16> tag{'P', 'S', '-', 'X', ' ', 'E', 'X', 'E'};
    std::uint32_t entry = 0;
    std::uint32_t global_pointer = 0;
    std::uint32_t address = 0;
    std::uint32_t size = 0;
    std::array<std::uint32_t, 4> unused{};
    std::uint32_t stack = 0;
};

/// The first sector of a level's file. Its parts follow in this order, each in whole sectors.
struct LevelHead {
    std::uint32_t video = 0; ///< Each is a size in bytes.
    std::uint32_t sound = 0;
    std::uint32_t picture = 0;
    std::uint32_t play = 0;
};

inline constexpr int most_levels = 1000;
/// "LEVEL000.DAT" for the first.
constexpr std::array<char, 12> level_file_name(int number) {
    const auto digit = [number](int unit) { return static_cast<char>('0' + number / unit % 10); };
    return {'L', 'E', 'V', 'E', 'L', digit(100), digit(10), digit(1), '.', 'D', 'A', 'T'};
}

} // namespace romp::console::format
