// A compute pass that works out where every particle is, and a draw for each shape of them.
#pragma once

#include "render/scene_pipelines.hpp"
#include "render/spray_plan.hpp"

namespace romp {

class Particles {
public:
    Particles(const vulkan::Device& device, Quality quality);

    /// The device must be idle.
    void upload(std::span<const Spray> sprays);
    /// Outside any pass. `frame` holds the `FrameUniforms`.
    void fly(VkCommandBuffer commands, const vulkan::Buffer& frame, bool any_weather);
    /// They are solid, so they need no sorting.
    void draw(VkCommandBuffer commands, ScenePipelines& pipelines) const;

    std::uint32_t count() const { return plan_.particle_count; }

    void list_flights(vulkan::Agenda& agenda) const;
    static void list_shapes(ScenePipelines& pipelines, vulkan::Agenda& agenda);

private:
    std::uint32_t room_;
    SprayPlan plan_;
    vulkan::Layout layout_;
    /// For a sunny day and for any weather.
    std::array<vulkan::LazyPipeline, 2> flights_;
    vulkan::Buffer styles_;
    vulkan::Buffer sprays_;
    vulkan::Buffer particles_;
};

} // namespace romp
