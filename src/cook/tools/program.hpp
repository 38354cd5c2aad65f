// Builds the runtime and a game's code into one program. Objects are kept in the larder by what
// went into them, so a second game compiles only its own.
#pragma once

#include "base/error.hpp"
#include "cook/larder.hpp"

#include <stop_token>

namespace romp::cook {

enum class Machine : bool { console, host };

struct ProgramSources {
    std::string lua;                         ///< As `link` gives it.
    std::vector<std::filesystem::path> code; ///< The game's own .cpp files.
    std::filesystem::path folder; ///< The game's, with its src and include. May be empty.
};

struct Program {
    /// In the larder: the console's ELF, with its symbols, or the host's library.
    std::filesystem::path file;
    // The rest are only for the console.
    Bytes image;
    /// Its code and variables, with the stack, the two frames and what a BIOS keeps.
    std::size_t memory = 0;
};

struct Oversight {
    /// Called on the building thread, with steps done and steps in all.
    std::function<void(int done, int total)> progress;
    std::stop_token stop;
};

/// A mistake in the game's C++ is reported at its line.
Result<Program> build_program(Machine machine, const ProgramSources& sources, const Larder& larder,
                              const Oversight& oversight = {});

/// Gives a folder in the larder that has Romp's own boot ROM under each name that emulators seek.
Result<std::filesystem::path> build_boot_rom(const Larder& larder, const Oversight& oversight = {});

} // namespace romp::cook
