// What a GPU offers, in the terms that a game's requirements use.
#pragma once

#include <vulkan/vulkan.h>

#include <string>
#include <vector>

namespace romp::vulkan {

/// Of those that it has.
std::vector<std::string> names_of(const VkPhysicalDeviceFeatures& features);
std::uint32_t video_megabytes_of(VkPhysicalDevice gpu);

} // namespace romp::vulkan
