// What the scene is drawn on, and its way to the finished picture: occlusion, multisampling and
// bloom, or else a filter that smooths its edges.
#pragma once

#include "render/screen_pass.hpp"
#include "render/tier.hpp"

namespace romp {

/// It has room for light that is brighter than white.
inline constexpr VkFormat bright_format = VK_FORMAT_R16G16B16A16_SFLOAT;

/// Each `frame` holds the `FrameUniforms`.
class FrameImages {
public:
    FrameImages(const vulkan::Device& device, VkFormat target_format, const Tier& tier);

    bool is_rich() const { return tier_.is_rich; }
    /// Fills in the formats and sample count of a pipeline that draws here.
    vulkan::PipelineRecipe fit(vulkan::PipelineRecipe recipe) const;

    /// Starts a pass on a transparent picture, with the depth at 0. The device must be idle. The
    /// two functions below will be called `interruptions` times in all.
    void begin(VkCommandBuffer commands, VkExtent2D size, int interruptions);
    /// Darkens the creases of what has been drawn, and starts the pass again, with nothing bound.
    void occlude(VkCommandBuffer commands, const vulkan::Buffer& frame);
    /// Copies what has been drawn, for what bends light, and starts the pass again in the same way.
    void look_behind(VkCommandBuffer commands, const vulkan::Buffer& frame);
    /// That copy, with one sample a pixel and as `use::sampled`: the colour, which is already tone
    /// mapped, and the depth as the depth buffer holds it.
    const vulkan::Texture& behind() const { return set_->behind.at(0); }
    const vulkan::Texture& behind_depth() const { return set_->behind.at(1); }
    /// After the pass has been ended. Leaves the picture in `target`, as `use::colour`.
    void develop(VkCommandBuffer commands, const vulkan::Texture& target,
                 const vulkan::Buffer& frame, bool blooms);
    /// Those that a plain, sunny lawn may not need.
    void list_pipelines(vulkan::Agenda& agenda) const;

private:
    /// All that one size of picture needs.
    struct Set {
        Set(const vulkan::Device& device, VkExtent2D size, VkFormat format, const Tier& tier);

        vulkan::Texture colour;
        vulkan::Texture depth;
        /// Each is half the size of the one before. The first is the resolved scene, and the rest
        /// are its bloom.
        std::vector<vulkan::Texture> halves;
        std::optional<vulkan::Texture> occlusion;
        /// Empty until a frame looks behind.
        std::vector<vulkan::Texture> behind;
    };

    void resize(VkExtent2D size);
    void start_pass(VkCommandBuffer commands, VkAttachmentLoadOp load);
    void bloom(VkCommandBuffer commands, const vulkan::Buffer& frame);

    const vulkan::Device& device_;
    const Tier& tier_;
    VkFormat format_;
    std::unique_ptr<Set> set_;
    /// A frame's, set aside while a smaller picture is drawn between two frames.
    std::unique_ptr<Set> spare_;
    int passes_left_ = 0;

    ScreenPass find_occlusion_;
    ScreenPass shade_;
    ScreenPass copy_colour_;
    ScreenPass copy_depth_;
    ScreenPass pick_bright_;
    ScreenPass halve_;
    ScreenPass spread_;
    ScreenPass finish_;
};

} // namespace romp
