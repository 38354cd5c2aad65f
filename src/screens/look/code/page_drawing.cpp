#include "screens/look/code/page_drawing.hpp"

#include "screens/look/code/code_inks.hpp"
#include "ui/canvas.hpp"
#include "ui/letters.hpp"

namespace romp::look {
namespace {

using syntax::TokenKind;

/// Lengths are in dp.
constexpr struct {
    float corner = 14;
    float glow_seconds = 0.6f;
    float number_size = 18;
    float message_size = 17;
    float gap = 8;
    float squiggle = 3;
    std::size_t most_message_lines = 3;
} drawing_tuning;

// Unfinished strings and comments keep their colour: the squiggle is what says they are wrong.
Ink ink_of(const syntax::Token& token, std::string_view text) {
    const std::string_view word = token.in(text);
    const std::string_view next = text.substr(token.end(), 1);
    switch (token.kind) {
    case TokenKind::name:
        return next == "(" || (word == "play" && next == ".") ? code_ink::call : theme::text;
    case TokenKind::keyword:
        return word == "true" || word == "false" || word == "nil" ? code_ink::number
                                                                  : code_ink::keyword;
    case TokenKind::number:
        return code_ink::number;
    case TokenKind::string:
        return code_ink::string;
    case TokenKind::symbol:
        return code_ink::symbol;
    case TokenKind::comment:
        return code_ink::comment;
    case TokenKind::broken:
        break;
    }
    if (word.starts_with("--")) {
        return code_ink::comment;
    }
    return std::string_view("\"'[").contains(word.front()) ? code_ink::string : theme::trouble;
}

/// From 1 for a line that has just run, down to 0.
float glow_of(std::size_t line, const PageMarks& marks) {
    if (marks.activity == nullptr) {
        return 0;
    }
    const auto ran = marks.activity->lines.find(static_cast<int>(line) + 1);
    if (ran == marks.activity->lines.end() || ran->second > marks.now) {
        return 0;
    }
    return 1 - progress(0, drawing_tuning.glow_seconds, seconds_in(marks.now - ran->second));
}

std::optional<std::size_t> line_at_fault(const CodePage& page, const Error* error) {
    if (error == nullptr || error->place.line < 1) {
        return std::nullopt;
    }
    return std::min(static_cast<std::size_t>(error->place.line), page.buffer().line_count()) - 1;
}

void draw_band(Canvas& canvas, const CodePage& page, std::size_t line, const PageMarks& marks) {
    const float dp = page.dp();
    const Rect band = page.band_of(line);
    const bool current = marks.in_use && line == page.buffer().line_of(page.buffer().caret());
    if (line_at_fault(page, marks.error) == line) {
        canvas.box(band, 0, code_ink::trouble_paper.faded(0.7f));
        const Vec2 centre{band.low.x + 12 * dp, band.centre().y};
        canvas.disc(centre, 9 * dp, theme::trouble);
        canvas.centred_text("!", centre, drawing_tuning.message_size * dp, theme::white);
    } else if (current) {
        canvas.box(band, 0, code_ink::current_line);
    }
    if (const float glow = glow_of(line, marks); glow > 0) {
        canvas.box(band, 0, code_ink::running.faded(glow));
    }
    const std::string number = std::to_string(line + 1);
    const float size = drawing_tuning.number_size * dp;
    const float right = page.text_area().low.x - drawing_tuning.gap * dp;
    canvas.text(number,
                {right - ui::text_width(number, size, ui::Face::mono), band.centre().y - size / 2},
                size, current ? theme::text : theme::quiet_text, ui::Face::mono);
}

void draw_words(Canvas& canvas, const CodePage& page, std::size_t line, bool in_use) {
    const ui::TextBuffer& buffer = page.buffer();
    const ui::TextRange shown = page.part_shown(line);
    const Vec2 start = page.position_of(shown.from);
    const auto within = [&](std::size_t offset) {
        return std::min(std::max(offset, shown.from), shown.to);
    };
    const auto x_of = [&](std::size_t offset) {
        return start.x + page.width_of({shown.from, within(offset)});
    };
    const ui::TextRange selection = buffer.selection();
    if (in_use && !selection.empty() && selection.from <= shown.to && selection.to > shown.from) {
        const float line_break = selection.to > shown.to ? drawing_tuning.gap * page.dp() : 0;
        canvas.box({{x_of(selection.from), start.y},
                    {x_of(selection.to) + line_break, start.y + page.line_height()}},
                   3 * page.dp(), theme::selection);
    }
    const float top = start.y + (page.line_height() - page.text_size()) / 2;
    for (const syntax::Token& token : page.tokens().between(shown.from, shown.to)) {
        canvas.text(buffer.text({within(token.offset), within(token.end())}),
                    {x_of(token.offset), top}, page.text_size(), ink_of(token, buffer.text()),
                    ui::Face::mono);
    }
}

/// The token at a column, or all the words of the line if the column isn't known.
ui::TextRange words_at_fault(const CodePage& page, std::size_t line, int column) {
    const ui::TextRange whole = page.buffer().line(line);
    std::size_t from = whole.from;
    for (int count = 1; count < column && from < whole.to; ++count) {
        from = ui::letter_after(page.buffer().text(), from);
    }
    const std::span<const syntax::Token> tokens = page.tokens().between(from, whole.to);
    if (tokens.empty()) {
        return {from, from};
    }
    return {std::max(tokens.front().offset, from),
            column > 0 ? std::min(tokens.front().end(), whole.to) : whole.to};
}

void draw_squiggle(Canvas& canvas, const CodePage& page, std::size_t line, int column) {
    const ui::TextRange words = words_at_fault(page, line, column);
    const float step = drawing_tuning.squiggle * page.dp();
    const float left = std::max(page.position_of(words.from).x, page.rect().low.x);
    const float right = std::min(page.position_of(words.to).x, page.rect().high.x);
    const int count = std::max(static_cast<int>((right - left) / step), 4);
    const float bottom = page.band_of(line).high.y - step / 2;
    PooledList<Vec2> points;
    for (int index = 0; index <= count; ++index) {
        points.emplace_back(left + static_cast<float>(index) * step,
                            bottom - static_cast<float>(index % 2) * step);
    }
    canvas.line(points, step / 2, theme::trouble);
}

// Beside its line if there is room, and otherwise at the foot of the page, where it hides least.
void draw_message(Canvas& canvas, const CodePage& page, const Error& error) {
    const float size = drawing_tuning.message_size * page.dp();
    const float gap = drawing_tuning.gap * page.dp();
    const Rect room = page.text_area().grown(-gap);
    const std::optional<std::size_t> line = line_at_fault(page, &error);
    if (line) {
        const Vec2 low = page.position_of(page.buffer().line(*line).to) + Vec2(3 * gap, 0);
        const Vec2 extent{ui::text_width(error.sentence, size) + 3 * gap, page.line_height()};
        const Rect pill{low, low + extent};
        if (room.contains(pill.low) && room.contains(pill.high) && !error.sentence.contains('\n')) {
            canvas.box(pill, extent.y / 2, theme::trouble);
            canvas.centred_text(error.sentence, pill.centre(), size, theme::white);
            return;
        }
    }
    const std::string message =
        line ? "Line " + std::to_string(*line + 1) + ": " + error.sentence : error.sentence;
    PooledList<std::string_view> rows = ui::wrapped(message, room.size().x - 3 * gap, size);
    rows.resize(std::min(rows.size(), drawing_tuning.most_message_lines));
    const float pitch = size * 1.2f;
    Vec2 at{room.low.x, room.high.y - static_cast<float>(rows.size()) * pitch - 2 * gap};
    canvas.box({at, room.high}, drawing_tuning.corner * page.dp(), theme::trouble);
    at += Vec2(1.5f * gap, gap);
    for (const std::string_view row : rows) {
        canvas.text(row, at, size, theme::white, ui::Face::bold);
        at.y += pitch;
    }
}

} // namespace

void draw_page(Canvas& canvas, const CodePage& page, const PageMarks& marks) {
    const float dp = page.dp();
    const Rect& rect = page.rect();
    const std::size_t first = page.first_line_shown();
    const std::size_t last = page.last_line_shown();
    canvas.box(rect, drawing_tuning.corner * dp, code_ink::page);
    canvas.box({rect.low, {page.text_area().low.x, rect.high.y}}, drawing_tuning.corner * dp,
               code_ink::margin, Corners::left);

    canvas.push_clip({rect.low + Vec2(0, 4 * dp), rect.high - Vec2(0, 4 * dp)});
    for (std::size_t line = first; line <= last; ++line) {
        draw_band(canvas, page, line, marks);
    }
    canvas.push_clip(page.text_area());
    for (std::size_t line = first; line <= last; ++line) {
        draw_words(canvas, page, line, marks.in_use);
        if (marks.error != nullptr && line_at_fault(page, marks.error) == line) {
            draw_squiggle(canvas, page, line, marks.error->place.column);
        }
    }
    if (marks.caret_shows) {
        const Vec2 at = page.position_of(page.buffer().caret());
        canvas.box({at - Vec2(dp, 0), at + Vec2(1.5f * dp, page.line_height())}, dp, theme::caret);
    }
    if (const std::optional<Rect> thumb = page.thumb()) {
        canvas.box(*thumb, thumb->size().x / 2, theme::toy.edge.faded(0.8f));
    }
    if (marks.error != nullptr) {
        draw_message(canvas, page, *marks.error);
    }
    canvas.pop_clip();
    canvas.pop_clip();
    canvas.outline(rect, drawing_tuning.corner * dp, 2 * dp,
                   marks.in_use ? theme::chosen.edge : theme::action.edge);
}

} // namespace romp::look
