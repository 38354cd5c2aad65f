#include "screens/rewind/strip.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace romp {
namespace {

/// In dp.
struct StripLayout {
    float widest = 1040;
    float margin = 14;
    float padding = 14;
    float handle = 58;
    float rail = 30;
    float rail_inset = 40;
    float largest_button = 68;
    float least_button = 48;
    float gap = 10;
    /// Where there is room, the three buttons in the middle stand apart by this much more.
    float group_gap = 64;
    Tick least_ticks_across = 8 * Tick{ticks_per_second};
};

constexpr StripLayout layout;
constexpr auto button_count = static_cast<float>(Strip::buttons.size());

} // namespace

std::string_view Strip::id_of(Button button) {
    static constexpr std::array<std::string_view, buttons.size()> ids{
        "rewind.photo",   "rewind.clip", "rewind.back", "rewind.pause",
        "rewind.forward", "rewind.slow", "rewind.close"};
    return ids.at(std::to_underlying(button));
}

void Strip::lay_out(Vec2 area, float scale, Tick oldest, Tick newest) {
    area_ = area;
    scale_ = scale;
    oldest_ = oldest;
    newest_ = newest;
}

Rect Strip::panel() const {
    const float narrowest = button_count * layout.least_button + 2 * layout.padding;
    const float width =
        std::clamp(area_.x / scale_ - 2 * layout.margin, narrowest, layout.widest) * scale_;
    const float height =
        (2 * layout.padding + layout.handle + layout.gap + layout.largest_button) * scale_;
    const float bottom = area_.y - layout.margin * scale_;
    return {{(area_.x - width) / 2, bottom - height}, {(area_.x + width) / 2, bottom}};
}

bool Strip::covers(Vec2 point) const {
    return panel().grown(layout.margin * scale_ + 1).contains(point);
}

float Strip::button_side() const {
    const float share = (panel().size().x / scale_ - 2 * layout.padding) / button_count;
    return std::clamp(share - layout.gap, layout.least_button, layout.largest_button) * scale_;
}

Rect Strip::rect_of(Button button) const {
    const Rect whole = panel();
    const float side = button_side();
    const float room = whole.size().x - 2 * layout.padding * scale_;
    const float pitch = std::min(side + layout.gap * scale_, room / button_count);
    const float apart = std::min((room - button_count * pitch) / 2, layout.group_gap * scale_);

    const float from_middle = static_cast<float>(std::to_underlying(button)) -
                              static_cast<float>(std::to_underlying(Button::pause));
    const float aside = std::abs(from_middle) > 1 ? std::copysign(apart, from_middle) : 0.0f;
    return Rect::around({whole.centre().x + from_middle * pitch + aside,
                         whole.high.y - (layout.padding + layout.largest_button / 2) * scale_},
                        Vec2(side));
}

std::optional<Strip::Button> Strip::button_at(Vec2 point) const {
    // The gaps belong to the buttons on either side, so that a near miss still counts.
    for (const Button button : buttons) {
        if (rect_of(button).grown(layout.gap * scale_ / 2).contains(point)) {
            return button;
        }
    }
    return std::nullopt;
}

Rect Strip::rail() const {
    const Rect whole = panel();
    return Rect::around(
        {whole.centre().x, whole.low.y + (layout.padding + layout.handle / 2) * scale_},
        {whole.size().x - 2 * layout.rail_inset * scale_, layout.rail * scale_});
}

bool Strip::is_on_rail(Vec2 point) const {
    return covers(point) && point.y < rail().centre().y + (layout.handle + layout.gap) * scale_ / 2;
}

float Strip::pixels_per_tick() const {
    const Tick across = std::max(newest_ - oldest_, layout.least_ticks_across);
    return rail().size().x / static_cast<float>(across);
}

Vec2 Strip::point_of(Tick tick) const {
    const Rect bar = rail();
    return {bar.high.x - static_cast<float>(newest_ - tick) * pixels_per_tick(), bar.centre().y};
}

Tick Strip::tick_at(float x) const {
    const Tick ago = std::llround((rail().high.x - x) / pixels_per_tick());
    return std::clamp(newest_ - ago, oldest_, newest_);
}

Rect Strip::handle_at(Tick tick) const {
    return Rect::around(point_of(tick), Vec2(layout.handle * scale_));
}

} // namespace romp
