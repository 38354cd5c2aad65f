// The bat. It sends things away from the player, and away from the side that was pointed at, as a
// cue does a billiard ball.
#pragma once

#include "screens/play/tools/tool.hpp"

namespace romp {

class BatTool final : public Tool {
public:
    explicit BatTool(const Block& block) : block_(block) {}

    void use(const Aim& aim) override;
    Markers update(const Aim& aim) override;
    HintFacts::Holding holding(const Player& /*player*/) const override {
        return HintFacts::Holding::bat;
    }

private:
    command::Swing swing_for(const Aim& aim) const;

    const Block& block_;
    std::optional<command::Swing> ready_;
};

} // namespace romp
