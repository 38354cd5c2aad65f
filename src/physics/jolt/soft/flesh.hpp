// The nodes of one soft body, kept in step with its rigid body, the frame. The frame stands for
// their common motion, so pushes, grips and joints need know nothing of softness: what a step does
// to the frame is passed on to the nodes, and then the frame is fitted to where they have gone.
#pragma once

#include "base/pool.hpp"
#include "physics/jolt/impact_listener.hpp"
#include "physics/jolt/soft/caller.hpp"
#include "physics/jolt/soft/solver.hpp"

namespace romp::jolt {

class Flesh {
public:
    /// What a tick needs from outside.
    struct Setting {
        const BodyTraits& traits;
        const Air& air;
        bool is_gripped = false;
    };

    Flesh(const Engine& engine, JPH::Body& frame, const BodyTraits& traits,
          std::shared_ptr<const Weave> weave);
    ~Flesh();
    Flesh(const Flesh&) = delete;
    Flesh& operator=(const Flesh&) = delete;

    /// Whether the frame follows the nodes, and leaves gravity to them. If not, it holds some.
    bool floats() const { return kind() != Softness::Kind::flag && frame_.IsDynamic(); }
    SoftPose pose() const;
    /// Its faces, which answer to the frame's id. Only cloth has any.
    JPH::TransformedShape faces() const;

    /// Call when the frame has been put somewhere else.
    void catch_up();
    /// Call when the frame has been pushed.
    void rouse() { state_.still_ticks = 0; }
    /// Call when the frame has been struck, to make the nodes near `point` take most of that.
    void dent(JPH::Vec3Arg velocity, JPH::Vec3Arg point);
    /// Whether it has lain still for long enough to sleep, and wasn't woken just now.
    bool is_drowsy() const;
    /// Call after the rigid bodies have stepped.
    void step(const Setting& setting, ImpactListener& listener);

    void save(SnapshotWriter& out, JPH::StateRecorder& recorder) const;
    void load(SnapshotReader& in, JPH::StateRecorder& recorder);

private:
    struct State {
        /// The frame's, as the last step left them.
        Pose pose;
        Vec3 linear{};
        Vec3 angular{};
        std::uint32_t still_ticks = 0;
        bool was_awake = false;
        PooledList<Caller> callers;

        void fields(this auto& self, auto&& field) {
            field("pose", self.pose);
            field("linear", self.linear);
            field("angular", self.angular);
            field("still_ticks", self.still_ticks);
            field("was_awake", self.was_awake);
            field("callers", self.callers);
        }
    };

    Softness::Kind kind() const { return weave_->form.softness.kind; }
    bool is_still() const;
    bool is_undisturbed(std::span<JPH::Body* const> near) const;
    /// From the frame's own space to that of the nodes, which is the world's but for its origin.
    JPH::Mat44 to_nodes() const;
    void note_frame();

    JPH::AABox reach() const;
    PooledList<JPH::Body*> bodies_within(const JPH::AABox& box, JPH::ObjectLayer layer) const;
    void take_from_frame();
    void hold_pins();
    void give_to_frame(const BodyTraits& traits);
    void answer(std::span<const Brush> brushes, std::span<JPH::Body* const> near,
                ImpactListener& listener);

    const Engine& engine_;
    JPH::Body& frame_;
    std::shared_ptr<const Weave> weave_;
    JPH::Body* soft_ = nullptr; ///< Owned, and never turned.
    Nodes nodes_;
    State state_;
};

} // namespace romp::jolt
