// F1: where the time and the memory go, pausing and stepping, the network and the error log.
#pragma once

#include "app/modules/controls.hpp"
#include "app/modules/picture.hpp"
#include "app/modules/simulation.hpp"
#include "screens/network_pane.hpp"
#include "screens/pointer_claim.hpp"
#include "screens/time_graph.hpp"

struct ImPlotContext;

namespace romp {

class DeveloperPanels final : public Module, public PointerClaim {
public:
    Declaration declare() const override {
        return {"panels", {"controls", "simulation", "picture"}};
    }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void compose() override;
    bool claims(Vec2 pixel) const override { return open_ && rect().contains(pixel); }

private:
    struct Closer {
        void operator()(ImPlotContext* plots) const;
    };

    Rect rect() const;
    void pass_on(const InputFrame& input);
    void take_samples();
    void show_world();
    void show_drawing();
    void show_errors();

    Modules* modules_ = nullptr;
    const Display* display_ = nullptr;
    const Controls* controls_ = nullptr;
    Simulation* simulation_ = nullptr;
    Picture* picture_ = nullptr;
    std::unique_ptr<ImPlotContext, Closer> plots_;

    bool open_ = false;
    bool from_outside_ = false;
    bool shows_drops_ = false;
    std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
    TimeGraph frames_;
    TimeGraph cpu_;
    TimeGraph gpu_;
    NetworkPane network_;
};

} // namespace romp
