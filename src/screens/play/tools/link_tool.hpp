// A tool that is drawn from one thing to another, or to the lawn: in one drag, or in two taps.
#pragma once

#include "screens/play/tools/tool.hpp"

namespace romp {

class LinkTool final : public Tool {
public:
    explicit LinkTool(const Block& block) : block_(block) {}

    void use(const Aim& aim) override;
    void press(const Aim& aim) override;
    void release(const Aim& aim) override;
    bool cancel(const Aim& aim) override;
    Markers update(const Aim& aim) override;
    HintFacts::Holding holding(const Player& /*player*/) const override {
        return first_ ? HintFacts::Holding::half_a_link : HintFacts::Holding::link_tool;
    }

private:
    /// The first end, which follows its thing. Nothing once that has gone.
    std::optional<Pick> first_end(const World& world) const;
    void finish(const Aim& aim, Pick first, Pick second);

    const Block& block_;
    std::optional<Pick> first_; ///< In its thing's own space.
    /// Where the press that chose the first end began, until it is released.
    std::optional<Vec2> began_at_;
    int uses_ = 0;
    std::optional<Vec3> point_;
};

} // namespace romp
