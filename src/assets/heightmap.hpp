// A grey picture of heights, and its way in and out of a PNG with 16 bits a pixel.
#pragma once

#include "base/error.hpp"
#include "base/math.hpp"

#include <filesystem>
#include <vector>

namespace romp {

struct Heightmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint16_t> greys; ///< Top row first.
    /// The metres that black and white stand for, which a file says only if Romp wrote it.
    std::optional<Vec2> range;
};

/// Any PNG will do. Its greys are taken as they are, whatever it says of its gamma.
Result<Heightmap> load_heightmap(const std::filesystem::path& path);
Result<> save_heightmap(const Heightmap& map, const std::filesystem::path& path);

} // namespace romp
