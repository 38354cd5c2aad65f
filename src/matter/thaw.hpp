// How much of a melting prop is left, and where. It is measured as a grid of upright columns.
#pragma once

#include "base/math.hpp"

#include <vector>

namespace romp {

struct Thaw {
    /// Heights are in the frame of its slump, as it began.
    struct Column {
        float low = 0;
        float high = 0;
        float eaten = 0; ///< From 0 to 1.

        void fields(this auto& self, auto&& field) {
            field("low", self.low);
            field("high", self.high);
            field("eaten", self.eaten);
        }
    };

    std::vector<Column> columns; ///< Row by row. Empty until it begins to melt.
    float volume = 0;
    float mass = 0;
    /// The share of it that will have run off once it has melted, and the share that has.
    float runny = 0;
    float run_off = 0;

    void fields(this auto& self, auto&& field) {
        field("columns", self.columns);
        field("volume", self.volume);
        field("mass", self.mass);
        field("runny", self.runny);
        field("run_off", self.run_off);
    }
};

/// Heat that reaches a prop at one place.
struct Scald {
    Vec3 point{};
    float heat = 0; ///< In degrees times cubic metres.
};

/// Some of a prop has turned to liquid.
struct Runoff {
    /// The cubic metres that had run off before, and have now.
    float before = 0;
    float after = 0;
};

} // namespace romp
