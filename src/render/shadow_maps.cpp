#include "render/shadow_maps.hpp"

namespace romp {

using namespace vulkan;

namespace {

/// Square views in rows.
struct Sheet {
    std::uint32_t side = 0;
    std::uint32_t columns = 0;
    std::uint32_t first_view = 0;

    VkExtent2D size_for(std::uint32_t views) const {
        return {columns * side, (views + columns - 1) / columns * side};
    }
    Texture::Shape shape_for(std::uint32_t views) const {
        return {size_for(views), shadow_format,
                VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT};
    }

    void draw(VkCommandBuffer commands, const Texture& map, std::uint32_t views,
              const ModelPainter& painter) const {
        map.change(commands, use::discarded, use::depth);
        auto depth = map.attachment(VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_STORE_OP_STORE);
        depth.clearValue.depthStencil.depth = 1;
        begin_pass(commands, size_for(views), nullptr, &depth);
        for (std::uint32_t view = 0; view < views; ++view) {
            const glm::ivec2 corner = glm::uvec2(view % columns, view / columns) * side;
            set_viewport(commands, {{corner.x, corner.y}, {side, side}});
            painter.draw_casters(first_view + view);
        }
        vkCmdEndRendering(commands);
        map.change(commands, use::depth, use::sampled);
    }
};

Sheet suns_sheet(const Tier& tier) {
    return {tier.cascade_side, 2, 0};
}

} // namespace

ShadowMaps::ShadowMaps(const Device& device, const Tier& tier)
    : device_(device), tier_(tier), sun_(device, suns_sheet(tier).shape_for(tier.cascades)),
      sampler_(make_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                            {.compareEnable = VK_TRUE, .compareOp = VK_COMPARE_OP_LESS_OR_EQUAL})) {
}

void ShadowMaps::draw(VkCommandBuffer commands, const FramePlan& plan,
                      const ModelPainter& painter) {
    suns_sheet(tier_).draw(commands, sun_, plan.shadows.count, painter);
    if (plan.lamps.shadows.empty()) {
        return;
    }
    const Sheet cubes{tier_.lamp_shadow_side, 6, Tier::most_cascades};
    if (!lamps_) {
        lamps_.emplace(device_, cubes.shape_for(6 * tier_.shadowing_lamps));
    }
    cubes.draw(commands, *lamps_, 6 * count_of(plan.lamps.shadows), painter);
}

void ShadowMaps::bind(const Layout& layout, const FramePlan& plan) const {
    layout.bind(binding::shadow_map, sun_, sampler_.get());
    layout.bind(binding::lamp_shadow_map, lamps_ && !plan.lamps.shadows.empty() ? *lamps_ : sun_,
                sampler_.get());
}

} // namespace romp
