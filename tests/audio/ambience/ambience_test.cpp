#include "audio/ambience/ambient_loops.hpp"

#include <gtest/gtest.h>

namespace romp {

TEST(Ambience, EachLoopIsHeardAndHasNoClickAtItsSeam) {
    for (std::size_t kind = 0; kind < ambient_names.size(); ++kind) {
        const Samples loop = synthesise_ambient(static_cast<Ambient>(kind));
        EXPECT_GT(peak_of(loop), 0.03f) << ambient_names.at(kind);
        // The step across the seam is no bigger than those beside it.
        float biggest = 1e-4f;
        for (std::size_t at = 1; at < 200; ++at) {
            biggest = std::max({biggest, std::abs(loop[at] - loop[at - 1]),
                                std::abs(loop[loop.size() - at] - loop[loop.size() - at - 1])});
        }
        EXPECT_LT(std::abs(loop.front() - loop.back()), 1.5f * biggest) << ambient_names.at(kind);
    }
}

} // namespace romp
