// Gives each pad and joystick a number that it keeps when it is plugged in again, so that two
// which are alike stay apart.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace romp {

struct KnownDevice {
    std::string name;
    std::string model;  ///< SDL's GUID.
    std::string serial; ///< Cheap devices have none, or all have the same.
    std::string port;   ///< Where it was last plugged in.

    bool operator==(const KnownDevice&) const = default;
};

/// A device's number is its place in the list, counting from 1.
struct DeviceRoll {
    std::vector<KnownDevice> pads;
    std::vector<KnownDevice> joysticks;

    bool operator==(const DeviceRoll&) const = default;
};

/// Finds it among the `known`, or adds it. Gives 0 if every number is `in_use`.
int number_for(const KnownDevice& device, std::vector<KnownDevice>& known,
               const std::set<int>& in_use);

} // namespace romp
