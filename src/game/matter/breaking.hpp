// Breaks and dents props that are hit hard enough. The biggest bit of a broken prop, or all of it
// that still stands, goes on being that thing; the rest become pieces.
#pragma once

#include "game/matter/debris.hpp"
#include "game/matter/heat.hpp"
#include "game/matter/ruin.hpp"
#include "matter/fractures.hpp"

namespace romp {

/// In world space.
struct Strike {
    Vec3 point{};
    Vec3 velocity{}; ///< It is as hard as the thrown ball would be at this speed.
    /// How far round the point it breaks things. With none, that goes by its speed.
    std::optional<float> radius;
    ThingId by = ThingId::none;
};

/// It keeps nothing from one tick to the next. It replaces bodies, so it follows all that use
/// bumps.
class Breaking final : public System {
public:
    struct Surroundings {
        Things& things;
        Physics& physics;
        const Dynamics& dynamics;
        const Ruin& ruin;
        const Stuffs& stuffs;
        Debris& debris;
        Heat& heat;
        Fractures& fractures;
        Journal& journal;
    };

    explicit Breaking(const Surroundings& world) : world_(world) {}

    // These take any id and any number, and give false when they do nothing.
    bool strike(ThingId id, const Strike& strike);
    /// Into all of its pieces, whatever it is made of. With no point, from its middle.
    bool shatter(ThingId id, std::optional<Vec3> point);
    /// Makes a prop as good as new, where it was when it came to harm. A piece stands for its prop.
    bool mend(ThingId id);

    void tick() override;
    void save(SnapshotWriter& /*out*/) const override {}
    void load(SnapshotReader& /*in*/) override {}

private:
    struct Hit {
        ThingId thing = ThingId::none;
        Strike strike;
        float severity = 0; ///< The strike's speed, against what it takes to harm the thing.
        float carry = 1;    ///< The share of that speed with which it drives pieces before it.
        float breadth = 0;  ///< Of what struck it.
    };

    /// 0 for a thing that no blow will harm.
    float severity_of(ThingId id, const Stuffs::MakeUp& make_up, float speed) const;
    bool suffer(const Hit& hit, const Stuffs::MakeUp& make_up);
    bool crack(const Hit& hit, const Stuffs::MakeUp& make_up, Cut cut);
    bool dent(const Hit& hit, const Cut& cut);

    // In breaking_bumps.cpp.
    std::optional<Hit> hit_from(const Bump& bump, std::size_t side) const;
    /// Gives back some of the speed that the two lost to each other, since one is about to give
    /// way.
    void follow_through(const Bump& bump, std::size_t side, float severity);

    Surroundings world_;
};

} // namespace romp
