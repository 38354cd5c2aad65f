// Everything that is in the world right now, whether the level placed it or play made it.
#pragma once

#include "physics/physics.hpp"
#include "world/embodiment.hpp"
#include "world/events.hpp"
#include "world/family_tree.hpp"
#include "world/playback.hpp"
#include "world/squish.hpp"
#include "world/system.hpp"
#include "world/wear.hpp"

namespace romp {

/// The block of the invisible boxes that scripts make, to hear what enters and leaves them.
inline constexpr std::string_view zone_id = "zone";
inline constexpr std::string_view piece_id = "piece";

struct Thing {
    /// What the view needs to know, besides its block and its pose.
    struct Look {
        float size = 1; ///< Scales the block's shape and model about the origin.
        std::optional<Vec3> paint;
        Vec3 light_colour{1};
        float light_strength = 0;
        std::string animation; ///< Empty for none.
        Tick animation_began = 0;
        std::vector<Playback> clips; ///< Each fades in over those before it.

        Vec3 stretch{1};
        float light_reach = 4;
        float light_cone = Lamp{}.cone;
        bool light_shadows = true;
        Surface surface;
        /// Null unless it is a blockout shape. Equal shapes share one.
        ModelRef blockout;
        std::optional<Substance> remade; ///< What it is made of, if that isn't what it looks like.
        std::optional<Wear> wear;
        std::optional<Jiggle> jiggle;
        std::uint32_t shakes = 0; ///< How many times a script has set it jiggling.

        Vec3 scale() const { return size * stretch; }

        bool operator==(const Look&) const = default;

        void fields(this auto& self, auto&& field) {
            field("size", self.size);
            field("paint", self.paint);
            field("light_colour", self.light_colour);
            field("light_strength", self.light_strength);
            field("animation", self.animation);
            field("animation_began", self.animation_began);
            field("clips", self.clips);
            field("stretch", self.stretch);
            field("light_reach", self.light_reach);
            field("light_cone", self.light_cone);
            field("light_shadows", self.light_shadows);
            field("surface", self.surface);
            field("remade", self.remade);
            field("wear", self.wear);
            field("jiggle", self.jiggle);
            field("shakes", self.shakes);
        }
    };

    /// What moves it, besides physics. A fixed thing comes loose while it is carried.
    enum class Handling : std::uint8_t { none, carried, gliding, fetched };

    /// How it arrived, with whatever but its place has been changed since.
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
    /// Whether it moves in Play, of itself, and because its parent does.
    bool loose = false;
    bool with_parent = false;
    /// Its block is standing in for that of its asset.
    bool awaits_asset = false;
    std::optional<Feel> feel;
    std::optional<Remains> remains;

    /// Zones are neither drawn nor picked.
    bool is_zone() const { return origin.block == zone_id; }
    /// A marker is drawn and picked only in Build.
    bool is_marker() const { return block->make == Block::Make::marker; }
    /// It is cloth, has cloth on it, or is squishy. What has been dented, broken or melted never
    /// is.
    bool is_soft() const { return softness().has_value(); }
    std::optional<Softness> softness() const {
        return remains ? std::nullopt : softness_of(origin, *block);
    }
    bool is_fixed() const { return !loose && !with_parent; }
    /// It was built to stay where it is, unlike a fixed toy, which the hand can move.
    bool is_scenery() const {
        return is_fixed() &&
               (block->make != Block::Make::toy || origin.body.motion == Body::Motion::fixed);
    }
    /// A bit that has come off a prop. It has no script, and the level knows nothing of it.
    bool is_piece() const { return look.wear && look.wear->is_piece; }
    bool is_ruined() const { return look.wear && look.wear->is_ruined(); }
    /// As scripts know it.
    std::string_view block_id() const { return is_piece() ? piece_id : origin.block; }
    Wear wear() const { return look.wear.value_or(Wear{}); }
    Substance substance() const {
        return feel ? feel->substance : origin.body.material.value_or(block->substance);
    }
    /// These two follow its scale. The shape is the one that it has while it is loose.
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
        field("loose", self.loose);
        field("with_parent", self.with_parent);
        field("awaits_asset", self.awaits_asset);
        field("feel", self.feel);
        field("remains", self.remains);
    }
};

struct ThingsState {
    Table<ThingId, Thing> things;
    std::uint32_t last_id = 0;
    bool frozen = false;
    bool loose_props = true;

