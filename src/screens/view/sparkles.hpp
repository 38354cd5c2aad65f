// Stars and dust: small models thrown out by whatever just happened.
#pragma once

#include "base/random.hpp"
#include "screens/view/cast.hpp"

namespace romp {

class Sparkles {
public:
    Sparkles() { sparkles_.reserve(most); }

    /// A burst of stars from a blow that pushed toward `push`.
    void stars(Vec3 point, Vec3 push, int count);
    /// A ring of dust rolling outward from `radius` around a point on the ground.
    void dust(Vec3 point, float radius, int count);
    /// A cloud where something of this size vanished.
    void cloud(const Bounds& bounds);

    void advance(float seconds);
    void draw(DrawList& list, const Cast& cast) const;

    /// A star that faces the camera, spun by `angle`.
    static void draw_star(DrawList& list, const Cast& cast, Vec3 point, float size, float angle,
                          Vec3 tint = Vec3(1));

private:
    static constexpr std::size_t most = 240;

    struct Sparkle {
        bool is_star = false;
        Vec3 position{};
        Vec3 velocity{};
        float size = 0;
        float life = 0;
        float age = 0;
        float spin = 0;
    };

    void add(const Sparkle& sparkle);
    Vec3 any_direction();

    std::vector<Sparkle> sparkles_;
    Random random_;
};

} // namespace romp
