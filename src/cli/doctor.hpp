// `romp doctor`: what this computer has and lacks, and what follows from that.
#pragma once

#include <string>

namespace romp {

std::string examine_machine();

} // namespace romp
