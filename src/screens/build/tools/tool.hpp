// What Build's pointer does in the world.
#pragma once

#include "screens/build/gizmo.hpp"
#include "screens/view/markers.hpp"
#include "ui/rect.hpp"

namespace romp::build {

/// What a tool wants drawn: in the world, and flat over it.
struct Showing {
    Markers markers;
    PooledList<Handle> handles;
    std::string hot_handle;
    std::optional<Rect> box;
    /// A measurement, beside the pointer.
    std::string readout;
};

class Tool {
public:
    explicit Tool(Workbench& bench) : bench_(bench) {}
    virtual ~Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;

    virtual void press(const Aim& /*aim*/) {}
    /// The pointer or the camera may have moved, pressed or not.
    virtual void move(const Aim& /*aim*/) {}
    virtual void release(const Aim& /*aim*/) {}
    virtual void turn(float /*angle*/) {}
    /// Takes back what it has begun.
    virtual void cancel() {}
    /// The press has turned out to be for the camera.
    virtual void interrupt() {}

    virtual void show(const Aim& aim, Showing& showing) const = 0;
    virtual std::string_view hint(Device device) const = 0;
    /// Whether it is in the middle of one edit, which nothing else may interrupt.
    virtual bool is_mid_edit() const { return false; }
    /// The id of the browser's cell that it came from.
    virtual std::string_view source() const { return {}; }

    bool is_spent() const { return spent_; }

protected:
    Workbench& bench_;
    bool spent_ = false;
};

} // namespace romp::build
