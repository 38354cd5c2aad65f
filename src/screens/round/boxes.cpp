#include "screens/round/boxes.hpp"

namespace romp::widgets {
namespace {

using Unit = Length::Unit;

constexpr float smallest_share = 0.4f;
constexpr Vec2 least_target_dp{48, 48};

const Length& length_along(const Style& style, int axis) {
    return axis == 0 ? style.width : style.height;
}

float share_of(Align align) {
    return align == Align::start ? 0 : align == Align::end ? 1 : 0.5f;
}

bool is_in_flow(const Element& element) {
    return !element.style.at;
}

class Arranger {
public:
    Arranger(const Surroundings& surroundings, float dp) : around_(surroundings), dp_(dp) {}

    /// `room` is what a share is of, and what text wraps to.
    Vec2 measure(const Element& element, Vec2 room) {
        const auto [known, is_new] = sizes_.try_emplace({&element, room.x, room.y});
        if (is_new) {
            known->second = measure_anew(element, room);
        }
        return known->second;
    }

    void place(const Element& element, Rect rect, const Rect& clip) {
        const Style& style = element.style;
        rect = rect.moved(style.offset * dp_);
        const std::size_t index = boxes.size();
        Rect inside{rect.low + style.padding * dp_, rect.high - padding_after(style)};
        inside.high = glm::max(inside.high, inside.low);
        boxes.push_back({.element = &element, .rect = rect, .clip = clip, .words_rect = inside});
        if (element.widget->kind == Widget::Kind::check) {
            boxes[index].words_rect.cut_left(check_room());
        }
        boxes[index].words = words_of(element, boxes[index].words_rect.size().x);

        const Content content = lay(element, inside.size(), true);
        Vec2 corner = inside.low;
        Rect seen = clip;
        if (style.scrolls) {
            const float overflow = std::max(content.size.y - inside.size().y, 0.0f);
            const auto scrolled = around_.scrolls.find(element.identity);
            const float by = scrolled != around_.scrolls.end() ? scrolled->second : 0;
            corner.y -= std::clamp(overflow * share_of(style.justify) + by, 0.0f, overflow);
            boxes[index].overflow = overflow;
            seen = {glm::max(clip.low, rect.low), glm::min(clip.high, rect.high)};
        }
        for (const auto& [child, where] : content.places) {
            place(*child, where.moved(corner), seen);
        }
        for (const Element& child : element.children) {
            if (const auto pixel =
                    child.style.at ? around_.pixel_of(*child.style.at) : std::nullopt) {
                const Vec2 size = measure(child, around_.area.size());
                place(child, Rect::around(*pixel - Vec2(0, size.y / 2), size), around_.area);
            }
        }
        boxes[index].end = boxes.size();
    }

    PooledList<Box> boxes;

private:
    struct Content {
        Vec2 size{};
        PooledList<std::pair<const Element*, Rect>> places;
    };

    float check_room() const { return (check_dp + 10) * dp_; }
    Vec2 padding_after(const Style& style) const {
        return (style.padding + Vec2(0, style.edge)) * dp_;
    }
    float text_size(const Style& style) const { return style.size.value_or(usual_text_dp) * dp_; }

    std::shared_ptr<const ui::Paragraph> words_of(const Element& element, float widest) const {
        const Style& style = element.style;
        const bool is_field = element.widget->kind == Widget::Kind::field;
        const PooledText& text = is_field && style.text.empty() ? style.hint : style.text;
        return text.empty() ? nullptr
                            : around_.media.font(style.font.value_or(""))
                                  .set(text, is_field ? INFINITY : widest / text_size(style));
    }

    Vec2 measure_anew(const Element& element, Vec2 room) {
        const Style& style = element.style;
        const Widget::Kind kind = element.widget->kind;
        const Vec2 padding = style.padding * dp_ + padding_after(style);
        Vec2 size = room;
        for (const int axis : {0, 1}) {
            const auto [unit, amount] = length_along(style, axis);
            size[axis] = unit == Unit::dp      ? amount * dp_
                         : unit == Unit::share ? amount * room[axis]
                                               : room[axis];
        }
        const Vec2 inside = glm::max(size - padding, 0.0f);
        Vec2 content = lay(element, inside, false).size;
        const float before = kind == Widget::Kind::check ? check_room() : 0;
        if (const auto words =
                kind != Widget::Kind::field ? words_of(element, inside.x - before) : nullptr) {
            const Vec2 extent =
                Vec2(words->width, leading * float(words->lines.size())) * text_size(style);
            content = glm::max(content, extent + Vec2(before, 0));
        }
        content += padding;
        if (kind == Widget::Kind::button || kind == Widget::Kind::check) {
            content = glm::max(content, least_target_dp * dp_);
        }
        for (const int axis : {0, 1}) {
            const Unit unit = length_along(style, axis).unit;
            const bool gives = axis == 1 && style.scrolls && unit == Unit::fill;
            size[axis] = unit == Unit::dp || unit == Unit::share ? size[axis]
                         : gives                                 ? 0
                                                                 : content[axis];
        }
        return size;
    }

