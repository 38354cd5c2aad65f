#include "screens/shell/together/code_row.hpp"

#include "app/modules/together.hpp"
#include "screens/shell/draw/painter.hpp"

namespace romp::menu {

Widget code_card(std::string_view picture) {
    constexpr std::array colours{tints::sky,   tints::leaf, tints::mint, tints::sand,
                                 tints::lilac, tints::rose, tints::peach};
    const auto index =
        std::ranges::find(Together::code_pictures, picture) - Together::code_pictures.begin();
    return {.kind = Widget::Kind::card,
            .text = std::string(picture),
            .art = std::string(picture),
            .colours = colours.at(index % colours.size())};
}

void add_code(Sheet& sheet, Rect& rest, std::span<const std::string> code, float widest_dp,
              std::size_t rows) {
    const std::size_t across = Together::code_length / rows;
    const auto count = static_cast<float>(across);
    const float pitch =
        std::min((rest.size().x + sheet.gap()) / count, widest_dp * sheet.dp() + sheet.gap());
    const float width = pitch - sheet.gap();
    Rect row;
    for (std::size_t index = 0; index < Together::code_length; ++index) {
        if (index % across == 0) {
            const Rect strip = rest.cut_top(1.1f * width, 1.5f * sheet.gap());
            row = Rect::around(strip.centre(), {count * pitch - sheet.gap(), strip.size().y});
        }
        const auto draw_hollow = [is_next = index == code.size()](Painter& painter,
                                                                  const Rect& rect) {
            const float corner = 0.17f * rect.size().x;
            const theme::CardColours& colours = is_next ? theme::chosen : theme::action;
            painter.canvas.box(rect, corner, is_next ? colours.face : colours.edge);
            painter.canvas.box(rect.grown(-3 * painter.dp), corner - 3 * painter.dp, colours.patch);
            painter.words("?", rect, 0.45f * rect.size().y / painter.dp, colours.edge);
        };
        Widget place = index < code.size() ? code_card(code[index]) : Widget{.draw = draw_hollow};
        place.rect = row.cut_left(width, sheet.gap());
        sheet.add(std::move(place));
    }
}

} // namespace romp::menu
