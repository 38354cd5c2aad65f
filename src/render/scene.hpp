// Draws the world: the sun's shadow maps, and then the models, lawn, sky and particles.
#pragma once

#include "render/backdrop.hpp"
#include "render/frame_plan.hpp"
#include "render/model_store.hpp"
#include "render/particles.hpp"
#include "render/render_stats.hpp"
#include "render/scene_pipelines.hpp"

namespace romp {

class Scene {
public:
    Scene(vulkan::Device& device, VkFormat colour_format, Quality quality,
          const Backdrop& backdrop);

    /// Hands the GPU all that the passes read. The device must be idle.
    void upload(const DrawList& list, const FramePlan& plan);
    void fly_particles(VkCommandBuffer commands, const FramePlan& plan, RenderStats& stats);
    void draw_shadows(VkCommandBuffer commands, const FramePlan& plan, RenderStats& stats);
    /// Leaves `target` as `use::colour`, tone mapped and anti-aliased.
    void draw(VkCommandBuffer commands, const FramePlan& plan, const vulkan::Texture& target,
              RenderStats& stats);

    Quality quality() const { return quality_; }

private:
    void bind_blades(std::uint32_t binding);
    void draw_backdrop(VkCommandBuffer commands, const FramePlan& plan);
    void draw_billboards(VkCommandBuffer commands);

    Quality quality_;
    FrameImages images_;
    ScenePipelines pipelines_;
    ModelStore models_;
    ModelRef lawn_;
    ModelRef sky_;
    ModelRef clouds_;

    vulkan::Buffer frame_;
    vulkan::Buffer instances_;
    vulkan::Buffer joints_;
    vulkan::Buffer weights_;
    vulkan::Buffer shades_;
    std::uint32_t shade_count_ = 0;
    /// Those on things, and then those on the lawn.
    vulkan::Buffer decals_;
    DecalRange lawn_decals_;
    vulkan::Buffer billboards_;
    std::uint32_t billboard_count_ = 0;
    Particles particles_;

    /// The two cascades, side by side.
    vulkan::Texture shadow_map_;
    vulkan::Owned<VkSampler> shadow_sampler_;
};

} // namespace romp