    /// Until it is `settled`, the room is only the most that it could have.
    Content lay(const Element& element, Vec2 room, bool settled) {
        const auto children = element.children | std::views::filter(is_in_flow) |
                              std::views::transform([](const Element& each) { return &each; }) |
                              std::ranges::to<PooledList<const Element*>>();
        switch (element.style.flow) {
        case Flow::stack:
            return stack(children, room, settled);
        case Flow::wrap:
            return wrap(children, element.style, room, settled);
        default:
            return line(children, element.style, element.style.flow == Flow::row ? 0 : 1, room,
                        settled);
        }
    }

    Content stack(std::span<const Element* const> children, Vec2 room, bool settled) {
        Content content;
        for (const Element* child : children) {
            Vec2 size = measure(*child, room);
            content.size = glm::max(content.size, size);
            for (const int axis : {0, 1}) {
                size[axis] =
                    length_along(child->style, axis).unit == Unit::fill ? room[axis] : size[axis];
            }
            if (const Vec2 corner = (room - size) * child->style.anchor; settled) {
                content.places.emplace_back(child, Rect{corner, corner + size});
            }
        }
        return content;
    }

    Content line(std::span<const Element* const> children, const Style& style, int along, Vec2 room,
                 bool settled) {
        const int across = 1 - along;
        const auto fills = [&](const Element* child) {
            return length_along(child->style, along).unit == Unit::fill;
        };
        const auto filling = static_cast<float>(std::ranges::count_if(children, fills));
        const float gap = style.gap * dp_;
        float spare = room[along] - gap * (static_cast<float>(children.size()) - 1);
        for (const Element* child : children) {
            spare -= fills(child) ? 0 : measure(*child, room)[along];
        }
        spare = std::max(spare, 0.0f);
        const bool spreads = style.justify == Align::stretch && children.size() > 1;
        const float left = filling > 0 || !settled ? 0 : spare;
        Content content;
        float at = spreads ? 0 : left * share_of(style.justify);
        for (const Element* child : children) {
            Vec2 own_room = room;
            own_room[along] = fills(child) ? spare / filling : room[along];
            Vec2 size = measure(*child, own_room);
            content.size[across] = std::max(content.size[across], size[across]);
            content.size[along] += size[along] + (child != children.front() ? gap : 0);
            const Unit unit = length_along(child->style, across).unit;
            const bool stretches =
                unit == Unit::fill || (unit == Unit::fit && style.align == Align::stretch);
            size[across] = stretches ? room[across] : size[across];
            size[along] = fills(child) ? own_room[along] : size[along];
            Vec2 corner{};
            corner[along] = at;
            corner[across] = (room[across] - size[across]) * share_of(style.align);
            content.places.emplace_back(child, Rect{corner, corner + size});
            at += size[along] + gap + (spreads ? left / float(children.size() - 1) : 0);
        }
        return content;
    }

    Content wrap(std::span<const Element* const> children, const Style& style, Vec2 room,
                 bool settled) {
        const float gap = style.gap * dp_;
        Content content;
        while (!children.empty()) {
            std::size_t count = 1;
            Vec2 size = measure(*children.front(), room);
            for (; count < children.size(); ++count) {
                const Vec2 next = measure(*children[count], room);
                if (size.x + gap + next.x > room.x + 0.5f) {
                    break;
                }
                size = {size.x + gap + next.x, std::max(size.y, next.y)};
            }
            const float top = content.size.y + (content.places.empty() ? 0 : gap);
            for (const auto& [child, rect] :
                 line(children.first(count), style, 0, {room.x, size.y}, settled).places) {
                content.places.emplace_back(child, rect.moved({0, top}));
            }
            content.size = {std::max(content.size.x, size.x), top + size.y};
            children = children.subspan(count);
        }
        return content;
    }

    const Surroundings& around_;
    float dp_;
    PooledMap<std::tuple<const Element*, float, float>, Vec2> sizes_;
};

} // namespace

bool Box::can_be_used() const {
    using enum Widget::Kind;
    return style().enabled &&
           (std::ranges::contains(std::array{button, slider, check, field}, kind()) ||
            !style().drag.empty() || !style().accepts.empty());
}

Arrangement arrange(const Element& root, const Surroundings& surroundings) {
    const Rect& whole = surroundings.area;
    const Rect area{whole.low + Vec2(0, surroundings.headroom), whole.high};
    const Vec2 room = area.size();
    const Vec2 fit =
        room / glm::max(Arranger(surroundings, surroundings.dp).measure(root, room), room);
    const float dp = surroundings.dp * std::max(std::min(fit.x, fit.y), smallest_share);
    Arranger arranger(surroundings, dp);
    Vec2 size = arranger.measure(root, room);
    for (const int axis : {0, 1}) {
        size[axis] = length_along(root.style, axis).unit == Unit::fill ? room[axis] : size[axis];
    }
    Vec2 corner = area.low + (room - size) * root.style.anchor;
    if (root.style.at) {
        const std::optional<Vec2> pixel = surroundings.pixel_of(*root.style.at);
        if (!pixel) {
            return {};
        }
        corner = *pixel - size * Vec2(0.5f, 1);
    }
    arranger.place(root, {corner, corner + size}, whole);
    for (Box& box : arranger.boxes) {
        if (std::abs(box.rect.low.y - area.low.y) < 1 && box.rect.size().x > room.x - 1) {
            box.rect.low.y -= surroundings.headroom;
        }
    }
    return {std::move(arranger.boxes), dp};
}

} // namespace romp::widgets
