#include "render/vulkan/stopwatch.hpp"

namespace romp::vulkan {

Stopwatch::Stopwatch(const Device& device)
    : device_(device), queries_(make(device.handle(),
                                     {.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                      .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                      .queryCount = most_laps},
                                     vkCreateQueryPool, vkDestroyQueryPool)) {}

void Stopwatch::start(VkCommandBuffer commands) {
    vkCmdResetQueryPool(commands, queries_.get(), 0, most_laps);
    laps_.clear();
    lap(commands, "");
}

void Stopwatch::lap(VkCommandBuffer commands, std::string_view pass) {
    if (device_.gpu().timestamp_bits > 0) {
        vkCmdWriteTimestamp2(commands, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, queries_.get(),
                             count_of(laps_));
        laps_.push_back(pass);
    }
}

void Stopwatch::read(std::span<PassTime> passes) {
    if (laps_.empty()) {
        return;
    }
    std::array<std::uint64_t, most_laps> ticks{};
    check(vkGetQueryPoolResults(device_.handle(), queries_.get(), 0, count_of(laps_), sizeof ticks,
                                ticks.data(), sizeof(std::uint64_t), VK_QUERY_RESULT_64_BIT));
    const Gpu& gpu = device_.gpu();
    const std::uint64_t valid_bits = ~std::uint64_t{0} >> (64 - gpu.timestamp_bits);
    for (PassTime& pass : passes) {
        std::uint64_t elapsed = 0;
        for (std::size_t lap = 1; lap < laps_.size(); ++lap) {
            elapsed +=
                laps_[lap] == pass.name ? (ticks.at(lap) - ticks.at(lap - 1)) & valid_bits : 0;
        }
        pass.milliseconds =
            static_cast<double>(elapsed) * gpu.properties.limits.timestampPeriod / 1e6;
    }
    laps_.clear();
}

} // namespace romp::vulkan
