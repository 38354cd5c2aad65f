// Times the passes of a frame by the GPU's own clock.
#pragma once

#include "render/render_stats.hpp"
#include "render/vulkan/device.hpp"

namespace romp::vulkan {

/// Does nothing on a GPU that has no clock.
class Stopwatch {
public:
    Stopwatch(const Device& device, std::size_t passes);

    void start(VkCommandBuffer commands);
    /// Marks the end of the next pass.
    void lap(VkCommandBuffer commands);
    /// Fills in the times, if a whole frame has been timed. The device must be idle.
    void read(std::span<PassTime> passes);

private:
    const Device& device_;
    std::vector<std::uint64_t> ticks_;
    Owned<VkQueryPool> queries_;
    std::uint32_t marks_ = 0;
};

} // namespace romp::vulkan
