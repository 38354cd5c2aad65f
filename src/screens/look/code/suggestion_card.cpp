#include "screens/look/code/suggestion_card.hpp"

#include "screens/look/code/code_inks.hpp"
#include "ui/canvas.hpp"

#include <cmath>
#include <utility>

namespace romp::look {
namespace {

/// Lengths are in dp.
constexpr struct {
    float list_width = 400;
    float hint_width = 480;
    float mouse_row = 32;
    float touch_row = 48;
    float most_rows = 6;
    float padding = 6;
    float corner = 12;
    float word_size = 21;
    float doc_size = 16;
    float doc_pitch = 19;
    std::size_t doc_lines = 2;
} card_tuning;

Ink ink_of(Suggestion::Kind kind) {
    constexpr std::array inks{code_ink::call,   code_ink::symbol, code_ink::string,
                              code_ink::number, theme::text,      code_ink::keyword};
    return inks[static_cast<std::size_t>(kind)];
}

float doc_height(float dp) {
    return static_cast<float>(card_tuning.doc_lines) * card_tuning.doc_pitch * dp;
}

void draw_doc(Canvas& canvas, std::string_view marked_up, const Rect& card, float dp) {
    std::string doc(marked_up);
    std::erase(doc, '`');
    const float margin = 2 * card_tuning.padding * dp;
    const float size = card_tuning.doc_size * dp;
    PooledList<std::string_view> lines =
        ui::wrapped(doc, card.size().x - 2 * margin, size, ui::Face::plain);
    lines.resize(std::min(lines.size(), card_tuning.doc_lines));
    Vec2 at{card.low.x + margin, card.high.y - card_tuning.padding * dp - doc_height(dp)};
    for (const std::string_view line : lines) {
        canvas.text(line, at, size, code_ink::symbol, ui::Face::plain);
        at.y += card_tuning.doc_pitch * dp;
    }
}

} // namespace

void SuggestionCard::show(Completion completion) {
    completion_ = std::move(completion);
    first_ = 0;
    chosen_ = 0;
}

void SuggestionCard::place(const Rect& caret, const Rect& room, float dp, Device device) {
    const std::vector<Suggestion>& words = completion_.suggestions;
    const bool lists = !words.empty();
    const bool has_doc = !lists || std::ranges::any_of(words, [](const Suggestion& word) {
        return !word.doc.empty();
    });
    dp_ = dp;
    row_height_ =
        (lists && device != Device::mouse ? card_tuning.touch_row : card_tuning.mouse_row) * dp;
    const float frame =
        3 * card_tuning.padding * dp + (has_doc ? doc_height(dp) : -card_tuning.padding * dp);
    const float above = caret.low.y - room.low.y;
    const float below = room.high.y - caret.high.y;
    const float fit =
        std::clamp((std::max(above, below) - frame) / row_height_, 1.0f, card_tuning.most_rows);
    rows_ = lists ? std::min(static_cast<std::size_t>(fit), words.size()) : 1;

    const Vec2 size{
        std::min((lists ? card_tuning.list_width : card_tuning.hint_width) * dp, room.size().x),
        frame + static_cast<float>(rows_) * row_height_};
    const bool goes_below = size.y <= below || below > above;
    const Vec2 low{std::max(std::min(caret.low.x, room.high.x - size.x), room.low.x),
                   goes_below ? caret.high.y : caret.low.y - size.y};
    rect_ = {low, low + size};
    choose(chosen_);
}

bool SuggestionCard::handle(const Happening& happening, ui::TextBuffer& buffer) {
    const std::size_t count = completion_.suggestions.size();
    if (count == 0) {
        return false;
    }
    if (happening.is(Action::caret_up) || happening.is(Action::caret_down)) {
        choose((chosen_ + (happening.is(Action::caret_down) ? 1 : count - 1)) % count);
    } else if (happening.is(Action::enter) || happening.is(Action::tab)) {
        accept(buffer);
    } else if (happening.is(Action::close)) {
        hide();
    } else if (happening.kind == Happening::Kind::pressed && rect_.contains(happening.position)) {
        for (std::size_t index = first_; index < std::min(first_ + rows_, count); ++index) {
            if (row_of(index).contains(happening.position)) {
                chosen_ = index;
                accept(buffer);
                break;
            }
        }
    } else {
        return false;
    }
    return true;
}

std::optional<Vec2> SuggestionCard::locate(std::string_view word) const {
    const std::vector<Suggestion>& words = completion_.suggestions;
    for (std::size_t index = first_; index < std::min(first_ + rows_, words.size()); ++index) {
        if (words[index].word == word) {
            return row_of(index).centre();
        }
    }
    return std::nullopt;
}

void SuggestionCard::choose(std::size_t index) {
    chosen_ = index;
    first_ = std::clamp(first_, std::max(index + 1, rows_) - rows_, index);
}

void SuggestionCard::accept(ui::TextBuffer& buffer) {
    const Suggestion& chosen = completion_.suggestions[chosen_];
    buffer.replace({completion_.from, buffer.caret()}, chosen.word + chosen.ending);
    hide();
}

Rect SuggestionCard::row_of(std::size_t index) const {
    const Rect inside = rect_.grown(-card_tuning.padding * dp_);
    const float top = inside.low.y + static_cast<float>(index - first_) * row_height_;
    return {{inside.low.x, top}, {inside.high.x, top + row_height_}};
}

void SuggestionCard::draw(Canvas& canvas) const {
    if (completion_.suggestions.empty() && !completion_.hint) {
        return;
    }
    canvas.shadow(rect_.moved({0, 2 * dp_}), card_tuning.corner * dp_, 8 * dp_, 0.2f);
    canvas.box(rect_, card_tuning.corner * dp_, theme::white);
    canvas.push_clip(rect_.grown(-card_tuning.padding * dp_));
    if (completion_.suggestions.empty()) {
        draw_hint(canvas, *completion_.hint);
    } else {
        draw_rows(canvas);
    }
    canvas.pop_clip();
}

void SuggestionCard::draw_rows(Canvas& canvas) const {
    const std::vector<Suggestion>& words = completion_.suggestions;
    const float size = card_tuning.word_size * dp_;
    const std::size_t end = std::min(first_ + rows_, words.size());
    for (std::size_t index = first_; index < end; ++index) {
        const Rect row = row_of(index);
        if (index == chosen_) {
            canvas.box(row, 8 * dp_, theme::chosen.face.faded(0.6f));
        }
        const Vec2 dot{row.low.x + 14 * dp_, row.centre().y};
        canvas.disc(dot, 5 * dp_, ink_of(words[index].kind));
        canvas.text(words[index].word, dot + Vec2(14 * dp_, -size / 2), size, theme::text,
                    ui::Face::mono);
    }
    if (end < words.size()) {
        const Rect row = row_of(end - 1);
        canvas.centred_text(std::to_string(words.size() - end) + " more",
                            {row.high.x - 40 * dp_, row.centre().y}, card_tuning.doc_size * dp_,
                            theme::quiet_text);
    }
    draw_doc(canvas, words[chosen_].doc, rect_, dp_);
}

void SuggestionCard::draw_hint(Canvas& canvas, const CallHint& hint) const {
    const Rect row = row_of(0);
    const float margin = card_tuning.padding * dp_;
    const std::string whole = hint.before + hint.current + hint.after;
    const float wanted = card_tuning.word_size * dp_;
    const float fit = (row.size().x - 2 * margin) / ui::text_width(whole, wanted, ui::Face::mono);
    const float size = std::floor(wanted * std::clamp(fit, 0.5f, 1.0f));
    const Vec2 at{row.low.x + margin, row.centre().y - size / 2};
    if (!hint.current.empty()) {
        const Vec2 low = at + Vec2(ui::text_width(hint.before, size, ui::Face::mono), 0);
        const Rect current{low,
                           low + Vec2(ui::text_width(hint.current, size, ui::Face::mono), size)};
        canvas.box(current.grown(2 * dp_), 5 * dp_, theme::chosen.face.faded(0.6f));
    }
    canvas.text(whole, at, size, theme::text, ui::Face::mono);
    draw_doc(canvas, hint.doc, rect_, dp_);
}

} // namespace romp::look
