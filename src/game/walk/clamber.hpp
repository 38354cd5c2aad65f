// Getting over or onto what is in the way: finding the ledge, and the path across it.
#pragma once

#include "world/things.hpp"

namespace romp {

struct Clamber {
    enum class Kind : std::uint8_t { vault, climb };

    Kind kind = Kind::climb;
    Vec3 from{};
    Vec3 ledge{}; ///< Where the hands go.
    Vec3 to{};    ///< At the height of the ledge. After a vault, they drop from there.
    float progress = 0;

    /// For `climber`, on their feet at `feet` and facing along `ahead`. Nothing if there is no
    /// ledge within reach, or no room beyond it.
    static std::optional<Clamber> find(const Physics& physics, const Things& things,
                                       ThingId climber, Vec3 feet, Vec3 ahead, float lowest);

    /// Gives where their feet should be after one more tick.
    Vec3 advance();
    bool has_hold() const;
    bool finished() const { return progress >= 1; }

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("from", self.from);
        field("ledge", self.ledge);
        field("to", self.to);
        field("progress", self.progress);
    }
};

} // namespace romp
