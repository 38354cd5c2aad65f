#include "screens/build/panels/layout.hpp"

#include "ui/phone.hpp"

namespace romp::build {
namespace {

/// Lengths are in dp.
constexpr struct {
    float gap = 6;
    float padding = 8;
    float outliner = 204;
    float inspector = 292;
    /// Rows for a finger need this much more width.
    float roomy = 1.2f;
    float cells = 124;
    float least_for_outliner = 1100;
    float film_rows = 8.2f;
    float tall_share = 0.6f;
    float upright_share = 0.3f;
} layout_tuning;

} // namespace

Layout::Layout(const Panes& panes, Vec2 view, float top, const ui::Form& form) {
    const float dp = form.dp();
    const float gap = std::round(layout_tuning.gap * dp);
    const float widening = form.is_roomy() ? layout_tuning.roomy : 1;
    const bool is_upright = view.y > view.x;
    const bool outlines =
        panes.outliner.value_or(is_upright || view.x >= layout_tuning.least_for_outliner * dp);
    world = Rect{{0, top}, view}.grown(-gap);

    if (panes.film) {
        film = world.cut_bottom(std::round(layout_tuning.film_rows * form.row()), gap);
        return;
    }
    if (is_a_phone(view, dp)) {
        if (panes.only) {
            const bool is_tall = panes.only == Panes::Pane::browser && panes.tall_browser;
            const float height = is_tall ? layout_tuning.tall_share * world.size().y
                                         : layout_tuning.upright_share * view.y;
            *std::array{&outliner, &browser, &inspector}.at(std::to_underlying(*panes.only)) =
                world.cut_bottom(std::round(height), gap);
        }
        return;
    }
    if (is_upright && (outlines || panes.inspector)) {
        Rect row = world.cut_bottom(std::round(layout_tuning.upright_share * view.y), gap);
        if (outlines) {
            outliner = row.cut_left(std::round(row.size().x * (panes.inspector ? 0.42f : 1)), gap);
        }
        inspector = panes.inspector ? std::optional(row) : std::nullopt;
    } else if (panes.inspector) {
        inspector = world.cut_right(std::round(layout_tuning.inspector * widening * dp), gap);
    }
    if (panes.browser) {
        const float height = panes.tall_browser ? layout_tuning.tall_share * world.size().y
                                                : form.row() + layout_tuning.cells * dp;
        browser = world.cut_bottom(std::round(height), gap);
    }
    if (outlines && !is_upright) {
        outliner = world.cut_left(std::round(layout_tuning.outliner * widening * dp), gap);
    }
}

Rect add_panel(ui::Form& form, const Rect& rect) {
    form.add({ui::Control::Kind::panel, rect});
    return rect.grown(-std::round(layout_tuning.padding * form.dp()));
}

} // namespace romp::build
