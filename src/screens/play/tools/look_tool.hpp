// The magnifying glass. It opens the script of a thing, of the ground, or of a picture.
#pragma once

#include "screens/play/tools/tool.hpp"

namespace romp {

class LookTool final : public Tool {
public:
    void use(const Aim& aim) override;
    bool use_on_picture(const Aim& aim, const Block& block) override;
    void press(const Aim& /*aim*/) override {}
    void release(const Aim& aim) override;
    Markers update(const Aim& aim) override;
    HintFacts::Holding holding(const Player& /*player*/) const override {
        return HintFacts::Holding::glass;
    }
    bool is_spent() const override { return opened_; }

private:
    void open(const Aim& aim, const ScriptKey& key);

    bool opened_ = false;
};

} // namespace romp
