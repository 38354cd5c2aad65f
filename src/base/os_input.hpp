// Standard input, for a program that can't stop to wait for it.
#pragma once

#include <string>

namespace romp::os {

/// What has been typed since the last call, which may end in the middle of a line.
std::string read_standard_input();

} // namespace romp::os
