// A UTF-8 text that is being edited: its lines, caret, selection and undo history. Offsets are in
// bytes and never split a letter; lines count from 0.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace romp::ui {

struct TextRange {
    std::size_t from = 0;
    std::size_t to = 0;

    std::size_t size() const { return to - from; }
    bool empty() const { return from == to; }
    bool operator==(const TextRange&) const = default;
};

struct TextRules {
    std::size_t longest = 1000; ///< In bytes.
    bool one_line = true;
};

class TextBuffer {
public:
    explicit TextBuffer(TextRules rules = {}) : rules_(rules) {}

    /// Starts afresh with the caret at the top and nothing to undo.
    void reset(std::string_view text);
    /// Becomes `text` as one step to undo. The caret stays with the words around it.
    void become(std::string_view text);

    const std::string& text() const { return text_; }
    std::string_view text(TextRange range) const;
    const TextRules& rules() const { return rules_; }
    /// Goes up whenever the text changes.
    std::size_t revision() const { return revision_; }
    /// The first offset that has changed since this was last asked.
    std::optional<std::size_t> take_first_change();

    std::size_t line_count() const { return line_starts_.size(); }
    std::size_t line_of(std::size_t offset) const;
    /// Without its "\n".
    TextRange line(std::size_t number) const;

    std::size_t caret() const { return caret_; }
    TextRange selection() const;
    /// With `selecting`, the other end of the selection stays where it is.
    void move_to(std::size_t offset, bool selecting = false);
    void select(TextRange range);

    std::size_t word_before(std::size_t offset) const;
    std::size_t word_after(std::size_t offset) const;
    TextRange word_at(std::size_t offset) const;

    /// Cleans `text`, puts it in place of `range` and leaves the caret after it. If the whole would
    /// be too long, it does nothing and says so.
    bool replace(TextRange range, std::string_view text);
    bool insert(std::string_view text) { return replace(selection(), text); }
    void undo();
    void redo();

private:
    struct Step {
        std::size_t at = 0;
        std::string removed;
        std::string added;
        std::size_t anchor_before = 0;
        std::size_t caret_before = 0;
    };

    void remember(Step step);
    void splice(TextRange range, std::string_view text);

    TextRules rules_;
    std::string text_;
    std::vector<std::size_t> line_starts_{0};
    std::size_t anchor_ = 0;
    std::size_t caret_ = 0;
    std::size_t revision_ = 0;
    std::optional<std::size_t> first_change_;
    std::deque<Step> done_;
    std::vector<Step> undone_;
    bool in_a_run_ = false; ///< The next letter typed or erased may join the last step.
};

} // namespace romp::ui
