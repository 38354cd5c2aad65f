// A toy fresh from the palette. It hovers over where it would land, until it is put there.
#pragma once

#include "screens/play/tools/tool.hpp"

namespace romp {

class PlaceTool final : public Tool {
public:
    PlaceTool(const Block& block, const World& world);

    void use(const Aim& aim) override;
    void press(const Aim& /*aim*/) override {}
    void release(const Aim& aim) override;
    Markers update(const Aim& aim) override;
    HintFacts::Holding holding(const Player& /*player*/) const override {
        return HintFacts::Holding::chosen_toy;
    }
    bool is_spent() const override { return placed_; }

private:
    command::Place placing(const Aim& aim) const;

    const Block& block_;
    std::uint32_t variant_ = 0;
    bool placed_ = false;
};

} // namespace romp
