// The program, from its arguments to its exit status.
#pragma once

#include <string>
#include <vector>

namespace romp {

/// 0 when all went well, 1 when an error was reported, and 2 for wrong usage.
int run_command_line(std::vector<std::string> arguments);

} // namespace romp
