// Finishes a picture that was drawn on a transparent background.
#pragma once

#include "assets/image.hpp"

namespace romp {

/// Halves a picture whose colours are multiplied by their alpha, and gives it straight alpha.
/// Clear pixels take the colour of their neighbours, so that filtering draws no dark fringe.
Image cut_out(const Image& double_size);

} // namespace romp
