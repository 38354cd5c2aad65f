// Turns blobs into one smooth surface, in screen space (after van der Laan, Green and Sainz, 2009).
// The scene then lights that surface as it would any other.
#pragma once

#include "render/draw_list.hpp"
#include "render/screen_pass.hpp"
#include "render/tier.hpp"

namespace romp {

class LiquidImages {
public:
    LiquidImages(const vulkan::Device& device, const Tier& tier);

    /// The device must be idle.
    void upload(const DrawList& list);
    bool any() const { return count_ > 0; }

    /// Outside any pass. `size` is the scene's, and `frame` holds the `FrameUniforms`.
    void draw(VkCommandBuffer commands, VkExtent2D size, const vulkan::Buffer& frame);
    /// The four pictures that shaders/liquid.frag reads, from `first` on.
    void bind(const vulkan::Layout& layout, std::uint32_t first) const;
    void list_pipelines(vulkan::Agenda& agenda) const;

private:
    struct Set {
        Set(const vulkan::Device& device, VkExtent2D size);

        vulkan::Texture fronts; ///< The depth of the nearest blob.
        /// Sums over the blobs, each by its weight.
        vulkan::Texture colours;
        vulkan::Texture finishes;
        /// Depth, smoothed from one to the other and back.
        std::array<vulkan::Texture, 2> smooth;
        vulkan::Texture normals;
    };

    void splat(VkCommandBuffer commands, const vulkan::LazyPipeline& pipeline,
               const vulkan::Buffer& frame) const;

    const vulkan::Device& device_;
    const Tier& tier_;
    vulkan::Buffer blobs_;
    std::uint32_t count_ = 0;
    bool are_apart_ = false;
    std::unique_ptr<Set> set_;

    vulkan::Layout layout_;
    vulkan::Owned<VkSampler> sampler_;
    vulkan::LazyPipeline find_fronts_;
    vulkan::LazyPipeline add_up_;
    /// Across and then down, with long strides and then with short ones.
    std::array<ScreenPass, 4> smooth_;
    ScreenPass find_normals_;
};

} // namespace romp
