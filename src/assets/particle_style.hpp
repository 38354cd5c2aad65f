// How one kind of particle looks and flies. Each `Vec2` is a range, from which every particle
// takes a value of its own.
#pragma once

#include "base/field.hpp"
#include "base/math.hpp"

#include <array>
#include <vector>

namespace romp {

struct ParticleStyle {
    /// In the order of shaders/particles.glsl.
    enum class Shape : std::uint8_t { puff, flame, star, glint, spark, drop, paper, chip, ring };
    static constexpr auto shape_names = std::to_array<std::string_view>(
        {"puff", "flame", "star", "glint", "spark", "drop", "paper", "chip", "ring"});
    static constexpr std::size_t most_colours = 8;

    Shape shape = Shape::puff;
    Vec2 life{0.6f, 1};
    Vec2 delay{};
    Vec2 size{0.2f, 0.3f}; ///< Metres across.
    float grow = 1;        ///< What its size has been multiplied by at the end.
    float shrink = 0.55f;  ///< The share of its life that it spends shrinking to nothing.
    float stretch = 1;     ///< Its length over its width.

    /// Whether it heads the way that its source does, and not upward.
    bool aimed = false;
    Vec2 spread{0, 180}; ///< Degrees from that heading.
    float radius = 0;    ///< With any, it starts this far out from its source, the way it flies.
    float height = 0;    ///< It starts this much higher.
    Vec2 speed{1, 2};
    float lift = 0;  ///< Upward speed, on top of that.
    float carry = 0; ///< The share of its source's velocity that it starts with.
    float gravity = 0;
    float drag = 1;   ///< Of its speed, each second.
    float wind = 1;   ///< The share of the wind's speed that drag brings it to.
    float bounce = 0; ///< Off the lawn.
    float sway = 0;   ///< How many metres it wanders.
    float spin = 0;   ///< The most radians a second.

    /// It passes through them as it ages. A flame has three at once, from its core outward.
    std::vector<Vec3> colours{Vec3(1)};
    bool mixed = false;  ///< Each keeps to one of the colours.
    bool tinted = false; ///< It takes its source's tint, if that has one.
    float glow = 0;      ///< At 1 it shines by itself, whatever the daylight.

    float longest_seconds() const { return delay.y + life.y; }

    void fields(this auto& self, auto&& field) {
        field(Field{.key = "shape", .choices = shape_names}, self.shape);
        field(Field{"life", {}, 0.02f, 20}, self.life);
        field(Field{"delay", {}, 0, 5}, self.delay);
        field(Field{"size", {}, 0.001f, 20}, self.size);
        field(Field{"grow", {}, 0, 20}, self.grow);
        field(Field{"shrink", {}, 0, 1}, self.shrink);
        field(Field{"stretch", {}, 0.1f, 40}, self.stretch);
        field(Field{"aimed"}, self.aimed);
        field(Field{"spread", {}, 0, 180}, self.spread);
        field(Field{"radius", {}, 0, 50}, self.radius);
        field(Field{"height", {}, -50, 50}, self.height);
        field(Field{"speed", {}, 0, 100}, self.speed);
        field(Field{"lift", {}, -100, 100}, self.lift);
        field(Field{"carry", {}, 0, 1}, self.carry);
        field(Field{"gravity", {}, -100, 100}, self.gravity);
        field(Field{"drag", {}, 0, 30}, self.drag);
        field(Field{"wind", {}, 0, 2}, self.wind);
        field(Field{"bounce", {}, 0, 1}, self.bounce);
        field(Field{"sway", {}, 0, 10}, self.sway);
        field(Field{"spin", {}, 0, 60}, self.spin);
        field(Field{"colours"}, self.colours);
        field(Field{"mixed"}, self.mixed);
        field(Field{"tinted"}, self.tinted);
        field(Field{"glow", {}, 0, 1}, self.glow);
    }
};

} // namespace romp
