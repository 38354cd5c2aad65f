// How cards move, only for show: they pop in, glide to new places, lift in the hand, shake their
// heads, and shrink away.
#pragma once

#include "screens/look/graph/block_card.hpp"

#include <map>

namespace romp::look {

class Panel;

class CardMotion {
public:
    struct Pose {
        Vec2 position{};
        float scale = 1;
        float lift = 0;
    };

    /// What is left of a card that has been removed.
    struct Ghost {
        Rect rect;
        graph::Kind kind{};
        float left = 1; ///< Goes down to 0.
    };

    void advance(const Panel& panel, float seconds);
    Pose pose_of(const BlockCard& card) const;
    const std::vector<Ghost>& ghosts() const { return ghosts_; }

private:
    struct Track {
        Rect rect;
        graph::Kind kind{};
        float age = 0;
        float lift = 0;
        float sway = 0;
    };

    std::map<graph::NodeId, Track> tracks_;
    std::vector<Ghost> ghosts_;
};

} // namespace romp::look
