// A tool that is held down and rubbed over the ground. Its recipe hears of it 30 times a second,
// and all that it does in one press is one step of undo.
#pragma once

#include "screens/play/tools/tool.hpp"

namespace romp {

class RubTool final : public Tool {
public:
    explicit RubTool(const Block& block) : block_(block) {}

    /// Even a tap keeps it going for long enough to make something.
    void use(const Aim& aim) override;
    void press(const Aim& aim) override;
    void release(const Aim& aim) override;
    bool cancel(const Aim& aim) override;
    Markers update(const Aim& aim) override;
    HintFacts::Holding holding(const Player& /*player*/) const override {
        return HintFacts::Holding::rub_tool;
    }

private:
    struct Stroke {
        /// It is aimed at the ground as it was, or a hill would creep toward the eye as it grew.
        Landscape before;
        Vec3 point{};
        Tick began = 0;
        int uses = 0;
        bool is_held = false;

        std::uint32_t gesture() const;
        bool is_over(Tick now) const;
    };

    const Block& block_;
    std::optional<Stroke> stroke_;
    int dabs_ = 0;
    std::optional<Vec3> point_;
};

} // namespace romp
