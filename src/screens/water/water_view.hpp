// Puts the sea and the ponds on the draw list, and shows the splashes and wakes of what is in them.
#pragma once

#include "base/pool.hpp"
#include "render/draw_list.hpp"
#include "terrain/landscape.hpp"
#include "world/water.hpp"

namespace romp {

class EffectsView;
class World;

class WaterView {
public:
    /// As it is at `seconds`, which a float would be too coarse for. The list must have its camera.
    void draw(DrawList& list, const Water& water, const Landscape& land, double seconds);

private:
    /// The height of the ground at one corner of the grid that shelters the waves.
    struct Shoal {
        std::optional<glm::ivec2> corner;
        float height = 0;
    };

    PooledList<float> measure_shoals(const Landscape& land, glm::ivec2 first);

    /// Those round the eye are kept. Each has a place that it shares only with far-off ones.
    std::vector<Shoal> shoals_;
    Landscape measured_;
};

/// Call after every tick.
void show_splashes(const World& world, EffectsView& effects);

} // namespace romp
