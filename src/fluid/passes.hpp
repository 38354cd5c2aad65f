// The solver's passes. Each works on one batch of drops, side by side: eight, or one alone.
#pragma once

#include "fluid/banks.hpp"
#include "fluid/grid.hpp"

namespace romp::fluid {

inline constexpr int substeps = 4;

/// The drops during a tick, in the grid's order.
struct Batches {
    /// A wall as the tick begins.
    struct Plane {
        Record side;   ///< Its normal, and how far along that a drop's middle may come.
        Record motion; ///< Its velocity, and the speed that it has given the drop.
    };
    /// The most that any drop of a batch has.
    struct Counts {
        std::uint8_t neighbours = 0;
        std::uint8_t walls = 0;
    };

    /// Makes room for whole batches, and then for the drop that is too far away to matter.
    void resize(std::size_t drops);
    std::uint16_t nobody() const { return static_cast<std::uint16_t>(places.size() - 1); }

    std::vector<Record> places;  ///< With `Drop::hold`.
    std::vector<Record> pressed; ///< The same places, with how hard each pushes.
    std::vector<Record> motions; ///< Velocity and temperature.
    /// Thickness, grip on a wall, cohesion, and 1 unless it has set.
    std::vector<Record> manners;
    std::vector<Neighbours> neighbours;
    std::array<std::vector<Plane>, most_walls> planes;
    std::vector<std::array<BodyId, most_walls>> bodies;
    std::vector<Counts> counts; ///< At the place of each batch's first drop.
};

struct Work {
    std::span<const Drop> before;
    std::span<Drop> after;
    std::span<const Liquid> liquids;
    const Grid& grid;
    const Banks& banks;
    Batches& batches;
};

template <class F>
struct Passes {
    /// Finds their neighbours and walls, and lets them fall for the first substep.
    static void begin(const Work& work, std::size_t first);
    /// Finds how crowded each is.
    static void weigh(const Work& work, std::size_t first, int substep);
    /// Moves them apart and out of the walls, and lets them fall for the next substep.
    static void spread(const Work& work, std::size_t first, int substep);
    /// Shares velocity and heat among neighbours, and writes the drops.
    static void finish(const Work& work, std::size_t first);
};

} // namespace romp::fluid
