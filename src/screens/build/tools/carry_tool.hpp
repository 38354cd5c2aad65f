// The selection follows the pointer, and lands as a new thing would.
#pragma once

#include "screens/build/landing.hpp"

namespace romp::build {

class CarryTool final : public Tool {
public:
    /// Held at `grabbed` until the press ends. With none, it hangs from the pointer until a click.
    explicit CarryTool(Workbench& bench, const std::optional<Aim>& grabbed = {});

    void move(const Aim& aim) override;
    void release(const Aim& aim) override;
    void turn(float angle) override;
    void cancel() override { bench_.abandon(); }
    void show(const Aim& aim, Showing& showing) const override;
    std::string_view hint(Device device) const override;
    bool is_mid_edit() const override { return true; }

private:
    void put_at(Vec3 spot);

    Kin kin_;
    Vec3 start_;
    Load load_;
    bool is_dragged_;
    /// From the pointer to the foot of the load, on screen.
    Vec2 offset_{};
    Vec3 spot_;
    float yaw_ = 0;
};

} // namespace romp::build
