// What this machine can draw with.
#pragma once

#include "base/error.hpp"

#include <optional>
#include <vector>

namespace romp {

struct GpuInfo {
    std::string name;
    std::string driver;
    std::string api_version;
    bool is_software = false;
    bool is_a_card = false; ///< It has memory of its own, and isn't part of the processor.
    std::uint32_t video_megabytes = 0;
    /// Those of `VkPhysicalDeviceFeatures` that it has, by their names there.
    std::vector<std::string> features;
    /// Why Romp can't draw with it, such as "it has no Vulkan 1.3". Empty when it can.
    std::string obstacle;
};

struct GpuSurvey {
    std::vector<GpuInfo> gpus;
    /// The one that would be used, if any will do.
    std::optional<std::size_t> chosen;
    bool has_validation_layer = false;
};

/// Lets Vulkan find the software driver and the validation layer that Romp was built with, beside
/// the machine's own. Call it before making a window, because SDL looks for a driver then.
void offer_bundled_drivers();

/// Fails when there is no Vulkan driver at all.
Result<GpuSurvey> survey_gpus();

} // namespace romp
