// A guest's copy of a shared world. It is a `World` like any other to those who draw it, hear it
// and point at it, but no script or mind runs in it, and its bodies go where the host says they
// are.
#pragma once

#include "game/sharing/bulletin.hpp"
#include "game/sharing/motion_track.hpp"
#include "game/sharing/prediction.hpp"

namespace romp {

/// Any of these may throw, if what the host has sent makes no sense.
class Mirror {
public:
    /// The world must be empty, and must never be ticked again but by this.
    explicit Mirror(World& world);

    MotionTracks& tracks() { return tracks_; }
    Prediction& prediction() { return prediction_; }

    // A tick is these, in this order.
    void begin_tick();
    void apply(const Bulletin& bulletin);
    /// For what this machine has loaded.
    void supply(const command::Supply& supply);
    /// As if the host had said it.
    void tell(Event event) { events_.push_back(std::move(event)); }
    /// `wishes` are those that are being sent to the host under that `number`.
    void end_tick(Frame frame, std::span<const Command> wishes, WishNumber number,
                  PooledList<Bump> bumps);

private:
    void apply_level(const Bulletin& bulletin);
    void apply_fact(FactKey key, std::span<const std::byte> bytes, const Bulletin& bulletin);
    void apply_player(PlayerId id, std::span<const std::byte> bytes);
    void apply_system(std::size_t index, std::span<const std::byte> bytes);
    void place_avatars();

    // In mirror_things.cpp.
    /// Those that have gone, or have been made anew under the same id.
    void remove_things(const Bulletin& bulletin);
    void apply_thing(ThingId id, Thing thing, const Bulletin& bulletin);
    void shape_by_cut(ThingId id);
    void apply_poise(ThingId id, PoiseFact poise, Frame frame);
    void guide_things(Frame frame);
    void guide_creature(ThingId id, const MotionTrack::Place& place);
    void guide(BodyId body, const Pose& target);
    /// After the physics has stepped.
    void follow_things(Frame frame);

    World& world_;
    Systems& systems_;
    MotionTracks tracks_;
    Prediction prediction_;
    /// When each thing was born in the real world.
    std::map<ThingId, Tick> births_;
    /// The real world's clock at the last bulletin, less that bulletin's frame.
    Tick clock_offset_ = 0;
    std::uint32_t era_ = 0;
    /// A thing that is made anew loses its joints here, though the host has kept them.
    JointSet joints_;
    MotionTrack::Place place_;

    // For this tick.
    PooledList<Event> events_;
    bool knows_theatre_ = false;
    std::vector<std::pair<ThingId, Pose>> soft_targets_;
};

} // namespace romp
