// The connection to Vulkan: its drivers, its validation layer, and the GPUs that they offer.
#pragma once

#include "base/log.hpp"
#include "render/gpu_info.hpp"
#include "render/vulkan/handle.hpp"

#include <span>

namespace romp::vulkan {

struct Gpu {
    VkPhysicalDevice handle = nullptr;
    VkPhysicalDeviceProperties properties{};
    VkPhysicalDeviceFeatures features{};
    /// Draws, and presents to the surface if there is one.
    std::uint32_t queue_family = 0;
    std::uint32_t timestamp_bits = 0;
    GpuInfo info;
};

class Loader {
public:
    /// With a `validation_log`, the validation layer is on and reports there.
    Loader(std::span<const char* const> extensions, Log* validation_log);

    VkInstance instance() const { return instance_.get(); }
    /// Best first, with those that won't do at the end. `surface` may be null.
    std::vector<Gpu> gpus(VkSurfaceKHR surface) const;

private:
    Owned<VkInstance> instance_;
    Owned<VkDebugUtilsMessengerEXT> messenger_;
};

} // namespace romp::vulkan
