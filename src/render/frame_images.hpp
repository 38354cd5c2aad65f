// What the scene is drawn on, and how its edges are smoothed on the way to the finished picture.
#pragma once

#include "render/quality.hpp"
#include "render/vulkan/pipeline.hpp"

namespace romp {

class FrameImages {
public:
    FrameImages(const vulkan::Device& device, VkFormat colour_format, Quality quality);

    /// Fills in the formats and sample count of a pipeline that draws here.
    vulkan::PipelineRecipe fit(vulkan::PipelineRecipe recipe) const;

    /// Starts a pass on a transparent picture, with the depth at 0. The device must be idle.
    void begin(VkCommandBuffer commands, const vulkan::Texture& target);
    /// Leaves the picture in `target`, as `use::colour`.
    void end(VkCommandBuffer commands, const vulkan::Texture& target) const;

private:
    void resize(VkExtent2D size);
    bool multisampled() const { return samples_ != VK_SAMPLE_COUNT_1_BIT; }

    const vulkan::Device& device_;
    VkFormat colour_format_;
    VkSampleCountFlagBits samples_;
    std::unique_ptr<vulkan::Texture> colour_;
    std::unique_ptr<vulkan::Texture> depth_;
    /// A frame's, set aside while a smaller picture is drawn between two frames.
    std::unique_ptr<vulkan::Texture> spare_colour_;
    std::unique_ptr<vulkan::Texture> spare_depth_;

    vulkan::Layout filter_layout_;
    vulkan::Owned<VkPipeline> edge_filter_;
    vulkan::Owned<VkSampler> sampler_;
};

} // namespace romp
