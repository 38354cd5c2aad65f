// What a guest has been told of one thing's motion, and where that puts it in between.
#pragma once

#include "game/sharing/motion.hpp"

namespace romp {

class MotionTrack {
public:
    /// Motions are kept for this long, since later ones come as differences from them.
    static constexpr Frame kept_frames = 250;

    struct Place {
        /// The last that was told, for all but the poses.
        const Motion* motion = nullptr;
        std::vector<Pose> poses;
    };

    /// It jumps to a `cut`, where it would slide to any other.
    void add(Frame frame, Motion motion, bool is_cut);
    /// Null unless there is one of just that frame.
    const Motion* told_at(Frame frame) const;
    Frame newest() const { return samples_.back().frame; }
    /// As it was told, with no smoothing.
    Pose root_at(Frame frame) const;
    const Motion& latest_at(Frame frame) const { return *span_at(frame).latest(); }
    Motion::Form form_at(Frame frame) const { return latest_at(frame).form; }

    /// Whether `advance` would give what it gave last time.
    bool is_settled() const { return is_settled_; }
    void stir() { is_settled_ = false; }
    /// Call with each frame in turn. When news shows a guess to have been wrong, it eases across.
    void advance(Frame frame, Place& place);
    /// The thing has been moved by this machine, and is to ease back from there.
    void ease_from(const Pose& pose, Frame frame);

private:
    struct Sample {
        Frame frame = 0;
        Motion motion;
        bool is_cut = false;
    };

    /// Two samples and the share of the way between them, which is past 1 for a guess.
    struct Span {
        const Motion* from = nullptr;
        const Motion* to = nullptr;
        float share = 0;

        Pose pose(std::size_t index) const;
        const Motion* latest() const { return share < 1 ? from : to; }
    };

    Span span_at(Frame frame) const;
    void add_error(const Pose& shown, const Pose& told);

    std::vector<Sample> samples_; ///< In order of frame, and never empty once one is added.
    /// The last frame that was advanced to, and what was told of it then.
    std::optional<std::pair<Frame, Pose>> last_;
    bool has_news_ = false;
    bool is_settled_ = false;
    Pose error_;
    float error_kept_ = 0; ///< Each tick.
};

using MotionTracks = std::map<ThingId, MotionTrack>;

} // namespace romp
