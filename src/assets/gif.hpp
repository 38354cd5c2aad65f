// Turns a row of pictures into an animated GIF that loops for ever.
#pragma once

#include "assets/image.hpp"

#include <filesystem>
#include <span>

namespace romp {

/// There must be at least one frame, and all of one size. Their alpha is ignored.
Result<> save_gif(std::span<const Image> frames, int hundredths_of_a_second_each,
                  const std::filesystem::path& path);

} // namespace romp
