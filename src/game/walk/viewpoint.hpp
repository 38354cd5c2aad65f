// A player's camera as the world knows it: where it is, and what a script would like it to watch.
// Also which device they steer it with.
#pragma once

#include "world/commands.hpp"
#include "world/system.hpp"

namespace romp {

struct ViewpointState {
    /// The player can still turn and zoom from there.
    struct Following {
        ThingId thing = ThingId::none;
        float distance = 0;
        std::optional<float> yaw; ///< The way to look.

        bool operator==(const Following&) const = default;

        void fields(this auto& self, auto&& field) {
            field("thing", self.thing);
            field("distance", self.distance);
            field("yaw", self.yaw);
        }
    };

    Vec3 eye{0, 3, 8};
    Vec3 target{};
    Device device = Device::mouse;
    std::optional<Following> following;

    void fields(this auto& self, auto&& field) {
        field("eye", self.eye);
        field("target", self.target);
        field("device", self.device);
        field("following", self.following);
    }
};

class Viewpoint final : public SystemWith<ViewpointState> {
public:
    using Following = ViewpointState::Following;

    Vec3 eye() const { return state_.eye; }
    Vec3 target() const { return state_.target; }
    Device device() const { return state_.device; }
    void obey(const command::LookFrom& look) {
        state_.eye = look.eye;
        state_.target = look.target;
        state_.device = look.device;
    }
    const std::optional<Following>& following() const { return state_.following; }
    void follow(const std::optional<Following>& following) { state_.following = following; }

    void forget(ThingId id) override {
        if (state_.following && state_.following->thing == id) {
            state_.following.reset();
        }
    }
    void start_afresh() override { state_.following.reset(); }
};

} // namespace romp
