// The sea and the ponds as they are now, and what they do to whatever is in them. What they should
// be is in the running settings, so an edit, an undo and a script all change them the same way.
#pragma once

#include "game/water/floating.hpp"
#include "world/system.hpp"

namespace romp {

class Landing;
struct Creature;
struct Systems;

struct WatersState {
    /// The settings, as they were when everything last woke to them.
    Water known;
    /// On its way to what they say.
    std::optional<Sea> sea;
    /// The share of each wet thing that is under.
    Table<ThingId, float> wet;
    Table<ThingId, Helm> helms; ///< For this tick.

    void fields(this auto& self, auto&& field) {
        field("known", self.known);
        field("sea", self.sea);
        field("wet", self.wet);
        field("helms", self.helms);
    }
};

class Waters final : public SystemWith<WatersState> {
public:
    explicit Waters(Systems& world) : world_(world) {}

    bool any() const { return wanted().any(); }
    /// With the sea as far as it has got.
    Water now() const;
    std::optional<float> sea_level() const;

    // Any thread may ask these two.
    /// The height of open water over or under `point`.
    std::optional<float> surface_at(Vec3 point) const;
    /// As a thing that is `length` metres long feels it.
    std::optional<WaterSpot> at(Vec3 point, float length = 0) const;

    /// Where a ray from above first meets water within `reach`, whatever stands in the way.
    std::optional<Vec3> cast_at(const Ray& ray, float reach) const;
    /// If the pointer is on water, where to let go of a thing so that it drops in.
    std::optional<Vec3> drop_under(const Ray& pointer, float reach, const Landing& landing,
                                   const Ignored& ignored = {}) const;

    /// The loose things that are in water, and the share of each that is under.
    const Table<ThingId, float>& wet() const { return state_.wet; }
    /// For one tick. False unless it is a prop in the water.
    bool propel(ThingId id, Helm helm);

    /// For a mirror: the real sea has got this far.
    void mirror(const std::optional<Sea>& sea);

    void tick() override;
    void forget(ThingId id) override;
    void load(SnapshotReader& in) override;

private:
    const Water& wanted() const;
    std::optional<Sea> sea() const;
    void catch_up();
    /// Of a thing that has been changed.
    void take_note_of(ThingId id);

    // In waters_soaking.cpp.
    void soak(ThingId id, const Thing& thing, bool is_roused);
    /// Gives the share of it that is under.
    float soak_body(BodyId body, const Thing& thing, std::optional<Helm> helm, bool is_roused);
    float soak_creature(ThingId id, const Creature& creature, bool is_roused);
    Vec3 way_ashore(Vec3 from, float surface) const;
    void splash(ThingId id);
    void douse();

    Systems& world_;
    Waves waves_; ///< Of `state_.sea`.
};

} // namespace romp
