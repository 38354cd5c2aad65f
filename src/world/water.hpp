// A level's open water: one sea, and any number of ponds. Each fills whatever ground is below it.
#pragma once

#include "base/field.hpp"
#include "base/math.hpp"
#include "base/pool.hpp"

#include <optional>
#include <vector>

namespace romp {

struct Sea {
    static constexpr Field level_field{"level", "Level", -100, 100, 0.1f};
    static constexpr Field wind_field{"wind", "Wind", 0, 25, 1};

    float level = 0.6f;
    float wind = 5;     ///< Metres a second. With none it is still.
    float heading = 20; ///< The yaw, in degrees, that the waves run toward.
    float choppiness = 0.7f;
    std::optional<Vec3> colour;

    bool operator==(const Sea&) const = default;

    void fields(this auto& self, auto&& field) {
        field(level_field, self.level);
        field(wind_field, self.wind);
        field(Field{"heading", "Heading", -180, 180, 15}, self.heading);
        field(Field{"choppiness", "Choppiness", 0, 1, 0.1f}, self.choppiness);
        field(Field{.key = "colour", .label = "Colour", .meaning = Field::Meaning::colour},
              self.colour);
    }
};

struct Pond {
    static constexpr std::size_t most = 256;
    static constexpr Field radius_field{"radius", "Radius", 0.5f, 60, 0.5f};

    Vec3 middle{}; ///< Of its surface.
    float radius = 3;

    bool operator==(const Pond&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{"middle", "Middle", -20'000, 20'000, 0.5f}, self.middle);
        field(radius_field, self.radius);
    }
};

struct Water {
    static constexpr float density = 1025;

    std::optional<Sea> sea;
    PooledList<Pond> ponds;

    bool any() const { return sea || !ponds.empty(); }
    bool operator==(const Water&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{"sea"}, self.sea);
        field(Field{"ponds"}, self.ponds);
    }
};

} // namespace romp
