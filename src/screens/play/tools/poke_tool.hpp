// The bare hand during a round. It taps things, and can't move them.
#pragma once

#include "screens/play/tools/tool.hpp"

namespace romp {

class PokeTool final : public Tool {
public:
    void use(const Aim& aim) override {
        if (const std::optional<Pick> seen = aim.pick(); seen && seen->thing != ThingId::none) {
            aim.simulation.send(command::Tap{seen->thing, seen->point});
        }
    }

    Markers update(const Aim& /*aim*/) override { return {}; }

    HintFacts::Holding holding(const Player& /*player*/) const override {
        return HintFacts::Holding::nothing;
    }
};

} // namespace romp
