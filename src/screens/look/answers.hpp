// How the parts of the panel answer the player: with a sound, or with a few words at the spot.
#pragma once

#include "audio/sound.hpp"
#include "base/error.hpp"
#include "script/graph/graph.hpp"

namespace romp::look {

struct Answers {
    struct Remark {
        std::string sentence;
        Vec2 at{};
        bool refuses = false;
        graph::NodeId node = graph::NodeId::none; ///< The block that shakes its head.
        float age = 0;
    };

    std::vector<Cue> cues;
    std::optional<Remark> remark;
    /// Where the pad's ring should go.
    std::optional<Vec2> ring_to;
    /// Where the player is pointing, and so where remarks appear.
    Vec2 pointer{};

    void say(std::string sentence, Cue cue) {
        remark = {std::move(sentence), pointer};
        cues.push_back(cue);
    }

    /// Plays `cue` if it worked, and otherwise says why it didn't.
    bool to(const Result<>& result, Cue cue, graph::NodeId node = graph::NodeId::none) {
        if (result) {
            remark.reset();
        } else {
            remark = {result.error().sentence, pointer, true, node};
        }
        cues.push_back(result ? cue : Cue::bonk);
        return result.has_value();
    }
};

} // namespace romp::look
