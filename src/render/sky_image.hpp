// The light of the sky from every direction, blurred for each roughness. It is drawn again only
// when the sky changes.
#pragma once

#include "render/day_colours.hpp"
#include "render/screen_pass.hpp"

namespace romp {

class SkyImage {
public:
    explicit SkyImage(const vulkan::Device& device);

    /// Outside any pass. `frame` holds the `FrameUniforms`, and those hold `day`.
    void refresh(VkCommandBuffer commands, const vulkan::Buffer& frame, const DayColours& day);
    void bind(const vulkan::Layout& layout, std::uint32_t binding) const;

private:
    vulkan::Texture maps_;
    vulkan::Owned<VkSampler> sampler_;
    ScreenPass gather_;
    std::optional<DayColours> shown_;
};

} // namespace romp
