// The empty hand: a click taps a thing, a drag carries it, and a flick flings it. Carried
// back to the pictures, it is put away.
#pragma once

#include "screens/play/tools/tool.hpp"

namespace romp {

class GrabTool final : public Tool {
public:
    void use(const Aim& aim) override;
    void press(const Aim& aim) override;
    void move(const Aim& aim) override;
    void release(const Aim& aim) override;
    bool cancel(const Aim& aim) override;
    Markers update(const Aim& aim) override;
    HintFacts::Holding holding(const Player& player) const override;

private:
    struct Press {
        command::Grab grab;
        Vec2 pixel{};
        float seconds = 0;
        bool carrying = false;
    };
    struct Sample {
        Vec2 pixel{};
        float seconds = 0;
    };

    bool is_flick(const Aim& aim) const;

    std::optional<Press> press_;
    /// Where the pointer was at the end of each recent frame, oldest first.
    std::vector<Sample> trail_;
};

} // namespace romp
