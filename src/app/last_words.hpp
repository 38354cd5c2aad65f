// Tells someone who has no terminal why their window is about to close.
#pragma once

#include "base/error.hpp"

namespace romp {

/// In a box of the desktop's own, which needs no graphics card. Returns when it is dismissed.
void show_last_words(const Error& error);

} // namespace romp
