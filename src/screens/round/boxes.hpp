// Lays a screen's elements out, in rows, columns and stacks. It needs no canvas.
#pragma once

#include "game/widgets/element.hpp"
#include "screens/round/media.hpp"
#include "ui/rect.hpp"

namespace romp::widgets {

inline constexpr float usual_text_dp = 22;
inline constexpr float leading = 1.15f;
inline constexpr float check_dp = 34;

/// An element in its place, in pixels.
struct Box {
    const Element* element = nullptr;
    Rect rect;
    Rect clip;
    std::size_t end = 0; ///< Its descendants come next, up to here.
    std::shared_ptr<const ui::Paragraph> words;
    Rect words_rect;
    float overflow = 0; ///< How far it can scroll.

    const Style& style() const { return element->style; }
    Widget::Kind kind() const { return element->widget->kind; }
    const std::string& id() const { return element->widget->id; }
    bool can_be_used() const;
    bool shows_at(Vec2 pixel) const { return rect.contains(pixel) && clip.contains(pixel); }
};

struct Surroundings {
    Rect area;
    float dp = 1;
    Media& media;
    /// How far each has been scrolled from where it starts, by identity.
    const std::map<std::uint64_t, float>& scrolls;
    /// Nothing for a point that can't be seen.
    std::function<std::optional<Vec2>(Vec3)> pixel_of;
    /// The pixels at the top of the area that only backdrops may cover.
    float headroom = 0;
};

struct Arrangement {
    /// Parents before their children, which is the order to draw them in.
    PooledList<Box> boxes;
    /// Less than was asked for, if that is what it took to fit.
    float dp = 1;
};

Arrangement arrange(const Element& root, const Surroundings& surroundings);

} // namespace romp::widgets
