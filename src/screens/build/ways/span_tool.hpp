// Makes a link from two spots: where a jump or a climb starts, and where it ends.
#pragma once

#include "screens/build/landing.hpp"

namespace romp::build {

class SpanTool final : public Tool {
public:
    SpanTool(Workbench& bench, NavLink::Kind kind) : Tool(bench), kind_(kind) {}

    void release(const Aim& aim) override;
    void show(const Aim& aim, Showing& showing) const override;
    std::string_view hint(Device /*device*/) const override {
        return from_ ? "Where does it end?" : "Where does it start?";
    }

private:
    std::optional<Vec3> spot_at(const Aim& aim) const;

    NavLink::Kind kind_;
    std::optional<Vec3> from_;
};

} // namespace romp::build
