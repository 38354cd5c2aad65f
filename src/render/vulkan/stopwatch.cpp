#include "render/vulkan/stopwatch.hpp"

namespace romp::vulkan {

Stopwatch::Stopwatch(const Device& device, std::size_t passes)
    : device_(device), ticks_(passes + 1),
      queries_(make(device.handle(),
                    {.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                     .queryType = VK_QUERY_TYPE_TIMESTAMP,
                     .queryCount = count_of(ticks_)},
                    vkCreateQueryPool, vkDestroyQueryPool)) {}

void Stopwatch::start(VkCommandBuffer commands) {
    vkCmdResetQueryPool(commands, queries_.get(), 0, count_of(ticks_));
    marks_ = 0;
    lap(commands);
}

void Stopwatch::lap(VkCommandBuffer commands) {
    if (device_.gpu().timestamp_bits > 0) {
        vkCmdWriteTimestamp2(commands, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, queries_.get(),
                             marks_++);
    }
}

void Stopwatch::read(std::span<PassTime> passes) {
    if (marks_ != ticks_.size()) {
        return;
    }
    marks_ = 0;
    check(vkGetQueryPoolResults(device_.handle(), queries_.get(), 0, count_of(ticks_),
                                std::span(ticks_).size_bytes(), ticks_.data(),
                                sizeof(std::uint64_t), VK_QUERY_RESULT_64_BIT));
    const Gpu& gpu = device_.gpu();
    const std::uint64_t valid_bits = ~std::uint64_t{0} >> (64 - gpu.timestamp_bits);
    for (std::size_t pass = 0; pass < passes.size(); ++pass) {
        const auto elapsed = static_cast<double>((ticks_[pass + 1] - ticks_[pass]) & valid_bits);
        passes[pass].milliseconds = elapsed * gpu.properties.limits.timestampPeriod / 1e6;
    }
}

} // namespace romp::vulkan
