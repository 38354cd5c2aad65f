#include "input/device_roll.hpp"

#include "input/binding.hpp"

namespace romp {

int number_for(const KnownDevice& device, std::vector<KnownDevice>& known,
               const std::set<int>& in_use) {
    const auto first_free = [&](const auto& fits) {
        for (int number = 1; number <= std::ssize(known); ++number) {
            if (!in_use.contains(number) && fits(known[number - 1])) {
                return number;
            }
        }
        return 0;
    };
    const auto is_alike = [&](const KnownDevice& other) {
        return other.model == device.model && other.serial == device.serial;
    };
    int number = first_free(
        [&](const KnownDevice& other) { return is_alike(other) && other.port == device.port; });
    number = number > 0 ? number : first_free(is_alike);
    if (number == 0 && std::ssize(known) < most_devices) {
        known.emplace_back();
        number = static_cast<int>(known.size());
    }
    number = number > 0 ? number : first_free([](const KnownDevice&) { return true; });
    if (number > 0) {
        known[number - 1] = device;
    }
    return number;
}

} // namespace romp
