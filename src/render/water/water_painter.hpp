// Draws the sea and the ponds over what is behind them, and the murk that an eye under them sees.
#pragma once

#include "render/scene_pipelines.hpp"
#include "render/vulkan/buffer.hpp"

#include <memory>

namespace romp {

struct DrawnWater;

/// It makes nothing until there is water to draw.
class WaterPainter {
public:
    WaterPainter(vulkan::Device& device, const Tier& tier)
        : device_(device), is_rich_(tier.is_rich) {}

    /// Null for none. The device must be idle.
    void upload(std::shared_ptr<const DrawnWater> water);
    bool has_any() const { return water_ != nullptr; }
    /// No water is higher. There must be some.
    float highest() const;
    /// The plainest quality shows nothing deep through the sea, and so need draw no ground there.
    float lowest_seen() const;
    bool hides_lawn() const;
    bool covers_eye() const;
    /// What is behind it, and the scene's light, must be bound.
    void draw(VkCommandBuffer commands, ScenePipelines& pipelines, const Switches& switches) const;
    static void list_pipelines(ScenePipelines& pipelines, const Switches& switches,
                               vulkan::Agenda& agenda);

private:
    struct Buffers {
        vulkan::Buffer indices;
        vulkan::Buffer water;
        vulkan::Buffer shoals;
    };

    std::uint32_t stride() const { return is_rich_ ? 1 : 2; }

    vulkan::Device& device_;
    bool is_rich_;
    std::uint32_t index_count_ = 0;
    std::shared_ptr<const DrawnWater> water_;
    std::unique_ptr<Buffers> buffers_;
};

} // namespace romp
