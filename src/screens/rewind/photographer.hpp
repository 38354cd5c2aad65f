// Saves photos and clips of the world, without the interface. A clip is drawn from recorded moments
// a little each frame, and files are written on other threads, so that the window stays alive.
#pragma once

#include "app/modules/picture.hpp"
#include "app/modules/simulation.hpp"
#include "screens/rewind/album.hpp"
#include "screens/rewind/rewinder.hpp"

#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

namespace romp {

class Photographer final : public Module, public TickWatcher {
public:
    Declaration declare() const override { return {"photographer", {"view"}}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void present() override;
    void after_jump(const World& world) override;
    void stop() override;

    /// Of the next frame that is shown.
    void take_photo() { wants_photo_ = true; }
    /// Of the seconds before the tick that is shown. Does nothing while another is being drawn.
    void take_clip();

    /// From 0 to 1, while a clip is being drawn.
    std::optional<float> clip_progress() const;
    float seconds_since_photo() const { return seconds_since_photo_; }
    /// Where the last picture went, as a sentence.
    const std::string& notice() const { return notice_; }
    float seconds_since_notice() const { return seconds_since_notice_; }

private:
    static constexpr float long_ago = 100;

    struct Clip {
        Tick first = 0;
        Tick next = 0;
        Tick last = 0;
        Tick stride = 1;
        glm::ivec2 size{};
        DrawList list;
        std::vector<Image> frames;
    };

    struct Saving {
        std::filesystem::path path;
        std::future<Result<>> done;
    };

    void save_photo();
    /// Draws one more picture of the clip, or else starts to save it.
    void carry_on_clip();
    void save_clip(std::vector<Image> frames);
    void announce(Saving& saving);

    Log* log_ = nullptr;
    const Display* display_ = nullptr;
    const Simulation* simulation_ = nullptr;
    const MomentPainter* painter_ = nullptr;
    Picture* picture_ = nullptr;

    Album album_;
    bool wants_photo_ = false;
    std::optional<Clip> clip_;
    std::vector<Saving> savings_;
    float seconds_since_photo_ = long_ago;
    std::string notice_;
    float seconds_since_notice_ = long_ago;
};

} // namespace romp
