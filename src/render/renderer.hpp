// Turns a draw list into a picture, in a window or in memory.
#pragma once

#include "base/log.hpp"
#include "render/backdrop.hpp"
#include "render/draw_list.hpp"
#include "render/gpu_info.hpp"
#include "render/quality.hpp"
#include "render/render_stats.hpp"

struct ImDrawData;
struct SDL_Window;

namespace romp {

struct RendererOptions {
    /// Made with SDL_WINDOW_VULKAN after `offer_bundled_drivers`, and outliving the renderer.
    /// With none there is no surface, and frames go to an image of the renderer's own.
    SDL_Window* window = nullptr;
    /// Sends what Vulkan's validation layer finds to `Log::error`.
    bool validate = false;
    /// Left out, it suits the GPU.
    std::optional<Quality> quality;
    /// For making pipelines ahead of their use. Left out, they suit the machine.
    std::optional<unsigned> warm_up_threads;
    std::shared_future<Backdrop> backdrop = Backdrop::begin_making();
};

/// One player's part of a split screen. In pixels from the top left.
struct SplitView {
    DrawList list;
    glm::ivec2 corner{};
    glm::ivec2 size{1};
};

/// Sizes are in pixels. `overlay` may be null. A GPU that is lost is started again. Drawing throws
/// a `Failure` if that keeps happening, or if it runs out of memory.
class Renderer {
public:
    /// `log` must outlive the renderer.
    static Result<std::unique_ptr<Renderer>> create(const RendererOptions& options, Log& log);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Presents the frame if there is a window. Does nothing while that is minimised.
    void draw(const DrawList& list, ImDrawData* overlay, int width, int height);
    /// The picture that `draw` would show.
    Image capture(const DrawList& list, ImDrawData* overlay, int width, int height);
    /// The same two for a split screen. It is quickest if the views are all of one size, and
    /// `stats` are those of the last.
    void draw(std::span<const SplitView> views, ImDrawData* overlay, int width, int height);
    Image capture(std::span<const SplitView> views, ImDrawData* overlay, int width, int height);
    /// The instances alone, on a transparent square.
    Image portrait(const DrawList& list, int side);
    /// As in `RendererOptions`. A change has every model uploaded again.
    void set_quality(std::optional<Quality> wanted);
    Quality quality() const;
    /// Without it, frames don't wait for the display, if the driver allows that.
    void set_vsync(bool on);

    /// Returns once the GPU has finished every frame, and `stats` has the last one's times.
    void wait();

    const RenderStats& stats() const;
    const GpuInfo& gpu() const;

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace romp
