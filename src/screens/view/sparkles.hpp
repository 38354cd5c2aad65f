// Stars, dust and confetti: small models thrown out by whatever just happened.
#pragma once

#include "base/random.hpp"
#include "screens/view/cast.hpp"

namespace romp {

class Sparkles {
public:
    /// What a script's effect takes from the thing that it names.
    struct Source {
        Vec3 facing = z_axis;
        std::optional<Vec3> paint;
    };

    Sparkles() { sparkles_.reserve(most); }

    /// A burst of stars from a blow that pushed toward `push`.
    void stars(Vec3 point, Vec3 push, int count);
    /// A ring of dust rolling outward from `radius` around a point on the ground.
    void dust(Vec3 point, float radius, int count);
    /// A cloud where something of this size vanished.
    void cloud(const Bounds& bounds);
    /// What `play.effect` asks for. An unknown name is a sparkle.
    void effect(std::string_view name, Vec3 point, const Source& source);

    void clear() { sparkles_.clear(); }
    void advance(float seconds);
    void draw(DrawList& list, const Cast& cast) const;

    /// A star that faces the camera, spun by `angle`.
    static void draw_star(DrawList& list, const Cast& cast, Vec3 point, float size, float angle,
                          Vec3 tint = Vec3(1));

private:
    static constexpr std::size_t most = 600;

    enum class Kind : std::uint8_t { puff, star, flame, paper, drop, streak, ripple };

    struct Sparkle {
        Kind kind = Kind::puff;
        Vec3 position{};
        Vec3 velocity{};
        float size = 0;
        float life = 0;
        float age = 0;
        float spin = 0;
        Vec3 colour{1};
    };

    void glitter(Vec3 point);
    void confetti(Vec3 point);
    void blast(Vec3 point);
    void splash(Vec3 point, Vec3 colour);
    void wind(Vec3 point, Vec3 facing);

    static void draw(DrawList& list, const Cast& cast, const Sparkle& sparkle);
    void add(const Sparkle& sparkle);
    Vec3 any_direction();

    std::vector<Sparkle> sparkles_;
    Random random_;
};

} // namespace romp
