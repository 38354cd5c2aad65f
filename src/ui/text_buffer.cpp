#include "ui/text_buffer.hpp"

#include "base/text.hpp"
#include "ui/letters.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace romp::ui {
namespace {

constexpr std::size_t most_steps = 1000;
constexpr std::size_t most_remembered_bytes = std::size_t{16} << 20;

/// Valid UTF-8 with no control characters, other than the layout of a text of many lines.
std::string cleaned(std::string_view pasted, bool one_line) {
    std::string text = clean_text(pasted);
    std::erase_if(text, [](char byte) {
        return (static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t') ||
               byte == 0x7f;
    });
    if (one_line) {
        text.erase(text.find_last_not_of('\n') + 1);
        std::ranges::replace_if(text, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
    }
    return text;
}

enum class Run : std::uint8_t { word, space, symbol, line_break };

Run run_of(char byte) {
    if (byte == '\n') {
        return Run::line_break;
    }
    if (byte == ' ' || byte == '\t') {
        return Run::space;
    }
    return is_word_byte(byte) ? Run::word : Run::symbol;
}

std::size_t back_over(std::string_view text, std::size_t at, Run run) {
    while (at > 0 && run_of(text[at - 1]) == run) {
        --at;
    }
    return at;
}

std::size_t on_over(std::string_view text, std::size_t at, Run run) {
    while (at < text.size() && run_of(text[at]) == run) {
        ++at;
    }
    return at;
}

bool is_one_letter(std::string_view text) {
    return !text.empty() && text != "\n" && letter_after(text, 0) == text.size();
}

} // namespace

void TextBuffer::reset(std::string_view text) {
    splice({0, text_.size()}, text);
    done_.clear();
    undone_.clear();
    move_to(0);
}

void TextBuffer::become(std::string_view text) {
    const std::string_view old = text_;
    if (text == old) {
        return;
    }
    const auto same_start = std::ranges::mismatch(old, text).in1 - old.begin();
    const std::size_t from = letter_start(old, static_cast<std::size_t>(same_start));
    TextRange changed{from, old.size()};
    std::size_t new_end = text.size();
    while (changed.to > from && new_end > from && old[changed.to - 1] == text[new_end - 1]) {
        --changed.to;
        --new_end;
    }
    for (; changed.to < old.size() && continues_letter(old[changed.to]); ++changed.to) {
        ++new_end;
    }
    const auto carried = [&](std::size_t offset) {
        const bool after = offset > from && offset >= changed.to;
        return letter_start(text,
                            after ? offset - changed.to + new_end : std::min(offset, new_end));
    };
    const std::size_t anchor = carried(anchor_);
    const std::size_t caret = carried(caret_);
    const std::string_view added = text.substr(from, new_end - from);
    in_a_run_ = false;
    remember({from, std::string(this->text(changed)), std::string(added), anchor_, caret_});
    splice(changed, added);
    move_to(anchor);
    move_to(caret, true);
}

std::string_view TextBuffer::text(TextRange range) const {
    return std::string_view(text_).substr(range.from, range.size());
}

std::optional<std::size_t> TextBuffer::take_first_change() {
    return std::exchange(first_change_, std::nullopt);
}

std::size_t TextBuffer::line_of(std::size_t offset) const {
    return std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin() - 1;
}

TextRange TextBuffer::line(std::size_t number) const {
    const bool is_last = number + 1 == line_starts_.size();
    return {line_starts_[number], is_last ? text_.size() : line_starts_[number + 1] - 1};
}

TextRange TextBuffer::selection() const {
    return {std::min(anchor_, caret_), std::max(anchor_, caret_)};
}

void TextBuffer::move_to(std::size_t offset, bool selecting) {
    caret_ = letter_start(text_, offset);
    anchor_ = selecting ? anchor_ : caret_;
    in_a_run_ = false;
}

void TextBuffer::select(TextRange range) {
    move_to(range.from);
    move_to(range.to, true);
}

std::size_t TextBuffer::word_before(std::size_t offset) const {
    const std::size_t at = back_over(text_, offset, Run::space);
    if (at == 0 || text_[at - 1] == '\n') {
        return at < offset ? at : letter_before(text_, at);
    }
    return back_over(text_, at, run_of(text_[at - 1]));
}

std::size_t TextBuffer::word_after(std::size_t offset) const {
    const std::size_t at = on_over(text_, offset, Run::space);
    if (at == text_.size() || text_[at] == '\n') {
        return at > offset ? at : letter_after(text_, at);
    }
    return on_over(text_, at, run_of(text_[at]));
}

TextRange TextBuffer::word_at(std::size_t offset) const {
    return {back_over(text_, offset, Run::word), on_over(text_, offset, Run::word)};
}

bool TextBuffer::replace(TextRange range, std::string_view text) {
    const std::string added = cleaned(text, rules_.one_line);
    if (added.size() > range.size() &&
        text_.size() + added.size() - range.size() > rules_.longest) {
        return false;
    }
    if (added != this->text(range)) {
        remember({range.from, std::string(this->text(range)), added, anchor_, caret_});
        splice(range, added);
    }
    move_to(range.from + added.size());
    in_a_run_ = true;
    return true;
}

void TextBuffer::undo() {
    if (done_.empty()) {
        return;
    }
    const Step& step = undone_.emplace_back(std::move(done_.back()));
    done_.pop_back();
    splice({step.at, step.at + step.added.size()}, step.removed);
    move_to(step.anchor_before);
    move_to(step.caret_before, true);
}

void TextBuffer::redo() {
    if (undone_.empty()) {
        return;
    }
    const Step& step = done_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
    splice({step.at, step.at + step.removed.size()}, step.added);
    move_to(step.at + step.added.size());
}

// Typing is undone a word at a time, and a run of Backspace all at once.
void TextBuffer::remember(Step step) {
    undone_.clear();
    if (in_a_run_ && !done_.empty()) {
        Step& last = done_.back();
        if (step.removed.empty() && is_one_letter(step.added) && step.added != " " &&
            !last.added.empty() && step.at == last.at + last.added.size()) {
            last.added += step.added;
            return;
        }
        if (step.added.empty() && is_one_letter(step.removed) && last.added.empty() &&
            step.at + step.removed.size() == last.at) {
            last.removed.insert(0, step.removed);
            last.at = step.at;
            return;
        }
    }
    done_.push_back(std::move(step));
    std::size_t bytes = 0;
    for (const Step& kept : done_) {
        bytes += kept.removed.size() + kept.added.size();
    }
    while (done_.size() > most_steps || bytes > most_remembered_bytes) {
        bytes -= done_.front().removed.size() + done_.front().added.size();
        done_.pop_front();
    }
}

void TextBuffer::splice(TextRange range, std::string_view text) {
    std::vector<std::size_t> starts;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '\n') {
            starts.push_back(range.from + index + 1);
        }
    }
    const auto later = line_starts_.erase(std::ranges::upper_bound(line_starts_, range.from),
                                          std::ranges::upper_bound(line_starts_, range.to));
    for (auto start = later; start != line_starts_.end(); ++start) {
        *start = *start - range.size() + text.size();
    }
    line_starts_.insert(later, starts.begin(), starts.end());
    text_.replace(range.from, range.size(), text);
    first_change_ = std::min(first_change_.value_or(range.from), range.from);
    ++revision_;
}

} // namespace romp::ui
