// A new thing on its way out of the browser, as a ghost where it would land.
#pragma once

#include "screens/build/workbench.hpp"

namespace romp::build {

class PlaceTool final : public Tool {
public:
    /// One that was `pulled` from its cell goes back if it is let go over the panels.
    PlaceTool(Workbench& bench, std::string source, Placement placement, bool pulled = false)
        : Tool(bench), source_(std::move(source)), placement_(std::move(placement)),
          pulled_(pulled) {}

    void release(const Aim& aim) override;
    void turn(float angle) override { yaw_ += angle; }
    void show(const Aim& aim, Showing& showing) const override;
    std::string_view hint(Device device) const override;
    std::string_view source() const override { return source_; }

private:
    /// Null while its model is loading, or if that failed.
    const Block* block() const;
    std::optional<Placement> landed(const Aim& aim) const;

    std::string source_;
    Placement placement_;
    bool pulled_;
    float yaw_ = 0;
};

} // namespace romp::build
