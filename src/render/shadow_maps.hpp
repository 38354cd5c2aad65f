// The depths that the sun and the nearest lamps see.
#pragma once

#include "render/model_painter.hpp"

namespace romp {

class ShadowMaps {
public:
    ShadowMaps(const vulkan::Device& device, const Tier& tier);

    /// Outside any pass, with all bound that the painter's models need.
    void draw(VkCommandBuffer commands, const FramePlan& plan, const ModelPainter& painter);
    void bind(const vulkan::Layout& layout, const FramePlan& plan) const;

private:
    const vulkan::Device& device_;
    const Tier& tier_;
    /// Two cascades to a row.
    vulkan::Texture sun_;
    /// A row of six faces for each lamp. It is made when one first casts a shadow.
    std::optional<vulkan::Texture> lamps_;
    vulkan::Owned<VkSampler> sampler_;
};

} // namespace romp
