// Records the draws of a plan's models, choosing for each part the cheapest shader that will do.
#pragma once

#include "render/model_store.hpp"
#include "render/plan/frame_plan.hpp"
#include "render/render_stats.hpp"
#include "render/scene_pipelines.hpp"

namespace romp {

/// For one pass of one frame, whose buffers are bound already.
class ModelPainter {
public:
    ModelPainter(VkCommandBuffer commands, const FramePlan& plan, ScenePipelines& pipelines,
                 ModelStore& models, RenderStats& stats)
        : commands_(commands), plan_(plan), pipelines_(pipelines), models_(models), stats_(stats) {}

    void draw_casters(std::uint32_t view) const;
    /// It leaves out ground that is all below `lowest_ground`.
    void draw_solids(float lowest_ground) const;
    /// Before water, which would hide it: as much of the glass as is below `height`.
    void draw_sunken_glass(float height) const;
    /// After everything that could be behind them.
    void draw_see_through() const;
    /// Last, since it spoils the depth.
    void draw_outlines(VkExtent2D size) const;

private:
    std::span<const GpuPart> parts_of(const Batch& batch) const;
    /// `constants` need only have what the part itself doesn't say.
    void draw(const Batch& batch, const GpuPart& part, ScenePipelines::Shader shader,
              Switches switches, DrawConstants constants) const;
    /// Binds its maps, and fills in the switches and constants that its material calls for.
    void draw_painted(const Batch& batch, const GpuPart& part, ScenePipelines::Shader shader,
                      bool blended, float cutoff) const;
    void draw_glass(const Batch& batch) const;
    void draw_ghost(std::span<const Batch> batches) const;
    void draw_tiled(const Batch& batch, const GpuPart& part, const Tiling& tiling) const;

    VkCommandBuffer commands_;
    const FramePlan& plan_;
    ScenePipelines& pipelines_;
    ModelStore& models_;
    RenderStats& stats_;
    /// Forgotten at the start of each public method, since others draw between them.
    mutable std::optional<std::pair<ScenePipelines::Shader, Switches>> in_use_;
};

} // namespace romp
