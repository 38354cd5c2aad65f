// Throws a heavy ball from just below the player's eye, on an arc through the point aimed at.
#pragma once

#include "screens/play/tools/tool.hpp"

namespace romp {

class ThrowTool final : public Tool {
public:
    void use(const Aim& aim) override;
    Markers update(const Aim& aim) override;
    HintFacts::Holding holding(const Player& /*player*/) const override {
        return HintFacts::Holding::ball;
    }
};

} // namespace romp
