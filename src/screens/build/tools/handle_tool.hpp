// A drag of one of the gizmo's handles.
#pragma once

#include "screens/build/workbench.hpp"

namespace romp::build {

class HandleTool final : public Tool {
public:
    HandleTool(Workbench& bench, Handle handle, const Aim& pressed);

    void move(const Aim& aim) override;
    void release(const Aim& aim) override;
    void cancel() override { bench_.abandon(); }
    void show(const Aim& aim, Showing& showing) const override;
    std::string_view hint(Device device) const override;
    bool is_mid_edit() const override { return true; }

private:
    void shift(const Aim& aim);
    void rotate(const Aim& aim);
    void scale(const Aim& aim);
    void pull(const Aim& aim);
    /// How far the pointer has gone along one of the handle's axes, in metres.
    float travel(const Aim& aim, int axis) const;
    /// Where it points on the plane across the handle's axis, from the handle's origin.
    std::optional<Vec3> on_plane(const Aim& aim) const;
    float step(float usual) const { return bench_.shift ? 0 : usual; }

    Handle handle_;
    Aim pressed_;
    Kin kin_;
    Placement leader_;
    /// A corner keeps to the axis that its drag starts along.
    std::optional<int> corner_axis_;
    std::optional<Ray> last_ray_;
    std::string readout_;
};

} // namespace romp::build
