// What the operating system knows about an input device, beyond what SDL says.
#pragma once

#include <string>

namespace romp::os {

/// Names the socket that the device at `path` is plugged into. Unlike the path, that is the same
/// the next time. It gives the path if the socket isn't known.
std::string port_of_device(const std::string& path);

} // namespace romp::os
