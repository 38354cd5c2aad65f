// Everything that can be said of a widget: how it is laid out, how it looks and what it holds.
// Lengths are in dp, and colours are sRGB with an opacity. docs/screens.md lists the names.
#pragma once

#include "base/math.hpp"
#include "script/vm/datum.hpp"

namespace romp::widgets {

struct Length {
    /// `share` is of its parent, and `fill` takes what its siblings leave.
    enum class Unit : std::uint8_t { fit, dp, share, fill };
    Unit unit = Unit::fit;
    float amount = 0;
};

/// `wrap` is a row that goes on below when it is full, and `stack` lays one on another.
enum class Flow : std::uint8_t { column, row, wrap, stack };
enum class Align : std::uint8_t { start, centre, end, stretch };
enum class Entrance : std::uint8_t { none, fade, pop, up, down, left, right };

struct Style {
    Flow flow = Flow::column;
    Length width;
    Length height;
    Vec2 padding{};
    float gap = 8;
    Align align = Align::stretch; ///< Its children, across its flow,
    Align justify = Align::start; ///< and along it.
    Vec2 anchor{0.5f};            ///< Where it goes in a stack.
    Vec2 offset{};
    std::optional<Vec3> at; ///< A point of the world to hang over, in place of all that.
    bool scrolls = false;

    Vec4 background{};
    std::optional<Vec4> gradient; ///< What the background turns to at its foot.
    bool sideways = false;
    Vec4 border{};
    float border_width = 3;
    float edge = 0; ///< The thickness that shows below it.
    float radius = 0;
    float shadow = 0;
    float opacity = 1;
    float scale = 1;
    float angle = 0;
    Vec4 fill{1, 0.82f, 0.25f, 1}; ///< Of a bar, a slider or a check.
    float transition = 0.12f;
    Entrance entrance = Entrance::none;

    // Unless they are set, these five are its parent's.
    std::optional<Vec4> colour;
    std::optional<float> size;
    std::optional<PooledText> font;
    std::optional<Align> text_align;
    std::optional<Vec4> outline;

    PooledText text;
    PooledText hint; ///< What an empty field shows.
    PooledText picture;
    float value = 0;
    float cooldown = 0;
    float typewriter = 0; ///< Letters a second.
    bool shown = true;
    bool lit = false;
    bool enabled = true;
    PooledText drag;                ///< The kind of thing that can be dragged from it.
    PooledList<PooledText> accepts; ///< The kinds that can be dropped on it, or "any".
    float reach = 20;               ///< Of a map, in metres.
    PooledList<std::pair<PooledText, Vec4>> marks;
};

struct Trait {
    std::string_view name;
    std::string_view wanted; ///< For a message: "a number from 0 to 1".
    /// False, with nothing changed, for a value that won't do.
    bool (*set)(Style& style, const Datum& value) = nullptr;
    /// Only for a text, in which values are written out among its other letters.
    void (*write)(Style& style, std::string_view text) = nullptr;
};

std::span<const Trait> traits();

} // namespace romp::widgets
