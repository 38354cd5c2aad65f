#include "ui/text_keys.hpp"

#include "ui/letters.hpp"

namespace romp::ui {
namespace {

/// Where a key moves the caret to, or erases as far as.
std::optional<std::size_t> goal_of(Action action, const TextBuffer& buffer) {
    const std::size_t caret = buffer.caret();
    switch (action) {
    case Action::caret_left:
    case Action::erase_back:
        return letter_before(buffer.text(), caret);
    case Action::caret_right:
    case Action::erase_forward:
        return letter_after(buffer.text(), caret);
    case Action::word_left:
    case Action::erase_word_back:
        return buffer.word_before(caret);
    case Action::word_right:
    case Action::erase_word_forward:
        return buffer.word_after(caret);
    case Action::line_start:
        return buffer.line(buffer.line_of(caret)).from;
    case Action::line_end:
        return buffer.line(buffer.line_of(caret)).to;
    case Action::text_start:
        return std::size_t{0};
    case Action::text_end:
        return buffer.text().size();
    default:
        return std::nullopt;
    }
}

void go_or_erase(TextBuffer& buffer, const Happening& key, std::size_t goal) {
    const TextRange selection = buffer.selection();
    const bool leaves_selection = !selection.empty() && !key.shift;
    if (key.action >= Action::erase_back && key.action <= Action::erase_word_forward) {
        const TextRange passed{std::min(goal, buffer.caret()), std::max(goal, buffer.caret())};
        buffer.replace(selection.empty() ? passed : selection, "");
    } else if (leaves_selection && key.action == Action::caret_left) {
        buffer.move_to(selection.from);
    } else if (leaves_selection && key.action == Action::caret_right) {
        buffer.move_to(selection.to);
    } else {
        buffer.move_to(goal, key.shift);
    }
}

} // namespace

KeyEffect apply_key(TextBuffer& buffer, const Happening& happening, Clipboard& clipboard) {
    if (happening.kind != Happening::Kind::action) {
        return KeyEffect::none;
    }
    if (const std::optional<std::size_t> goal = goal_of(happening.action, buffer)) {
        go_or_erase(buffer, happening, *goal);
        return KeyEffect::done;
    }
    switch (happening.action) {
    case Action::type:
        return buffer.insert(happening.text) ? KeyEffect::done : KeyEffect::too_long;
    case Action::paste:
        return buffer.insert(clipboard.text()) ? KeyEffect::done : KeyEffect::too_long;
    case Action::copy:
    case Action::cut:
        if (!buffer.selection().empty()) {
            clipboard.set_text(std::string(buffer.text(buffer.selection())));
        }
        if (happening.action == Action::cut) {
            buffer.insert("");
        }
        return KeyEffect::done;
    case Action::select_all:
        buffer.select({0, buffer.text().size()});
        return KeyEffect::done;
    case Action::undo:
        buffer.undo();
        return KeyEffect::done;
    case Action::redo:
        buffer.redo();
        return KeyEffect::done;
    default:
        return KeyEffect::none;
    }
}

} // namespace romp::ui
