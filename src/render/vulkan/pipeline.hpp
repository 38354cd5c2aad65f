// Pipelines from short recipes, and the layout through which their shaders are handed things.
#pragma once

#include "render/vulkan/buffer.hpp"
#include "render/vulkan/texture.hpp"

namespace romp::vulkan {

/// One set of pushed descriptors, numbered in the order given, and a block of push constants.
class Layout {
public:
    Layout(const Device& device, std::initializer_list<VkDescriptorType> bindings,
           std::uint32_t constants_size,
           VkPipelineBindPoint point = VK_PIPELINE_BIND_POINT_GRAPHICS);

    VkPipelineLayout handle() const { return layout_.get(); }

    // These record into the device's command buffer.
    void bind(std::uint32_t binding, const Buffer& buffer) const;
    void bind(std::uint32_t binding, const Texture& texture, VkSampler sampler) const;

    template <class Constants>
    void push(VkCommandBuffer commands, const Constants& constants) const {
        vkCmdPushConstants(commands, handle(), stages_, 0, sizeof(Constants), &constants);
    }

private:
    VkWriteDescriptorSet write_to(std::uint32_t binding) const;

    const Device& device_;
    VkPipelineBindPoint point_;
    VkShaderStageFlags stages_;
    std::vector<VkDescriptorType> types_;
    Owned<VkDescriptorSetLayout> set_;
    Owned<VkPipelineLayout> layout_;
};

/// What is `unseen` leaves only its depth. What is `cut_out` is solid, and covers as many of a
/// pixel's samples as its alpha says.
enum class Blend : std::uint8_t { none, over, multiply, add, unseen, cut_out };

/// The viewport, scissor, cull mode, front face and depth bias are set while recording.
struct PipelineRecipe {
    std::span<const unsigned char> vertex_shader;
    /// Empty to draw depth alone.
    std::span<const unsigned char> fragment_shader;
    /// The shaders' specialisation constants, by id. Each is 32 bits.
    std::vector<VkBool32> switches;
    std::vector<VkVertexInputBindingDescription> streams;
    std::vector<VkVertexInputAttributeDescription> attributes;

    VkFormat colour_format = VK_FORMAT_UNDEFINED;
    std::uint32_t colour_count = 1; ///< One or two, alike in format and blending.
    VkFormat depth_format = VK_FORMAT_UNDEFINED;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    VkCompareOp depth_test = VK_COMPARE_OP_GREATER_OR_EQUAL;
    bool writes_depth = true;
    bool biases_depth = false;
    Blend blend = Blend::none;
};

Owned<VkPipeline> make_pipeline(const Device& device, const Layout& layout,
                                const PipelineRecipe& recipe);
/// `switches` are as in a recipe.
Owned<VkPipeline> make_compute_pipeline(const Device& device, const Layout& layout,
                                        std::span<const unsigned char> shader,
                                        std::span<const VkBool32> switches);
/// Starts with both sides drawn and counter-clockwise as the front.
void use_pipeline(VkCommandBuffer commands, const Owned<VkPipeline>& pipeline);

/// Filters linearly. `info` need only say what is unusual.
Owned<VkSampler> make_sampler(const Device& device, VkSamplerAddressMode edges,
                              VkSamplerCreateInfo info = {});

} // namespace romp::vulkan
