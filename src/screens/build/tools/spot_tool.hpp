// Asks for one spot or one thing in the world: for the spawn point, or a parent.
#pragma once

#include "screens/build/landing.hpp"

namespace romp::build {

class SpotTool final : public Tool {
public:
    using Answer = std::function<void(Vec3 spot, ThingId thing)>;

    SpotTool(Workbench& bench, std::string_view question, Answer answer)
        : Tool(bench), question_(question), answer_(std::move(answer)) {}

    void release(const Aim& aim) override {
        if (const auto spot = aim.in_world ? landing(bench_, aim.ray(), {}) : std::nullopt) {
            spent_ = true;
            answer_(*spot, pick(bench_.world(), aim.ray())->thing);
        }
    }

    void show(const Aim& aim, Showing& showing) const override {
        if (const auto hit = aim.in_world ? pick(bench_.world(), aim.ray()) : std::nullopt) {
            showing.markers.target = landing(bench_, aim.ray(), {});
            showing.markers.glowing = hit->thing;
        }
    }

    std::string_view hint(Device /*device*/) const override { return question_; }

private:
    std::string_view question_;
    Answer answer_;
};

} // namespace romp::build
