// Draws Dear ImGui's triangles over the finished picture, and keeps its textures on the GPU.
#pragma once

#include "render/vulkan/pipeline.hpp"

#include <unordered_map>

struct ImDrawData;
struct ImTextureData;

namespace romp {

class Overlay {
public:
    Overlay(vulkan::Device& device, VkFormat colour_format);

    /// Also answers ImGui's requests to make, change and destroy textures. The device must be idle.
    void upload(ImDrawData& data);
    /// `target` is, and stays, `use::colour`.
    void draw(VkCommandBuffer commands, const ImDrawData& data,
              const vulkan::Texture& target) const;

private:
    void answer(ImTextureData& texture);

    vulkan::Device& device_;
    vulkan::Layout layout_;
    vulkan::Owned<VkPipeline> pipeline_;
    vulkan::Owned<VkSampler> sampler_;
    vulkan::Buffer vertices_;
    vulkan::Buffer indices_;
    /// By ImTextureID, which is the address of ImGui's own copy.
    std::unordered_map<std::uint64_t, vulkan::Texture> textures_;
};

} // namespace romp