    void fields(this auto& self, auto&& field) {
        field("things", self.things);
        field("last_id", self.last_id);
        field("frozen", self.frozen);
        field("loose_props", self.loose_props);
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
    const FamilyTree& family() const { return family_; }
    /// Throws if the block isn't known.
    const Block& block_for(const Placement& placement) const;
    /// False for an unknown block, and for a tool.
    bool can_make(const Placement& placement) const;
    /// The id that the next new thing will get.
    ThingId next_id() const { return ThingId{state_.last_id + 1}; }
    /// No new thing will get this id, or a lower one.
    void reserve(ThingId id);
    /// For a builder's copy of a shared world: new things get these ids, whatever others there are.
    void allot(Allotment::Range ids);
    /// Whether this many more things fit. Raises `no_room` if not.
    bool has_room_for(std::size_t count);

    /// For Build, while there are no things. Each that then arrives is fixed, in its true shape.
    void freeze() { state_.frozen = true; }
    bool is_frozen() const { return state_.frozen; }
    void set_loose_props(bool loose);

    /// Those that have come, gone or changed other than by moving in Play. One may be here twice.
    std::span<const ThingId> touched() const { return touched_; }
    void touch(ThingId id) { touched_.push_back(id); }
    void clear_touched() { touched_.clear(); }

    /// The block must be known, and the id not in use.
    void add(ThingId id, const Placement& placement, const Velocity& velocity = {});
    void add_zone(ThingId id, Vec3 bottom_centre, Vec3 size);
    /// For a mirror: makes it just what it is in the real world. One that is new is put at `pose`.
    void mirror(ThingId id, Thing thing, const Pose& pose);
    /// Adds a piece of a thing, where that is now. No other system adopts it.
    ThingId add_piece(ThingId of, Wear wear, Remains remains, const Velocity& velocity,
                      bool bursts);
    /// Does nothing for a stale id.
    void remove(ThingId id);
    /// Call after a block's definition has changed. Its things take their new shape and traits
    /// where they are, and keep their joints. Those of a block that is now a tool are removed.
    void redefine();
    /// Call after an asset's block has been added. Gives the things that were waiting for it.
    std::vector<ThingId> take_up_assets();

    // The rest need a thing that exists.
    void give_body(ThingId id, const Pose& pose, const Velocity& velocity = {});
    void take_body(ThingId id);
    /// With no paint or no size, it has its block's.
    void restyle(ThingId id, std::optional<Vec3> paint, std::optional<float> size);
    /// It takes on all of `placement` but its place, unless it is frozen. The block must be known.
    void revise(ThingId id, const Placement& placement);
    void set_with_parent(ThingId id, bool with_parent);
    void set_light(ThingId id, Vec3 colour, float strength);
    void animate(ThingId id, std::string_view animation);
    void set_clips(ThingId id, std::vector<Playback> clips);
    void set_jiggle(ThingId id, std::optional<Jiggle> jiggle);
    void shake(ThingId id);
    void set_conduct(ThingId id, const Conduct& conduct);
    void set_handling(ThingId id, Thing::Handling handling);
    void set_feel(ThingId id, const std::optional<Feel>& feel);
    void set_wear(ThingId id, Wear wear);
    void set_remains(ThingId id, std::optional<Remains> remains);

    void tick() override;
    void start_afresh() override;
    void load(SnapshotReader& in) override;

private:
    void arrive(ThingId id, Thing thing, const Velocity& velocity);
    /// Works out all that follows from its origin.
    void dress(Thing& thing);
    /// The same for one that is here already, with its body and for the other systems.
    void review(ThingId id) override;
    ModelRef model_for(const Thing& thing);
    /// Gives it a new body, if the one that it has is no longer what it should be.
    void refit(ThingId id);

    const Blocks& blocks_;
    Physics& physics_;
    Journal& journal_;
    Block zone_;
    std::vector<System*> told_;

    // None of these is saved.
    FamilyTree family_;
    std::vector<ThingId> touched_;
    /// By the hash of their blockout.
    std::map<std::uint64_t, ModelRef> blockout_models_;
    std::size_t models_in_use_ = 0;
    /// A snapshot from before an asset came has been loaded.
    bool has_late_assets_ = false;
    std::optional<Allotment::Range> allotted_;
};

} // namespace romp
