// A tool that is tapped on a thing or on the lawn. What happens then is up to its recipe.
#pragma once

#include "screens/play/tools/tool.hpp"

namespace romp {

class TapTool final : public Tool {
public:
    explicit TapTool(const Block& block) : block_(block) {}

    void use(const Aim& aim) override;
    Markers update(const Aim& aim) override;
    HintFacts::Holding holding(const Player& /*player*/) const override {
        return HintFacts::Holding::tap_tool;
    }

private:
    const Block& block_;
    int uses_ = 0;
    /// A lifted finger points nowhere, so the tool waits where it last was.
    std::optional<Vec3> point_;
};

} // namespace romp
