// How this copy of Romp came to be here, and so where the things that came with it are.
#pragma once

#include <filesystem>
#include <optional>

namespace romp {

struct Installation {
    using Path = std::filesystem::path;

    Path program;
    Path libraries;
    /// The conda environment that a checkout's build runs in, with its compiler.
    std::optional<Path> environment;
    /// The folder of RompConfig.cmake, for C++ games.
    std::optional<Path> cmake_package;
    /// For an exported program, the one game that it plays.
    std::optional<Path> game;

    static Installation here();

    /// Where an exported game's C++ is, from its program's folder.
    static constexpr const char* built_code = "lib/libgame.so";
};

} // namespace romp
