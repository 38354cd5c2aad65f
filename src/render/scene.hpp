// Draws the world: the shadow maps, and then the models, lawn, sky, water, particles and rain.
#pragma once

#include "render/backdrop.hpp"
#include "render/liquid_images.hpp"
#include "render/particles.hpp"
#include "render/shadow_maps.hpp"
#include "render/sky_image.hpp"
#include "render/vulkan/stopwatch.hpp"
#include "render/water/water_painter.hpp"

namespace romp {

class Scene {
public:
    Scene(vulkan::Device& device, VkFormat colour_format, Quality quality,
          const Backdrop& backdrop);

    /// Hands the GPU all that the passes read. The device must be idle.
    void upload(const DrawList& list, const FramePlan& plan);
    /// Leaves `target` as `use::colour`, tone mapped and anti-aliased.
    void draw(VkCommandBuffer commands, const FramePlan& plan, const vulkan::Texture& target,
              RenderStats& stats, vulkan::Stopwatch& stopwatch);
    /// Starts making, on other threads, the pipelines that toys may need. It does so only once.
    void warm_up(unsigned threads);

    Quality quality() const { return quality_; }

private:
    void upload_models(const FramePlan& plan);
    void bind_models(VkCommandBuffer commands);
    void bind_light(const FramePlan& plan);
    void bind_blades(std::uint32_t binding);
    void draw_lawn(VkCommandBuffer commands, const FramePlan& plan);
    void draw_sky(VkCommandBuffer commands, const FramePlan& plan);
    /// Interrupts the pass, and binds all that the scene's shaders read again, with what is behind.
    void look_behind(VkCommandBuffer commands, const FramePlan& plan);
    void draw_liquids(VkCommandBuffer commands, const FramePlan& plan);
    void draw_billboards(VkCommandBuffer commands, const FramePlan& plan);
    void draw_rain(VkCommandBuffer commands, const FramePlan& plan);

    Quality quality_;
    const Tier& tier_;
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

    DayColours day_{};
    vulkan::Buffer lamps_;
    vulkan::Buffer clusters_;
    ShadowMaps shadow_maps_;
    SkyImage sky_image_;
    LiquidImages liquids_;
    WaterPainter water_;
    vulkan::Owned<VkSampler> behind_sampler_;
    std::jthread warming_up_;
};

} // namespace romp
