#include "screens/look/code/indenting.hpp"

#include "script/syntax/lexer.hpp"

#include <algorithm>
#include <initializer_list>

namespace romp::look {
namespace {

constexpr std::string_view one_step = "  ";

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::contains(words, word);
}

bool closes(std::string_view word) {
    return is_among(word, {"end", "else", "elseif", "until", "}", ")"});
}

std::string_view indent_of(std::string_view line) {
    return line.substr(0, line.find_first_not_of(" \t"));
}

std::size_t outermost_step(std::string_view indent) {
    return indent.starts_with('\t') ? 1 : std::min(indent.size(), one_step.size());
}

std::string indent_after(std::string_view line) {
    int open = 0;
    for (const syntax::Token& token : syntax::tokens(line)) {
        const std::string_view word = token.in(line);
        open -= open > 0 && closes(word) ? 1 : 0;
        open += is_among(word, {"function", "then", "else", "do", "repeat", "{", "("}) ? 1 : 0;
    }
    return std::string(indent_of(line)).append(open > 0 ? one_step : std::string_view());
}

} // namespace

bool break_line(ui::TextBuffer& buffer) {
    const std::size_t at = buffer.selection().from;
    return buffer.insert("\n" +
                         indent_after(buffer.text({buffer.line(buffer.line_of(at)).from, at})));
}

void align_closing_word(ui::TextBuffer& buffer) {
    std::size_t number = buffer.line_of(buffer.caret());
    const ui::TextRange range = buffer.line(number);
    const std::string_view line = buffer.text(range);
    const std::string_view word = line.substr(indent_of(line).size());
    if (word.empty() || buffer.caret() != range.to) {
        return;
    }
    // "end" may turn out to be the start of "ending", which steps back in.
    const bool became_a_name = syntax::is_name(word) && closes(word.substr(0, word.size() - 1));
    const std::size_t last = std::min(word.find_last_not_of(")},"), word.size());
    if (!closes(word) && !closes(word.substr(0, last + 1)) && !became_a_name) {
        return;
    }
    std::string_view above;
    while (number > 0 && indent_of(above) == above) {
        above = buffer.text(buffer.line(--number));
    }
    std::string indent = indent_after(above);
    indent.erase(0, became_a_name ? 0 : outermost_step(indent));
    buffer.replace(range, indent.append(word));
}

void shift_lines(ui::TextBuffer& buffer, bool outward) {
    const ui::TextRange selection = buffer.selection();
    if (selection.empty() && !outward) {
        buffer.insert(one_step);
        return;
    }
    const std::size_t first = buffer.line_of(selection.from);
    const std::size_t last = buffer.line_of(selection.empty() ? selection.to : selection.to - 1);
    std::string shifted;
    for (std::size_t number = first; number <= last; ++number) {
        const std::string_view line = buffer.text(buffer.line(number));
        if (!outward && !line.empty()) {
            shifted += one_step;
        }
        shifted += line.substr(outward ? outermost_step(indent_of(line)) : 0);
        shifted += number < last ? "\n" : "";
    }
    const ui::TextRange whole{buffer.line(first).from, buffer.line(last).to};
    if (buffer.replace(whole, shifted) && !selection.empty()) {
        buffer.select({whole.from, buffer.caret()});
    }
}

} // namespace romp::look
