// What a screen wants shown in the world besides the world itself.
#pragma once

#include "render/camera.hpp"
#include "world/blocks.hpp"
#include "world/commands.hpp"
#include "world/level.hpp"

#include <map>

namespace romp {

struct Markers {
    /// A toy on its way out of the palette, hovering over where it would land.
    struct Ghost {
        const Block* block = nullptr;
        std::uint32_t variant = 0;
        Pose pose;
    };

    /// A tool that is tapped on things, or drawn between them.
    struct InHand {
        const Block* block = nullptr;
        Vec3 point{};
        std::optional<Vec3> link_from;
        int uses = 0; ///< It dabs each time this goes up.
    };

    /// A see-through thing, exactly as it would be if it were placed.
    struct Preview {
        /// Null for a model that has yet to load, which is shown as a placeholder.
        const Block* block = nullptr;
        Placement placement;
    };

    /// A circle on the ground, where a brush would work.
    struct Reach {
        Vec3 centre{};
        float radius = 1;
    };

    ThingId glowing = ThingId::none;
    /// The player, while the camera is in their head.
    ThingId unseen = ThingId::none;
    std::optional<Ghost> ghost;
    std::optional<InHand> tool;
    /// A ring on whatever is there.
    std::optional<Vec3> target;
    /// The swing that the bat is ready for. Nothing while it is put away.
    std::optional<command::Swing> bat;

    PooledList<ThingId> selected; ///< Sorted.
    /// What other builders have selected, each with one of `DrawList::outline_colours`.
    std::map<ThingId, std::uint8_t> claimed;
    std::vector<Preview> previews;
    /// Metres between the lines of a grid on the lawn.
    std::optional<float> grid_step;
    /// Whether the space that creatures can walk is shown.
    bool walkable = false;
    std::vector<Reach> reaches;
    /// Its edge is drawn.
    TerrainId outlined = TerrainId::none;
};

/// The module that decides how the world is seen.
class Director {
public:
    virtual ~Director() = default;
    virtual Camera camera() const = 0;
    virtual const Markers& markers() const = 0;
};

} // namespace romp
