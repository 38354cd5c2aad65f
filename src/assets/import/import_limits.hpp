// How much a model file may ask of the machine.
#pragma once

#include "base/files.hpp"

namespace romp {

struct ImportLimits {
    std::size_t bytes = 256 * megabyte; ///< Of the file, with its buffers or material library.
    std::size_t triangles = 2'000'000;
    std::size_t polygon_corners = 2'000;
    float metres = 10'000; ///< Along any side.
};

} // namespace romp
