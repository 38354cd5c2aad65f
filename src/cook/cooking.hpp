// Cooks a whole game, and says whether it fits.
#pragma once

#include "cook/budgets.hpp"
#include "cook/play/casting.hpp"
#include "cook/tools/program.hpp"

namespace romp::cook {

struct Kitchen {
    Machine machine = Machine::console;
    Larder larder = Larder::of_user();
    /// Called on the cooking thread with what is being done, and how far all is, from 0 to 1.
    std::function<void(const std::string& doing, float share)> progress;
    std::stop_token stop;
};

struct CookedGame {
    std::string title;
    std::vector<Snag> snags;
    /// For each level. Empty if a snag stopped the cooking.
    std::vector<std::vector<Budget>> budgets;
    // These are whole only if it is fit.
    Program program;
    std::vector<Bytes> level_files;
    std::filesystem::path boot_roms; ///< Their folder in the larder. Empty for the host.
    /// Of meshes, sounds and the like.
    int made = 0;
    int reused = 0;

    bool is_fit() const { return std::ranges::none_of(snags, &Snag::is_fatal); }
    /// For the host, it has no program on it.
    Bytes disc() const;
};

/// Whatever goes wrong is a snag.
CookedGame cook_game(const GameIngredients& game, Kitchen kitchen = {});

struct DiscFiles {
    std::filesystem::path cue;
    /// Nothing if the first level doesn't fit in memory beside the program's file.
    std::optional<std::filesystem::path> exe;
};

/// Writes a fit game's .cue, .bin and .exe into `folder`, with Romp's boot ROM for an emulator that
/// has no BIOS. It touches nothing else there.
Result<DiscFiles> write_disc(const CookedGame& game, const std::filesystem::path& folder);

} // namespace romp::cook
