// The sounds and animations that scripts can ask for by name.
#pragma once

#include <array>
#include <string_view>

namespace romp {

inline constexpr auto sound_names = std::to_array<std::string_view>(
    {"bonk",   "wood",    "stone",   "metal",   "glass", "rubber",  "dirt",    "plastic", "boing",
     "spring", "click",   "coin",    "fanfare", "burst", "fizz",    "boom",    "creak",   "whirr",
     "splat",  "whoosh",  "pop",     "cheer",   "bark",  "baa",     "moo",     "oink",    "neigh",
     "cluck",  "chitter", "squeak",  "whistle", "crack", "crumble", "shatter", "smash",   "clang",
     "bang",   "ignite",  "crackle", "sizzle",  "sigh",  "ding",    "splash",  "glug",    "putt",
     "bell",   "knock",   "clap",    "snap",    "buzz"});

/// Of the files in a game's sounds folder.
inline constexpr auto sound_endings =
    std::to_array<std::string_view>({".wav", ".ogg", ".flac", ".mp3"});

/// The music that needs no file.
inline constexpr auto tune_names = std::to_array<std::string_view>({"sunny", "bouncy", "calm"});

/// Those that can go on for as long as an effect does.
inline constexpr auto lasting_sound_names = std::to_array<std::string_view>({"crackle", "sizzle"});

inline constexpr auto animation_names = std::to_array<std::string_view>(
    {"bounce", "press", "fire", "spin", "stop", "cheer", "fizz", "ring"});

} // namespace romp
