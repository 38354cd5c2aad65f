// Times the passes of a frame by the GPU's own clock.
#pragma once

#include "render/render_stats.hpp"
#include "render/vulkan/device.hpp"

namespace romp::vulkan {

/// Does nothing on a GPU that has no clock.
class Stopwatch {
public:
    explicit Stopwatch(const Device& device);

    void start(VkCommandBuffer commands);
    /// Puts the time since the last lap down to a pass. The name must outlast the frame.
    void lap(VkCommandBuffer commands, std::string_view pass);
    /// Fills in the times, if a frame has been timed. The device must be idle.
    void read(std::span<PassTime> passes);

private:
    static constexpr std::uint32_t most_laps = 16;

    const Device& device_;
    Owned<VkQueryPool> queries_;
    std::vector<std::string_view> laps_;
};

} // namespace romp::vulkan
