#include "screens/look/draw/card_motion.hpp"

#include "screens/look/panel/panel.hpp"

namespace romp::look {
namespace {

constexpr struct {
    float glide_rate = 16;
    float pop_seconds = 0.3f;
    float ghost_seconds = 0.2f;
    float shake_seconds = 0.45f;
    float shake_dp = 11;
    float shake_rate = 42;
} motion_tuning;

} // namespace

void CardMotion::advance(const Panel& panel, float seconds) {
    const float share = 1 - std::exp(-motion_tuning.glide_rate * seconds);
    const float first_age = tracks_.empty() ? motion_tuning.pop_seconds : 0;
    const std::optional<Answers::Remark>& remark = panel.remark();
    for (const BlockCard& card : panel.document().cards()) {
        Track& track =
            tracks_.try_emplace(card.id, card.rect(), card.kind, first_age).first->second;
        const bool carried = panel.pane().is_carrying(card.id);
        const Vec2 position = glm::mix(track.rect.low, card.position, carried ? 1 : share);
        track.rect = {position, position + card.size};
        track.age += seconds;
        const bool hovered = panel.hovered().node == card.id;
        track.lift = glm::mix(track.lift, carried ? 1.0f : hovered ? 0.3f : 0.0f, share);
        track.sway = remark && remark->refuses && remark->node == card.id
                         ? sine(remark->age * motion_tuning.shake_rate) *
                               (1 - progress(0, motion_tuning.shake_seconds, remark->age))
                         : 0;
    }
    std::erase_if(tracks_, [&](const auto& entry) {
        const bool gone = panel.document().card(entry.first) == nullptr;
        if (gone) {
            ghosts_.push_back({entry.second.rect, entry.second.kind});
        }
        return gone;
    });
    for (Ghost& ghost : ghosts_) {
        ghost.left -= seconds / motion_tuning.ghost_seconds;
    }
    std::erase_if(ghosts_, [](const Ghost& ghost) { return ghost.left <= 0; });
}

CardMotion::Pose CardMotion::pose_of(const BlockCard& card) const {
    const auto found = tracks_.find(card.id);
    if (found == tracks_.end()) {
        return {card.position};
    }
    const Track& track = found->second;
    const float popped = progress(0, motion_tuning.pop_seconds, track.age);
    // It overshoots a little before it settles.
    const float scale = glm::mix(0.4f, 1.0f, eased(0, 0.5f, popped)) + 0.14f * sine(pi * popped);
    return {track.rect.low + Vec2(track.sway * motion_tuning.shake_dp, 0), scale, track.lift};
}

} // namespace romp::look
