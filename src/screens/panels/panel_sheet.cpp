#include "screens/panels/panel_sheet.hpp"

#include <span>

namespace romp {
namespace {

using Line = PanelSheet::Line;
using Row = Panel::Row;

/// Lengths are in dp.
constexpr struct {
    float width = 310;
    float padding = 16;
    float gap = 8;
    float title = 24;
    float heading = 15;
    float words = 17;
    float leading = 1.2f;
    float button = 48;
    float last_column = 1.25f;  ///< Of the others.
    float widest_share = 0.46f; ///< Of the area.
    float shrinking = 0.92f;
    int most_shrinkings = 3;
} sheet_tuning;

/// Sets rows down a sheet, from its top.
class Compositor {
public:
    Compositor(Vec2 corner, float width, float dp)
        : sheet_{{corner, corner + Vec2(width, 0)}, dp},
          left_(corner.x + sheet_tuning.padding * dp),
          width_(width - 2 * sheet_tuning.padding * dp), y_(corner.y + sheet_tuning.padding * dp) {}

    PanelSheet set(std::string_view title, std::span<const Row* const> all) && {
        paragraph(Line::Kind::title, title, sheet_tuning.title);
        const auto share_a_line = [](const Row* one, const Row* next) {
            return one->kind == Row::Kind::button && next->kind == Row::Kind::button;
        };
        for (const auto rows : std::views::chunk_by(all, share_a_line)) {
            const Row& row = *rows.front();
            const bool is_tabled = row.label.empty() && row.text.contains('\t');
            y_ += (is_tabled ? 0.2f : 1) * sheet_tuning.gap * sheet_.dp;
            if (row.kind == Row::Kind::button) {
                buttons(rows);
            } else if (row.kind == Row::Kind::stepper) {
                stepper(row);
            } else {
                words(row);
            }
        }
        sheet_.rect.high.y = y_ + sheet_tuning.padding * sheet_.dp;
        return std::move(sheet_);
    }

private:
    float pixels(float size) const { return std::max(std::round(size * sheet_.dp), 6.0f); }

    void paragraph(Line::Kind kind, std::string_view text, float size) {
        Line line{.kind = kind, .size = pixels(size)};
        for (const std::string_view piece : ui::wrapped(text, width_, line.size, line.face())) {
            line.text = piece;
            line.corner = glm::round(Vec2(left_, y_));
            sheet_.lines.push_back(line);
            y_ += text.empty() ? 0 : sheet_tuning.leading * line.size;
        }
    }

    /// On one line within `cell`. `across` is 0 for its left, and 0.5 for its middle.
    void cell(Line::Kind kind, std::string_view text, const Rect& cell, float across = 0) {
        Line line{.kind = kind, .size = pixels(sheet_tuning.words)};
        line.text = ui::shortened(text, cell.size().x, line.size, line.face());
        const float spare = cell.size().x - ui::text_width(line.text, line.size, line.face());
        line.corner =
            glm::round(Vec2(cell.low.x + across * spare, cell.centre().y - line.size / 2));
        sheet_.lines.push_back(std::move(line));
    }

    Rect next_line(float height) {
        const float top = std::exchange(y_, y_ + height * sheet_.dp);
        return {{left_, top}, {left_ + width_, y_}};
    }

    void words(const Row& row) {
        paragraph(Line::Kind::heading, row.label, sheet_tuning.heading);
        if (!row.text.contains('\t')) {
            return paragraph(Line::Kind::words, row.text, sheet_tuning.words);
        }
        Rect line = next_line(sheet_tuning.leading * sheet_tuning.words);
        const float column = width_ / (static_cast<float>(std::ranges::count(row.text, '\t')) +
                                       sheet_tuning.last_column);
        std::ptrdiff_t tabs_left = std::ranges::count(row.text, '\t');
        for (const auto part : std::views::split(row.text, '\t')) {
            cell(Line::Kind::words, std::string_view(part),
                 tabs_left-- > 0 ? line.cut_left(column) : line);
        }
    }

    void buttons(std::span<const Row* const> rows) {
        const float gap = sheet_tuning.gap * sheet_.dp;
        for (const auto some : std::views::chunk(rows, 3)) {
            Rect line = next_line(sheet_tuning.button);
            const float each = (width_ + gap) / static_cast<float>(some.size()) - gap;
            for (const Row* row : some) {
                sheet_.buttons.push_back(
                    {line.cut_left(each, gap), PooledText(row->label), {row->name}});
            }
        }
    }

    void stepper(const Row& row) {
        Rect line = next_line(sheet_tuning.button);
        const float side = sheet_tuning.button * sheet_.dp;
        sheet_.buttons.push_back({line.cut_right(side), "+", {row.name, 1}});
        cell(Line::Kind::value, row.text, line.cut_right(1.6f * side), 0.5f);
        sheet_.buttons.push_back({line.cut_right(side), "−", {row.name, -1}});
        cell(Line::Kind::words, row.label, line);
    }

    PanelSheet sheet_;
    float left_;
    float width_;
    float y_;
};

/// The last words go first, since a game may not go on without its buttons.
void leave_a_row_out(PooledList<const Row*>& rows) {
    const auto words = std::ranges::find_last(rows, Row::Kind::text, &Row::kind);
    rows.erase(words.empty() ? rows.end() - 1 : words.begin());
}

} // namespace

PanelSheet PanelSheet::of(const Panel& panel, Panel::Side side, const Rect& area, float dp) {
    const float width =
        std::min(sheet_tuning.width * dp, sheet_tuning.widest_share * area.size().x);
    const Vec2 corner{side == Panel::Side::left ? area.low.x : area.high.x - width, area.low.y};
    dp = width / sheet_tuning.width;
    PooledList<const Row*> shown;
    for (const Row& row : panel.rows) {
        shown.push_back(&row);
    }
    for (int shrinkings = 0;; ++shrinkings) {
        PanelSheet sheet = Compositor(corner, width, dp).set(panel.title, shown);
        if (sheet.rect.high.y <= area.high.y || shown.empty()) {
            return sheet;
        }
        if (shrinkings < sheet_tuning.most_shrinkings) {
            dp *= sheet_tuning.shrinking;
        } else {
            leave_a_row_out(shown);
        }
    }
}

} // namespace romp
