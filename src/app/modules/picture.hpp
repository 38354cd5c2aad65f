// Owns the renderer. Other modules fill its draw list and its canvas as they compose, and it shows
// the result in the window or saves it.
#pragma once

#include "app/frame_loop.hpp"
#include "app/modules/display.hpp"
#include "app/modules/drawing_thread.hpp"
#include "render/renderer.hpp"
#include "ui/canvas.hpp"

namespace romp {

class Picture final : public Module, public Pacer {
public:
    struct Options {
        /// Saved on quitting.
        std::optional<std::filesystem::path> screenshot;
        /// With no window, frames are drawn only to be saved, unless this is set. In a window it
        /// turns VSync off, so that a benchmark waits for nothing.
        bool draw_unseen_frames = false;
        bool validate = false;
        std::optional<Quality> quality;
        /// Whether a frame is drawn while the world goes on. Left out, it is when that pays.
        std::optional<bool> overlaps;
    };

    explicit Picture(Options options) : options_(std::move(options)) {}

    Declaration declare() const override { return {"picture", {"display"}, true}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void advance(float seconds) override { seconds_unshown_ += seconds; }
    void compose() override;
    void present() override;
    void stop() override;
    bool wants_a_frame() const override { return !to_save_.empty(); }

    // `list`, `canvas` and `renderer` wait for a frame that is still being drawn. So anything
    // that is kept from them may be used only while composing.

    /// That of the view which is being composed. Between views it is the first player's.
    DrawList& list() { return at_rest(views_[current_].list); }
    /// Splits the screen, for this frame. Until `end_view`, `list` and `canvas` are for `area`.
    void begin_view(const Rect& area);
    /// The canvas is then the whole picture's.
    void end_view();
    Canvas& canvas() { return at_rest(canvas_); }
    Renderer& renderer() { return at_rest(*renderer_); }

    /// With no window, a frame is drawn only if it is saved or this asks for it.
    void draw_this_frame() { must_draw_ = true; }
    void save_this_frame(const std::filesystem::path& path) { to_save_.push_back(path); }

private:
    using Clock = std::chrono::steady_clock;

    template <class Part>
    Part& at_rest(Part& part) {
        drawing_.finish();
        return part;
    }
    void start_view(const Rect& area);
    bool overlap_pays() const;
    void draw();
    void save(const std::filesystem::path& path);

    Options options_;
    std::shared_future<Backdrop> backdrop_ = Backdrop::begin_making();
    const Modules* modules_ = nullptr;
    std::optional<Quality> chosen_quality_;
    Log* log_ = nullptr;
    const Display* display_ = nullptr;
    Canvas canvas_;
    std::unique_ptr<Renderer> renderer_;
    /// Any beyond those in use are kept for their memory.
    std::vector<SplitView> views_{1};
    std::size_t views_used_ = 1;
    std::size_t current_ = 0;
    ImDrawData* overlay_ = nullptr;
    float seconds_unshown_ = 0;
    bool must_draw_ = false;
    std::vector<std::filesystem::path> to_save_;

    glm::ivec2 size_to_draw_{};
    std::optional<Clock::time_point> stepping_since_;
    /// Of the last frame. Drawing includes waiting for the GPU and the display.
    Clock::duration stepping_took_{};
    Clock::duration drawing_took_{};
    DrawingThread drawing_{[this] { draw(); }};
};

} // namespace romp
