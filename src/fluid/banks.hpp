// What holds a liquid in. The level is surveyed once a tick, in plots round the drops, and then
// each drop knows it only as the few flat walls that are nearest.
#pragma once

#include "base/pool.hpp"
#include "fluid/liquid.hpp"
#include "fluid/obstacle.hpp"
#include "physics/body.hpp"

namespace romp {
class Physics;
}

namespace romp::fluid {

struct Wall {
    Gap gap; ///< From the drop's middle, with the body where the tick leaves it.
    Vec3 velocity{};
    BodyId body = BodyId::none;
};

/// Enough for a corner.
inline constexpr std::size_t most_walls = 3;
using Walls = std::array<Wall, most_walls>;

class Banks {
public:
    /// Takes in all that is within `margin` of where each drop can get to in a tick.
    void survey(const Physics& physics, std::span<const Drop> drops, float margin);

    /// For the drop that had this `index` in the survey, nearest first. Gives how many there are.
    /// Any thread may ask.
    std::size_t find(std::size_t index, const Drop& drop, Walls& walls) const;

private:
    struct Part {
        Obstacle obstacle;
        BodyId body = BodyId::none;
        Velocity velocity;
        Vec3 pivot{};
    };
    struct Parts {
        std::size_t first = 0;
        std::size_t end = 0;
    };
    struct Plot {
        Bounds bounds;
        Parts parts; ///< In `near_`.
    };

    void divide(std::span<const Drop> drops);
    Parts parts_of(const Physics& physics, BodyId body, const Bounds& near);
    float look_ahead(float speed) const;

    float margin_ = 0;
    std::vector<Plot> plots_;
    std::vector<std::uint16_t> plot_of_drop_;
    PooledMap<std::uint64_t, std::uint16_t> plot_at_;
    std::vector<Part> parts_;
    std::vector<std::uint32_t> near_;
    std::vector<Vec4> faces_;
    /// Bodies that are all convex are taken in once, and the rest plot by plot.
    PooledMap<BodyId, Parts> known_;
};

} // namespace romp::fluid
