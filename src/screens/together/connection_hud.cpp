#include "screens/together/connection_hud.hpp"

#include "app/modules/picture.hpp"
#include "screens/together/network.hpp"
#include "screens/together/uncovered_area.hpp"

namespace romp {

void ConnectionHud::compose() {
    using enum Together::Status::Stage;
    const auto [stage, words] = network_status(*modules_);
    if (words.empty() || (stage != joining && stage != waiting && stage != reconnecting)) {
        return;
    }
    const Rect area = uncovered_area(*modules_);
    const float dp = modules_->get<Display>().scale();
    Canvas& canvas = modules_->get<Picture>().canvas();
    const float size = 26 * dp;
    const auto rows = ui::wrapped(words, area.size().x - 3 * size, size);
    Vec2 extent{0, 1.2f * size * static_cast<float>(rows.size())};
    for (const std::string_view row : rows) {
        extent.x = std::max(extent.x, ui::text_width(row, size));
    }
    Rect rest = Rect::around(area.centre(), extent);
    const Rect pill = Rect::around(area.centre(), extent + Vec2(2, 1.2f) * size);
    canvas.shadow(pill, 1.2f * size, 9 * dp, 0.3f);
    canvas.box(pill, 1.2f * size, theme::paper);
    for (const std::string_view row : rows) {
        canvas.centred_text(row, rest.cut_top(1.2f * size).centre(), size, theme::text);
    }
}

} // namespace romp
