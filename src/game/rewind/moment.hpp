// What the world looked like after one tick: enough to draw it, and nothing to simulate it with.
#pragma once

#include "assets/skeleton.hpp"
#include "game/bat.hpp"
#include "game/show/exhibits.hpp"
#include "world/joint.hpp"
#include "world/things.hpp"

#include <array>
#include <optional>
#include <vector>

namespace romp {

struct Forecast;
class Spill;

struct Moment {
    /// A thing, as it was seen.
    struct Sight {
        ThingId id = ThingId::none;
        const Block* block = nullptr;
        std::uint32_t variant = 0;
        Tick born = 0;
        Thing::Look look;
        Pose pose;                      ///< Of a prop, or of a person's pelvis.
        std::optional<BonePoses> bones; ///< Only a person has them.
        Creature::State state = Creature::State::standing;
    };

    Tick tick = 0; ///< What the world's clock read.
    double score = 0;
    std::vector<Sight> things; ///< In order of id, and without the zones.
    Table<ThingId, SoftPose> soft;
    JointSet joints;
    std::vector<SwingInProgress> swings;
    MarkSet marks;
    SpriteSet sprites;
    std::shared_ptr<const Forecast> sky;
    std::shared_ptr<const Spill> spill; ///< Null with no liquid.
    Landscape land;
    Water water;

    /// Null for a thing that wasn't there.
    const Sight* find(ThingId id) const;
};

} // namespace romp
