// Everything that is in the world right now, whether the level placed it or play made it.
#pragma once

#include "physics/physics.hpp"
#include "world/blocks.hpp"
#include "world/events.hpp"
#include "world/level.hpp"
#include "world/system.hpp"

namespace romp {

/// The block of the invisible boxes that scripts make, to hear what enters and leaves them.
inline constexpr std::string_view zone_id = "zone";

struct Thing {
    /// What the view needs to know, besides its block and its pose.
    struct Look {
        float size = 1; ///< Scales the block's shape and model about the origin.
        std::optional<Vec3> paint;
        Vec3 light_colour{1};
        float light_strength = 0;
        std::string animation; ///< Empty for none.
        Tick animation_began = 0;

        Vec3 stretch{1};
        float light_reach = 4;
        Surface surface;
        /// Null unless it is a blockout shape. Equal shapes share one.
        ModelRef blockout;

        Vec3 scale() const { return size * stretch; }

        bool operator==(const Look&) const = default;

        void fields(this auto& self, auto&& field) {
            field("size", self.size);
            field("paint", self.paint);
            field("light_colour", self.light_colour);
            field("light_strength", self.light_strength);
            field("animation", self.animation);
            field("animation_began", self.animation_began);
            field("stretch", self.stretch);
            field("light_reach", self.light_reach);
            field("surface", self.surface);
        }
    };

    /// What moves it, besides physics. A fixed thing comes loose while it is carried.
    enum class Handling : std::uint8_t { none, carried, gliding };

    /// How it arrived, with the paint and size that it has been given since.
    Placement origin;
    Tick born = 0;
    /// None while another system stands in for it, as a ragdoll does. It is replaced whenever its
    /// shape or its way of moving changes, so don't keep it.
    BodyId body = BodyId::none;
    /// Found again from `origin` after a load.
    const Block* block = nullptr;
    Look look;
    Conduct conduct;
    Handling handling = Handling::none;
    Vec3 zone_size{};

    /// Zones are neither drawn nor picked.
    bool is_zone() const { return origin.block == zone_id; }
    bool is_fixed() const { return block->body.motion == BodyTraits::Motion::fixed; }
    /// These two follow its size.
    Shape shape() const;
    float mass() const;

    void fields(this auto& self, auto&& field) {
        field("origin", self.origin);
        field("born", self.born);
        field("body", self.body);
        field("look", self.look);
        field("conduct", self.conduct);
        field("handling", self.handling);
        field("zone_size", self.zone_size);
    }
};

struct ThingsState {
    Table<ThingId, Thing> things;
    std::uint32_t last_id = 0;

    void fields(this auto& self, auto&& field) {
        field("things", self.things);
        field("last_id", self.last_id);
    }
};

class Things final : public SystemWith<ThingsState> {
public:
    Things(const Blocks& blocks, Physics& physics, Journal& journal);

    /// From now on `system` adopts and forgets things. The last to ask is the first to forget.
    void tell(System& system) { told_.push_back(&system); }

    const Table<ThingId, Thing>& all() const { return state_.things; }
    const Thing* find(ThingId id) const { return state_.things.find(id); }
    const Thing& at(ThingId id) const { return state_.things.at(id); }
    /// Throws if the block isn't known.
    const Block& block_for(const Placement& placement) const;
    /// False for an unknown block, and for a tool.
    bool can_make(const Placement& placement) const;
    /// The id that the next new thing will get.
    ThingId next_id() const { return ThingId{state_.last_id + 1}; }
    /// No new thing will get this id, or a lower one.
    void reserve(ThingId id);
    /// Whether this many more things fit. Raises `no_room` if not.
    bool has_room_for(std::size_t count);

    /// The block must be known, and the id not in use.
    void add(ThingId id, const Placement& placement, const Velocity& velocity = {});
    void add_zone(ThingId id, Vec3 bottom_centre, Vec3 size);
    /// Does nothing for a stale id.
    void remove(ThingId id);
    /// Call after a block's definition has changed. Its things take their new shape and traits
    /// where they are, and keep their joints. Those of a block that is now a tool are removed.
    void redefine();

    // The rest need a thing that exists.
    void give_body(ThingId id, const Pose& pose, const Velocity& velocity = {});
    void take_body(ThingId id);
    /// With no paint or no size, it has its block's.
    void restyle(ThingId id, std::optional<Vec3> paint, std::optional<float> size);
    void set_light(ThingId id, Vec3 colour, float strength);
    void animate(ThingId id, std::string_view animation);
    void set_conduct(ThingId id, const Conduct& conduct);
    void set_handling(ThingId id, Thing::Handling handling);

    void load(SnapshotReader& in) override;

private:
    void arrive(ThingId id, Thing thing, const Velocity& velocity);
    /// Gives it a new body, if the one that it has is no longer what it should be.
    void refit(ThingId id);

    const Blocks& blocks_;
    Physics& physics_;
    Journal& journal_;
    Block zone_;
    std::vector<System*> told_;
};

} // namespace romp
