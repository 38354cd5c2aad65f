#include "base/os_devices.hpp"

#include <filesystem>
#include <fstream>

namespace romp::os {

std::string port_of_device(const std::string& path) {
    const std::string node = std::filesystem::path(path).filename().string();
    const bool is_raw = node.starts_with("hidraw");
    const std::string_view key = is_raw ? "HID_PHYS=" : "PHYS=";
    std::ifstream facts((is_raw ? "/sys/class/hidraw/" : "/sys/class/input/") + node +
                        "/device/uevent");
    for (std::string line; std::getline(facts, line);) {
        std::erase(line, '"');
        if (line.starts_with(key) && line.size() > key.size()) {
            return line.substr(key.size());
        }
    }
    return path;
}

} // namespace romp::os
