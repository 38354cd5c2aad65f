// A pass that works out every pixel of a picture from the frame's uniforms and other pictures.
#pragma once

#include "render/switches.hpp"
#include "render/vulkan/lazy_pipeline.hpp"
#include "render/vulkan/pipeline.hpp"

namespace romp {

class ScreenPass {
public:
    struct Recipe {
        std::span<const unsigned char> shader;
        VkFormat format = VK_FORMAT_UNDEFINED;
        vulkan::Blend blend = vulkan::Blend::none;
        VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
        Switches switches;
    };

    ScreenPass(const vulkan::Device& device, const Recipe& recipe);

    /// `target` must be as `use::colour`, and the one or two `sources` as `use::sampled`.
    void draw(VkCommandBuffer commands, const vulkan::Texture& target, const vulkan::Buffer& frame,
              std::initializer_list<const vulkan::Texture*> sources = {});
    /// Replaces the whole of `target`, whatever it was used as, and leaves it as `use::sampled`.
    void fill(VkCommandBuffer commands, const vulkan::Texture& target, const vulkan::Buffer& frame,
              std::initializer_list<const vulkan::Texture*> sources = {});

    const vulkan::LazyPipeline& pipeline() const { return pipeline_; }

private:
    Recipe recipe_;
    vulkan::Layout layout_;
    vulkan::LazyPipeline pipeline_;
    vulkan::Owned<VkSampler> sampler_;
};

} // namespace romp
