#include "screens/view/rigged.hpp"

#include "assets/rigs/fitted_rig.hpp"
#include "motion/jiggle/jiggling.hpp"

namespace romp {
namespace {

/// Of the clips that are its own, how much of each shows through those that have faded in over it.
std::vector<FittedRig::Detail> details_of(const Rigging& rigging, std::span<const Playback> clips,
                                          double now) {
    std::vector<FittedRig::Detail> details;
    float uncovered = 1;
    for (const Playback& playback : clips | std::views::reverse) {
        const float share = uncovered * playback.amount(now);
        uncovered -= share;
        if (const Clip* clip = rigging.find_clip(playback.clip);
            clip != nullptr && playback.lender.empty() && share > 0) {
            details.push_back({{clip, playback.seconds_into(clip->seconds, now)}, share});
        }
    }
    return details;
}

/// Both kinds go round and round.
Rigging::Layer standing_clip(const Rigging& rigging, const Surface& surface,
                             const Playing& playing) {
    const Clip* asked = rigging.find_clip(playing.animation);
    const Clip* clip = asked != nullptr ? asked : rigging.find_clip(surface.clip);
    const float seconds = asked != nullptr ? playing.seconds : playing.clock;
    return {clip, clip != nullptr && clip->seconds > 0 ? std::fmod(seconds, clip->seconds) : 0};
}

void swing_last_joints(DrawList& list, const Rigging& rigging, const Flourish& flourish) {
    if (flourish.jiggling != nullptr) {
        flourish.jiggling->swing(std::span(list.joints).last(rigging.joints.size()),
                                 flourish.blend);
    }
}

} // namespace

void draw_rigged(DrawList& list, const Block& block, const BonePoses& poses,
                 const Flourish& flourish) {
    const FittedRig& fitted = *block.fitted;
    const Rigging& rigging = *fitted.rigging;
    const Pose at_rest = poses[Rig::pelvis] * Pose{-fitted.anatomy->bones[Rig::pelvis].joint};
    list.instances.push_back({.model = rigging.body.get(),
                              .transform = flourish.warp * at_rest.matrix() * fitted.to_life,
                              .glow = flourish.glow,
                              .first_joint = static_cast<std::uint32_t>(list.joints.size()),
                              .paint = flourish.paint ? Vec4(*flourish.paint, 1) : Vec4(0),
                              .first_weight = static_cast<std::uint32_t>(list.weights.size())});
    for (const Mat4& joint :
         fitted.joints(poses, details_of(rigging, flourish.clips, list.seconds))) {
        list.joints.push_back(flourish.warp * joint);
    }
    swing_last_joints(list, rigging, flourish);
    list.weights.append_range(rigging.rest_weights);
}

std::vector<Rigging::Layer> clips_playing(const Rigging& rigging, const Thing::Look& look,
                                          const Playing& playing) {
    std::vector layers{standing_clip(rigging, look.surface, playing)};
    if (layers.front().clip == nullptr && look.clips.empty()) {
        return {};
    }
    for (const Playback& playback : look.clips) {
        const Clip* clip = rigging.find_clip(playback.clip);
        Rigging::Layer layer = layers.front();
        if (clip != nullptr) {
            layer = {clip, playback.seconds_into(clip->seconds, playing.clock)};
        }
        layer.amount = playback.amount(playing.clock);
        layers.push_back(layer);
    }
    return layers;
}

void play_clips(DrawList& list, Instance& instance, const Rigging& rigging, const Thing::Look& look,
                const Playing& playing, const Flourish& flourish) {
    const std::vector<Rigging::Layer> layers = clips_playing(rigging, look, playing);
    if (layers.empty() && (flourish.jiggling == nullptr || flourish.jiggling->sways())) {
        return;
    }
    const Rigging::Posed posed = rigging.pose(layers);
    instance.model = rigging.body.get();
    instance.first_joint = static_cast<std::uint32_t>(list.joints.size());
    instance.first_weight = static_cast<std::uint32_t>(list.weights.size());
    for (const Mat4& joint : posed.joints) {
        list.joints.push_back(instance.transform * joint);
    }
    swing_last_joints(list, rigging, flourish);
    list.weights.append_range(posed.weights);
}

} // namespace romp
