// Romp's gameplay API for C++. A game includes this, and defines `romp::start`.
#pragma once

#ifdef ROMP_CONSOLE
#include "console_operations.hpp"
#else
#include "operations.hpp"
#endif
#include "state.hpp"

namespace romp::inline v1 {

/// Called as each level begins, as a script's top level is.
void start();

} // namespace romp::inline v1

#ifndef ROMP_CONSOLE
extern "C" [[gnu::used,
             gnu::visibility("default")]] inline void romp_start_v1(const romp::abi::Host& host) {
    romp::detail::host = &host;
    romp::start();
}
#endif
